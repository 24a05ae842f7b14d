import pytest

from tests.servers import Site
from tests.whole_site.belongings import SECRET, furnish


@pytest.fixture(params=["sqlite", "postgresql"])
def either_site(request, tmp_path):
    """A site on each database, not yet started."""
    on_sqlite = request.param == "sqlite"
    environment = {} if on_sqlite else {"DATABASE_URL": request.getfixturevalue("postgres_url")}
    site = Site(tmp_path / "home", **environment)
    yield site
    site.stop()


@pytest.fixture
def people(django_user_model, owner, player):
    """`player` has things, and `friend` sits at one of their tables. `owner` runs the site."""
    create = django_user_model.objects.create_user
    player.email = f"{SECRET}@example.org"
    player.save()
    return {
        "player": player,
        "friend": create("friend"),
        "stranger": create("stranger"),
        "guest": create("guest-1", is_guest=True),
        "anonymous": None,
        "staff": owner,
    }


@pytest.fixture
def ids(people):
    return furnish(people["player"], people["friend"])
