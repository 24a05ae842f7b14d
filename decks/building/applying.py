"""What an edit does to a deck, in memory."""

from typing import Any

from django.utils import timezone
from django.utils.translation import gettext as _
from msgspec.structs import replace

from cards.catalogue import pool_of
from decks import limits
from decks.browsing.library import JudgedDeck
from decks.building import history, intents
from decks.building.edits import SCALARS, Edit, Sections, changed, merge
from decks.field.recording import settle_placings
from decks.formats.reading import read_list
from decks.formats.registry import with_names
from decks.judging import restrictions
from decks.judging.contexts import context_of, within
from decks.models import SavedDeck, Visibility
from longbox.web.language import interface_language, say
from rules.core.decks import MAYBE
from rules.core.game import Game
from rules.core.vocabulary import settle
from rules.core.wording import Refusal
from rules.games import game_named


def carry_out(edit: Edit, saved: SavedDeck, seen: SavedDeck) -> list[str]:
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
    if saved.placings or edit.add_placing:
        settle_placings(saved, edit)
    return notes


def _repaired(judged: JudgedDeck, asked: str) -> Sections:
    """As it is, if the repair is no longer needed."""
    offers = judged.game.construction.repairs(judged.deck, judged.pool)
    wanted = next((counts for label, counts in offers if label.en == asked), {})
    sections = judged.file.sections
    return changed(sections | {name: sections.get(name, {}) | wanted[name] for name in wanted}, [])


def _settle_bin(saved: SavedDeck, edit: Edit) -> list[str]:
    """Whoever changes a binned deck did not know of the bin. Naming a version changes nothing."""
    if edit.binned is not None:
        saved.binned = (saved.binned or timezone.now()) if edit.binned else None
    elif saved.binned and replace(edit, id="", version=None, label=None) != Edit():
        saved.binned, saved.visibility = None, edit.visibility or Visibility.PRIVATE
        return [_("This deck was in the bin. Editing it brought it back, no longer shared.")]
    return []


def _with_list_read(edit: Edit, game: Game, seen: SavedDeck) -> Edit:
    pool = pool_of(game)
    read = read_list(edit.text or "", game, pool)
    if read.unread:
        unread = read.problems[: min(len(read.unread), 10)]
        raise Refusal("\n".join(say(with_names(problem.message, pool)) for problem in unread))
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
        "built": bool,
    }
    given = {field: getattr(edit, field) for field in SCALARS}
    return {f: cleaners.get(f, str)(value) for f, value in given.items() if value is not None}


def _set_options(saved: SavedDeck, game: Game, edit: Edit) -> list[str]:
    pool, before, given = pool_of(game), saved.file(), edit.options or {}
    saved.options = {k: v for k, v in (saved.options | given).items() if v is not None}
    if not edit.fill:
        return []
    new = {k: v for k, v in given.items() if v is not None}
    restrictions.check_usable(replace(before, options=new))
    settle(game.construction.options, {k: new[k] for k in new.keys() - restrictions.options}, pool)
    context = context_of(saved)
    filled, notes = game.construction.fill(
        within(saved.file(), context), pool, within(before, context)
    )
    borrowed = context.options if context else {}
    saved.options |= {k: v for k, v in filled.options.items() if k not in borrowed}
    saved.sections = changed(filled.sections, [])
    return [pool.say(note, interface_language()) for note in notes]
