"""Every change to a stored deck: applied once, merged if it comes late, and kept in history."""

from collections.abc import Iterable, Sequence
from copy import copy
from datetime import timedelta
from itertools import count
from typing import NamedTuple

from django.db import IntegrityError, transaction
from django.http import Http404
from django.shortcuts import get_object_or_404
from django.utils import timezone
from django.utils.text import Truncator
from django.utils.translation import gettext as _
from msgspec.structs import replace

from cards.catalogue import pool_of
from decks import limits
from decks.browsing import sharing
from decks.browsing.library import JudgedDeck, blank
from decks.building import history, reversals
from decks.building.applying import carry_out
from decks.building.edits import Edit, changed
from decks.formats.reading import ReadList
from decks.models import Revision, SavedDeck, id_for, is_id, new_id
from longbox.accounts.models import User
from longbox.web.errors import TooLarge
from rules.core.decks import Deck
from rules.core.game import Game
from rules.games import game_named

PAUSE = timedelta(minutes=10)  # an edit after so long begins a new sitting


class Outcome(NamedTuple):
    deck: JudgedDeck
    undo: Edit | None = None  # the edit that takes this one back
    merged: bool = False  # whether the deck had changed since the edit's author saw it
    overrode: int | None = None  # the version that holds what this edit wrote over
    theirs: Edit | None = None  # the edit that puts just that back
    messages: tuple[str, ...] = ()


def create(
    user: User, game: Game, deck: Deck, notes: str = "", *, tags: Iterable[str] = (), key: str = ""
) -> SavedDeck:
    """Store a deck as it is written, even an illegal one. A repeated `key` makes no second."""
    _check_room(user, 1)
    saved = _unsaved(user, game, deck, id_for(user.pk, key) if key else new_id(), notes, tags)
    pool_of(game)  # loaded before the lock is taken
    try:
        with transaction.atomic():
            _store(saved, None, Edit())
    except IntegrityError:
        return get_object_or_404(SavedDeck.objects.owned_by(user), id=saved.id)
    return saved


def duplicate(user: User, source: JudgedDeck, key: str = "") -> SavedDeck:
    own, saved = source.belongs_to(user), source.saved
    name = name_for_copy(user, source.name, _("copy")) if own else source.name
    notes, tags = (saved.notes, saved.tags) if saved else ("", [])
    return create(user, source.game, replace(source.file, name=name), notes, tags=tags, key=key)


def name_for_copy(user: User, name: str, mark: str) -> str:
    """Such as "Night shift (copy 2)": unlike any other of the user's decks."""
    taken = set(SavedDeck.objects.owned_by(user).kept().values_list("name", flat=True))
    short = Truncator(name).chars(limits.NAME_LENGTH - len(mark) - len(" ( 9999)"))
    marks = (mark if number == 1 else f"{mark} {number}" for number in count(1))
    names = (_("%(name)s (%(mark)s)") % {"name": short, "mark": each} for each in marks)
    return next(each for each in names if each not in taken)


def keep_all(user: User, game: Game, lists: Sequence[ReadList]) -> list[SavedDeck]:
    """Store many lists as private decks, all or none."""
    _check_room(user, len(lists))
    decks = [_unsaved(user, game, r.deck, new_id(), r.notes_to_keep, r.tags) for r in lists]
    for saved in decks:
        saved.version, saved.legal = 1, JudgedDeck.of(saved).legal
    with transaction.atomic():
        SavedDeck.objects.bulk_create(decks)
        Revision.objects.bulk_create(_revision(saved, None, Edit()) for saved in decks)
    return decks


def apply(user: User, deck_id: str, edit: Edit, *, past_the_limit: bool = False) -> Outcome:
    _load_cards(user, deck_id, edit)
    with transaction.atomic():
        saved = _locked(user, deck_id, edit)
        done = saved.revisions.filter(edit=edit.id).first() if edit.id else None
        if edit.reverts is not None:
            edit = _reverting(saved, edit)
        version = done.version - 1 if done else saved.version  # the one that the edit meets
        stale = edit.version is not None and edit.version < version
        before = history.deck_at(saved, version) if done else copy(saved)
        seen = history.deck_at(saved, edit.version or 0) if stale and _replaces(edit) else before
        messages = [] if done else carry_out(edit, saved, seen)
        # A repeat is told of the dispute too: the first answer may never have arrived.
        after = history.deck_at(saved, done.version) if done else saved
        theirs = reversals.disputed(edit, seen, before, after)
        if done:
            judged = JudgedDeck.of(saved)
        elif saved.version < limits.VERSIONS or past_the_limit:
            judged = _store(saved, before, edit, bool(theirs))
        else:
            judged = _store_without_a_version(saved, before, edit)
    undo, overrode = reversals.undoing(before, after), version if theirs else None
    return Outcome(judged, undo, stale or bool(done), overrode, theirs, tuple(messages))


def recheck(saved: SavedDeck) -> None:
    """Judge a deck again, after its context or the catalogue changed."""
    judged = JudgedDeck.of(saved)
    with transaction.atomic():
        if SavedDeck.objects.filter(id=saved.id, version=saved.version).update(legal=judged.legal):
            sharing.index(judged)


def _check_room(user: User, more: int) -> None:
    if SavedDeck.objects.owned_by(user).count() + more > limits.DECKS:
        raise TooLarge(_("You can have 5,000 decks. Delete some for good from the bin first."))


def _unsaved(
    user: User, game: Game, deck: Deck, deck_id: str, notes: str = "", tags: Iterable[str] = ()
) -> SavedDeck:
    limits.check_deck(deck)
    return SavedDeck(
        id=deck_id,
        owner=user,
        game=game.slug,
        name=limits.checked_name(deck.name),
        options=deck.options,
        sections=changed(deck.sections, []),
        notes=limits.checked_notes(notes),
        tags=limits.checked_tags(tags),
    )


def _load_cards(user: User, deck_id: str, edit: Edit) -> None:
    """Before any lock is taken: a new catalogue can take seconds to load."""
    own = SavedDeck.objects.owned_by(user).filter(id=deck_id).values_list("game", flat=True)
    if is_id(deck_id) and (slug := own.first() or edit.game):
        pool_of(game_named(slug))


def _locked(user: User, deck_id: str, edit: Edit) -> SavedDeck:
    """The user's deck, held against other writers. A builder's first edit starts it."""
    if not is_id(deck_id):
        raise Http404
    own = SavedDeck.objects.owned_by(user).select_for_update().filter(id=deck_id).order_by()
    if not own and edit.version == 0 and edit.game:
        game = game_named(edit.game)
        _check_room(user, 1)
        fresh = _unsaved(user, game, blank(game), deck_id)
        SavedDeck.objects.bulk_create([fresh], ignore_conflicts=True)
        own = own.all()
    if not own:
        raise Http404
    return own[0]


def _replaces(edit: Edit) -> bool:
    parts = (edit.sections, edit.text, edit.name, edit.options, edit.notes, edit.tags)
    return any(part is not None for part in parts)


def _reverting(saved: SavedDeck, edit: Edit) -> Edit:
    """The edit that `reverts` stands for. One that was refused leaves nothing to take back."""
    made = saved.revisions.filter(edit=edit.reverts).first()
    states = [history.deck_at(saved, made.version + step) for step in (-1, 0)] if made else []
    if not (made and (undo := reversals.undoing(*states))):
        return Edit(id=edit.id)
    pool = pool_of(game_named(saved.game))
    changes = reversals.still_possible(undo.changes, saved.sections, pool)
    return replace(undo, id=edit.id, version=made.version, changes=changes)


def _store(
    saved: SavedDeck, before: SavedDeck | None, edit: Edit, sweeping: bool = False
) -> JudgedDeck:
    now, judged = timezone.now(), JudgedDeck.of(saved)
    sweeping |= any(p is not None for p in (edit.sections, edit.text, edit.restore, edit.options))
    if before and (sweeping or now - before.updated > PAUSE or (before.legal and not judged.legal)):
        # What stood before a pause, a sweeping change or an experiment is worth going back to.
        saved.revisions.filter(version=before.version).update(milestone=True)
    saved.version += 1
    saved.updated, saved.legal = now, judged.legal
    saved.save(force_insert=before is None)
    _revision(saved, before, edit).save()
    if saved.is_public or (before and before.is_public):
        sharing.index(judged)
    return judged


def _store_without_a_version(saved: SavedDeck, before: SavedDeck, edit: Edit) -> JudgedDeck:
    """A deck whose history is full can still be shared, made private or put in the bin."""
    now, then = ((deck.file(), deck.notes, deck.tags) for deck in (saved, before))
    if edit.label or now != then:
        message = _("A deck keeps at most %(most)s versions. Make a copy of it, and edit that.")
        raise TooLarge(message % {"most": f"{limits.VERSIONS:,}"})
    saved.save()
    sharing.index(judged := JudgedDeck.of(saved))
    return judged


def _revision(saved: SavedDeck, before: SavedDeck | None, edit: Edit) -> Revision:
    label = limits.checked_name(edit.label or "")
    return Revision(
        deck=saved,
        version=saved.version,
        edit=edit.id or new_id(),
        name=saved.name,
        options=saved.options,
        sections=saved.sections,
        tags=saved.tags,
        notes=None if before and before.notes == saved.notes else saved.notes,
        label=label,
        milestone=bool(label) or before is None,
    )
