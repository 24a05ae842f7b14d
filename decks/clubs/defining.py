"""Making, changing and deleting a format."""

from collections.abc import Iterable
from typing import Annotated

from django.db import IntegrityError, transaction
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _
from msgspec import Meta, Struct

from cards.catalogue import pool_of
from decks.clubs.bans import MOST_COPIES, card_meant, check_count, written
from decks.clubs.models import FORMAT_OPTION, NAME_LENGTH, ClubFormat, key_of
from decks.clubs.searches import cards_found
from decks.limits import one_line
from decks.models import SavedDeck
from decks.tasks import recheck_decks
from longbox.web.errors import Conflict, TooLarge
from rules.core.cards import Pool
from rules.core.game import Game
from rules.core.wording import Refusal

MOST_FORMATS = 100  # of one game


class Definition(Struct, kw_only=True, forbid_unknown_fields=True):
    """Cards are given by number or by name."""

    name: str
    search: str = ""  # empty for every card
    banned: list[str] = []
    limits: dict[str, int] = {}
    copies: Annotated[int, Meta(ge=1, le=MOST_COPIES)] | None = None  # of any other card
    version: int | None = None  # the one that its author saw


def stored(game: Game, key: str) -> ClubFormat:
    return get_object_or_404(ClubFormat, game=game.slug, key=key_of(key))


def define(game: Game, given: Definition, key: str | None = None) -> ClubFormat:
    """A new format or, with a key, what that one is to be from now on."""
    pool, name = pool_of(game), _checked_name(given.name)
    search = " ".join(given.search.split())
    cards_found(game, pool, search)
    check_count(max(len(given.banned), len(given.limits)))
    banned = sorted({card_meant(pool, words).code for words in given.banned})
    limits = checked_limits(pool, given.limits.items())
    if both := next((code for code in banned if code in limits), None):
        raise Refusal(_("%(card)s is both banned and limited.") % {"card": written(pool[both])})
    try:
        with transaction.atomic():
            saved = _locked(game, name, key, given.version)
            saved.name, saved.search, saved.copies = name, search, given.copies
            saved.banned, saved.limits, saved.version = banned, limits, saved.version + 1
            saved.save()
            _judge_again(saved)
    except IntegrityError:
        raise _taken(name) from None
    return saved


@transaction.atomic
def delete(saved: ClubFormat) -> None:
    saved.delete()
    _judge_again(saved)


def checked_limits(pool: Pool, given: Iterable[tuple[str, int]]) -> dict[str, int]:
    limits: dict[str, int] = {}
    for words, copies in given:
        card = card_meant(pool, words)
        if not 1 <= copies <= MOST_COPIES:
            message = _("The limit of %(card)s must be from 1 to 99. To allow none, ban it.")
            raise Refusal(message % {"card": written(card)})
        if limits.setdefault(card.code, copies) != copies:
            raise Refusal(_("%(card)s has two different limits.") % {"card": written(card)})
    return dict(sorted(limits.items()))


def _checked_name(given: str) -> str:
    name = one_line(given, len(given))
    if not key_of(name) or len(name) > NAME_LENGTH:
        raise Refusal(_("A format's name needs a letter or a digit, and at most 60 characters."))
    return name


def _locked(game: Game, name: str, key: str | None, version: int | None) -> ClubFormat:
    others = {f.key: f for f in ClubFormat.objects.select_for_update().filter(game=game.slug)}
    saved = others.pop(key, None) if key else ClubFormat(game=game.slug, key=key_of(name))
    if saved is None or (key and version not in (None, saved.version)):
        raise Conflict(_("This format was changed meanwhile. Open it again to see how."))
    for other in others.values():
        if key_of(name) in (other.key, key_of(other.name)):
            raise _taken(other.name)
    if len(others) >= MOST_FORMATS:
        raise TooLarge(_("A game can have at most 100 formats."))
    return saved


def _taken(name: str) -> Refusal:
    return Refusal(_("That name belongs to the format “%(format)s”.") % {"format": name})


def _judge_again(saved: ClubFormat) -> None:
    """Pages judge afresh, but filters go by a stored mark. It is off until the queue has run."""
    marked = SavedDeck.objects.filter(game=saved.game, legal=True, options__has_key=FORMAT_OPTION)
    chosen = marked.values_list("id", f"options__{FORMAT_OPTION}")
    ids = [deck_id for deck_id, value in chosen if key_of(str(value)) == saved.key]
    SavedDeck.objects.filter(id__in=ids).update(legal=False)
    transaction.on_commit(lambda: recheck_decks(saved.game))
