import pytest

from tests.whole_site.belongings import SECRET, furnish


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
