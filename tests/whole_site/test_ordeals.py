from tests.whole_site.ordeals import crowd, power_cuts


def test_a_crowd_and_then_power_cuts_lose_nothing(either_site):
    either_site.start("--workers", 2)
    assert crowd(either_site, clients=12, seconds=2) >= 24
    assert power_cuts(either_site, times=1) > 0
