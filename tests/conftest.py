import pytest
from django.utils import translation
from hypothesis import settings as hypothesis_settings
from rest_framework.test import APIClient

from cards import catalogue
from longbox.runtime.setup import prepare
from tests.homes import Homes
from tests.servers import Site, postgres_database, redis_server

hypothesis_settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
hypothesis_settings.load_profile("seeded")

# These have the longest files. They go first, so that all workers end together.
SLOWEST = ("tests/browser/", "tests/whole_site/", "tests/stored/")


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(items):
    items.sort(key=lambda item: not item.nodeid.startswith(SLOWEST))


def pytest_itemcollected(item):
    if item.get_closest_marker("django_db") or {"db", "transactional_db"} & {*item.fixturenames}:
        item.add_marker(pytest.mark.database)


@pytest.fixture(scope="session")
def django_db_setup(django_db_setup, django_db_blocker):
    with django_db_blocker.unblock():
        prepare()


@pytest.fixture(autouse=True)
def in_the_default_language():
    """A request leaves its language active in the thread that served it."""
    translation.deactivate()


@pytest.fixture
def django_capture_on_commit_callbacks(django_capture_on_commit_callbacks):
    """A change that was announced as committed is still rolled back, so its pool goes stale."""
    yield django_capture_on_commit_callbacks
    for held in catalogue._held.values():
        held.trusted_until = 0


@pytest.fixture
def owner(django_user_model):
    return django_user_model.objects.create_superuser("owner", password="a long secret")


@pytest.fixture
def player(django_user_model):
    return django_user_model.objects.create_user("player", password="a long secret")


@pytest.fixture
def api(db):
    return APIClient()


@pytest.fixture(scope="session")
def homes(tmp_path_factory):
    return Homes(tmp_path_factory)


@pytest.fixture
def fresh_site(homes, tmp_path):
    """A running site that no other test sees."""
    with homes.site(tmp_path / "home") as running:
        yield running


@pytest.fixture(params=["sqlite", "postgresql"])
def either_site(request, homes, tmp_path):
    """A site on each database, not yet started."""
    if request.param == "sqlite":
        site = homes.site(tmp_path / "home")
    else:
        site = Site(tmp_path / "home", DATABASE_URL=request.getfixturevalue("postgres_url"))
    yield site
    site.stop()


@pytest.fixture
def postgres_url():
    with postgres_database() as url:
        yield url


@pytest.fixture
def redis_url(tmp_path):
    with redis_server(tmp_path) as url:
        yield url
