"""A whole list of decks as the opponents.

A list is named with the filters of its page: `field`, `mine?tag=aggro`, `community?card=Thor`.
"""

from django.http import QueryDict
from django.utils.translation import gettext as _

from decks.browsing.filters import OwnDeckFilter, PublicDeckFilter
from decks.browsing.library import JudgedDeck
from decks.field.entries import Scope, field_decks
from decks.limits import one_line
from decks.models import SavedDeck
from longbox.api.inputs import from_page
from rules.core.game import Game
from rules.core.wording import Refusal

MAX_OPPONENTS = 40


def decks_in(user: object, game: Game, name: str) -> list[JudgedDeck]:
    """A list's legal decks. One more than `MAX_OPPONENTS` shows that it is too long."""
    kind, __, query = name.partition("?")
    asked = QueryDict(query[:2000], mutable=True)
    asked["game"], asked["identity"] = game.slug, ",".join(asked.getlist("identity"))
    if kind == "field":
        return field_decks(user, game, from_page(asked, Scope))[: MAX_OPPONENTS + 1]
    if kind == "mine":
        found = OwnDeckFilter(asked, SavedDeck.objects.owned_by(user).kept()).qs
    elif kind == "community":
        found = PublicDeckFilter(asked, SavedDeck.objects.public()).qs
    else:
        message = _("There is no list “%(name)s”. Try field, mine?tag=TAG or community?q=WORDS.")
        raise Refusal(message % {"name": one_line(name)})
    return JudgedDeck.each_of(found.filter(legal=True).defer("notes")[: MAX_OPPONENTS + 1])


def whole_list(user: object, game: Game, name: str) -> list[JudgedDeck]:
    """Refuses a list that would be cut short, or would turn a match-up into a goldfish."""
    decks = decks_in(user, game, name) if name else []
    if name and not decks:
        raise Refusal(_("That list has no legal deck."))
    check_count(len(decks))
    return decks


def check_count(opponents: int) -> None:
    if opponents > MAX_OPPONENTS:
        raise Refusal(_("Choose at most %d opponents.") % MAX_OPPONENTS)


def shortcuts(field: list[JudgedDeck], own: list[JudgedDeck]) -> list[tuple[str, list[str]]]:
    """The field, and each tag on the user's decks."""
    lists = {_("The field"): [deck.ref for deck in field]}
    for deck in own:
        for tag in deck.saved.tags if deck.saved and deck.saved.legal else ():
            lists.setdefault(f"#{tag}", []).append(deck.ref)
    return [(label, refs) for label, refs in lists.items() if refs]
