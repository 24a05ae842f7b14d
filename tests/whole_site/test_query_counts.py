"""No page or endpoint asks the database more often because it has more rows to show."""

from django.contrib import admin
from django.urls import reverse

from tests.whole_site.belongings import Visitor, furnish
from tests.whole_site.rows import undone
from tests.whole_site.visits import STAFF, Visit, visits

# The first has no rows. The second opens each table's snapshot in turn, to keep its memory small.
LEFT_OUT = ("/api/schema/", "/account/download/")


def counts(people, ids):
    player, staff = Visitor(people["player"]), Visitor(people["staff"])
    lists = (
        f"admin:{m._meta.app_label}_{m._meta.model_name}_changelist" for m in admin.site._registry
    )
    found = {}
    for visit in [*visits(ids), *(Visit(STAFF, "GET", reverse(name)) for name in lists)]:
        if visit.path not in LEFT_OUT:
            with undone() as statements:
                visit.made_by(staff if visit.access == STAFF else player)
            # Cards stored in a test are never committed, so their version is asked for each time.
            found[visit] = sum("cards_catalogue" not in sql for sql in statements)
    return found


def test_three_times_the_rows_take_no_more_queries(people, ids):
    def add_versions():
        for label in "abc":
            Visitor(people["player"]).send("patch", f"decks/{ids['public']}/", {"label": label})

    add_versions()
    counts(people, ids)  # fills the caches
    few = counts(people, ids)
    for user in ("player", "player", "stranger", "guest"):
        furnish(people[user], people["friend"])
        add_versions()
    many = counts(people, ids)
    assert not [f"{few[visit]} to {n}: {visit}" for visit, n in many.items() if n > few[visit]]
