from playwright.sync_api import expect

from tests.browser.building import find, open_builder, saved, step
from tests.browser.checks import assert_sound, loaded


def test_a_format_is_defined_chosen_changed_and_deleted(fresh_site, new_page):
    staff, player, site = new_page(), new_page("phone"), fresh_site.url
    staff.goto(fresh_site.owner_link)
    staff.goto(f"{site}/hero-rush/formats/")
    staff.get_by_role("link", name="New format").click()
    staff.get_by_label("Name", exact=True).fill("Friday <b>night")
    staff.get_by_label("Card search").fill("set:LB09")
    staff.get_by_label("Banned cards").fill("LB01-999")
    staff.get_by_label("Limited cards").fill("1 LB01-001")
    staff.get_by_role("button", name="Save").click()
    expect(staff.locator(".errorlist")).to_contain_text(["no set “lb09”", "no card “LB01-999”"])
    assert_sound(staff)
    staff.get_by_label("Card search").fill("set:LB01 color:red")
    staff.get_by_label("Banned cards").fill("LB01-002")
    staff.get_by_role("button", name="Save").click()
    expect(staff.locator("[data-id=banned] [data-show=LB01-002]")).to_be_visible()
    assert_sound(staff)

    open_builder(player, site)
    expect(player.locator(".hit[data-card=LB01-002]")).to_have_count(1)
    player.locator("[data-option=club_format]").select_option(label="Friday <b>night")
    expect(player.locator(".hit[data-card=LB01-002]")).to_have_count(0)
    step(find(player, "LB01-001"), 2)
    broken = player.locator("[data-code=over_format_limit]")
    expect(broken).to_contain_text("“Friday <b>night” limits")
    saved(player)
    assert_sound(player)

    staff.get_by_role("link", name="Edit").click()
    staff.get_by_text("Delete this format").click()
    staff.get_by_role("button", name="Delete").click()
    expect(staff.locator(".empty")).to_be_visible()
    player.reload()
    gone = player.locator("[data-code=unknown_format]")
    expect(gone).to_have_count(1)
    player.locator("[data-option=club_format]").select_option(label="None")
    expect(gone).to_have_count(0)


def test_a_sealed_pool_is_opened_and_built_from(site, new_page):
    page = new_page("phone", "zh-hans")
    page.goto(f"{site}/hero-rush/formats/")
    page.get_by_role("link", name="开一个现开卡池").click()
    expect(page.locator("[data-id=assumptions]")).to_contain_text("未公布稀有度概率")
    page.locator("[name=boosters]").fill("3")
    page.get_by_role("button", name="开包").click()
    expect(page.locator("#opened")).to_contain_text("15")

    def shown():
        loaded(page)
        cards = page.locator("[data-id=pool] > div").all()
        return {c.get_attribute("data-id"): c.locator(".count").inner_text()[1:] for c in cards}

    pool = shown()
    page.reload()
    assert shown() == pool
    assert_sound(page)
    page.get_by_role("button", name="用此卡池组卡").click()
    hits = page.locator(".hit[data-section=main]")
    expect(hits).to_have_count(len(pool))
    counts = "all => all.map(hit => [hit.dataset.card, hit.querySelector('.copies').dataset.most])"
    assert dict(hits.evaluate_all(counts)) == pool
    step(hits.first, int(pool[hits.first.get_attribute("data-card")]) + 1)
    expect(page.locator("[data-code=over_pool_count]")).to_contain_text("现开卡池")
    assert_sound(page)
