"""Every change to a stored deck: applied once, merged if it comes late, and kept in history."""

from collections.abc import Iterable
from copy import copy
from datetime import timedelta
from itertools import count
from typing import Any, NamedTuple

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
from decks.building import history, intents, reversals
from decks.building.edits import SCALARS, Edit, Sections, changed, merge
from decks.formats.reading import ReadList, read_list
from decks.formats.registry import with_names
from decks.judging.contexts import context_of, within
from decks.models import Revision, SavedDeck, Visibility, id_for, is_id, new_id
from longbox.accounts.models import User
from longbox.web.errors import TooLarge
from longbox.web.language import say
from rules.core.decks import MAYBE, Deck
from rules.core.game import Game
from rules.core.vocabulary import settle
from rules.core.wording import Refusal, Text
from rules.games import game_named

PAUSE = timedelta(minutes=10)  # an edit after so long begins a new sitting
UNREAD_LINES = Text("These lines of the list were not read:", "列表中以下各行未能识别：")
UNBINNED = Text(
    "This deck was in the bin. Editing it brought it back, no longer shared.",
    "该卡组原在回收站中。编辑后已找回，且不再分享。",
)


class Outcome(NamedTuple):
    deck: JudgedDeck
    undo: Edit | None = None  # the edit that takes this one back
    merged: bool = False  # whether the deck had changed since the edit's author saw it
    overrode: int | None = None  # the version that holds what this edit wrote over
    theirs: Edit | None = None  # the edit that puts just that back
    notes: tuple[Text, ...] = ()


def create(
    user: User, game: Game, deck: Deck, notes: str = "", *, tags: Iterable[str] = (), key: str = ""
) -> SavedDeck:
    """Store a deck as it is written, even an illegal one. A repeated `key` makes no second."""
    saved = _unsaved(user, game, deck, id_for(user.pk, key) if key else new_id())
    saved.notes, saved.tags = limits.checked_notes(notes), limits.checked_tags(tags)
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


def keep(user: User, game: Game, read: ReadList, key: str = "") -> SavedDeck:
    """Store a list that was read. Its unread lines go into the notes, so that none is lost."""
    lines = [f"    {line.text}" for line in read.unread]
    unread = "\n".join([say(UNREAD_LINES), "", *lines]) if lines else ""
    notes = "\n\n".join(filter(None, (unread, read.description)))
    return create(user, game, read.deck, notes, tags=read.tags, key=key)


def apply(user: User, deck_id: str, edit: Edit) -> Outcome:
    with transaction.atomic():
        saved = _locked(user, deck_id, edit)
        done = saved.revisions.filter(edit=edit.id).first() if edit.id else None
        if edit.reverts is not None:
            edit = _reverting(saved, edit)
        version = done.version - 1 if done else saved.version  # the one that the edit meets
        stale = edit.version is not None and edit.version < version
        before = history.deck_at(saved, version) if done else copy(saved)
        seen = history.deck_at(saved, edit.version or 0) if stale and _replaces(edit) else before
        notes = [] if done else _carry_out(edit, saved, seen)
        # A repeat is told of the dispute too: the first answer may never have arrived.
        after = history.deck_at(saved, done.version) if done else saved
        theirs = reversals.disputed(edit, seen, before, after)
        judged = JudgedDeck.of(saved) if done else _store(saved, before, edit, bool(theirs))
    undo, overrode = reversals.undoing(before, after), version if theirs else None
    return Outcome(judged, undo, stale or bool(done), overrode, theirs, tuple(notes))


def recheck(saved: SavedDeck) -> None:
    """Judge a deck again, after its context or the catalogue changed."""
    judged = JudgedDeck.of(saved)
    with transaction.atomic():
        if SavedDeck.objects.filter(id=saved.id, version=saved.version).update(legal=judged.legal):
            sharing.index(judged)


def _unsaved(user: User, game: Game, deck: Deck, deck_id: str) -> SavedDeck:
    limits.check_deck(deck)
    if SavedDeck.objects.owned_by(user).count() >= limits.DECKS:
        raise TooLarge(_("You have 5,000 decks. Delete some for good from the bin first."))
    return SavedDeck(
        id=deck_id,
        owner=user,
        game=game.slug,
        name=limits.checked_name(deck.name),
        options=deck.options,
        sections=changed(deck.sections, []),
    )


def _locked(user: User, deck_id: str, edit: Edit) -> SavedDeck:
    """The user's deck, held against other writers. A builder's first edit starts it."""
    if not is_id(deck_id):
        raise Http404
    own = SavedDeck.objects.owned_by(user).select_for_update().filter(id=deck_id).order_by()
    if not own and edit.version == 0 and edit.game:
        game = game_named(edit.game)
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


def _carry_out(edit: Edit, saved: SavedDeck, seen: SavedDeck) -> list[Text]:
    """Change `saved` in memory, and give what its author should be told."""
    game = game_named(saved.game)
    if edit.restore is not None:
        old = history.revision(saved, edit.restore)
        saved.name, saved.options, saved.sections = old.name, old.options, old.sections
    if edit.text is not None:
        edit = _with_list_read(edit, game, seen)
    if edit.sections is not None:
        limits.check_deck(replace(saved.file(), sections=edit.sections))
        saved.sections = merge(seen.sections, edit.sections, saved.sections)
    saved.sections = changed(saved.sections, edit.changes)
    saved.sections = intents.carried_out(edit.intents, saved.sections, pool_of(game))
    if edit.repair is not None:
        saved.sections = _repaired(JudgedDeck.of(saved), edit.repair)
    for field, value in _scalars(edit).items():
        setattr(saved, field, value)
    notes = _settle_bin(saved, edit)
    if edit.options:
        notes += _set_options(saved, game, edit)
    limits.check_deck(saved.file())
    return notes


def _repaired(judged: JudgedDeck, asked: str) -> Sections:
    """As it is, if the repair is no longer needed."""
    offers = judged.game.construction.repairs(judged.deck, judged.pool)
    wanted = next((counts for label, counts in offers if label.en == asked), {})
    sections = judged.file.sections
    return changed(sections | {name: sections.get(name, {}) | wanted[name] for name in wanted}, [])


def _settle_bin(saved: SavedDeck, edit: Edit) -> list[Text]:
    """Whoever changes a binned deck did not know of the bin. Naming a version changes nothing."""
    if edit.binned is not None:
        saved.binned = (saved.binned or timezone.now()) if edit.binned else None
    elif saved.binned and replace(edit, id="", version=None, label=None) != Edit():
        saved.binned, saved.visibility = None, edit.visibility or Visibility.PRIVATE
        return [UNBINNED]
    return []


def _with_list_read(edit: Edit, game: Game, seen: SavedDeck) -> Edit:
    pool = pool_of(game)
    read = read_list(edit.text or "", game, pool)
    if read.unread:
        unread = [problem.message for problem in read.problems[: min(len(read.unread), 10)]]
        raise Refusal(with_names(Text(*map("\n".join, zip(*unread, strict=True))), pool))
    sections = read.deck.sections
    if not read.as_written:
        # A list from elsewhere knows nothing of this deck's hero or of its maybe section.
        merged = replace(read.deck, options=seen.options | read.deck.options)
        sections = game.construction.fill(merged, pool)[0].sections
        sections = {MAYBE: seen.sections.get(MAYBE, {})} | sections
    name = edit.name if read.deck.name in ("", seen.name) else read.deck.name
    options = {k: v for k, v in read.deck.options.items() if seen.options.get(k) != v}
    return replace(edit, sections=sections, name=name, options=options, fill=False)


def _scalars(edit: Edit) -> dict[str, Any]:
    cleaners: dict[str, Any] = {
        "name": limits.checked_name,
        "notes": limits.checked_notes,
        "tags": limits.checked_tags,
    }
    given = {field: getattr(edit, field) for field in SCALARS}
    return {f: cleaners.get(f, str)(value) for f, value in given.items() if value is not None}


def _set_options(saved: SavedDeck, game: Game, edit: Edit) -> list[Text]:
    pool, before, given = pool_of(game), saved.file(), edit.options or {}
    saved.options = {k: v for k, v in (saved.options | given).items() if v is not None}
    if not edit.fill:
        return []
    settle(game.construction.options, {k: v for k, v in given.items() if v is not None}, pool)
    context = context_of(saved)
    filled, notes = game.construction.fill(
        within(saved.file(), context), pool, within(before, context)
    )
    borrowed = context.options if context else {}
    saved.options |= {k: v for k, v in filled.options.items() if k not in borrowed}
    saved.sections = changed(filled.sections, [])
    return notes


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
    label = limits.checked_name(edit.label or "")
    Revision.objects.create(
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
    if saved.is_public or (before and before.is_public):
        sharing.index(judged)
    return judged
