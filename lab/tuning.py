"""A tuning's ties to the site: the cards that it may use, and the deck that it leaves."""

from collections import Counter

from django.utils.translation import gettext as _
from msgspec.structs import replace

from cards.search.finding import search
from cards.search.names import called, key_for
from decks.building import editing
from decks.building.edits import Edit
from decks.collection.counts import counts_of
from decks.collection.products import by_card
from decks.judging.restrictions import allowance, restrictions_of
from decks.limits import one_line
from decks.models import SavedDeck
from lab.models import Simulation
from lab.shapes import NewTuning
from longbox.web.language import interface_language
from rules.core.cards import Pool
from rules.core.decks import MAX_PLAYED_CARDS, Deck
from rules.core.game import Game
from rules.core.simulation.lineups import tidied
from rules.core.simulation.plan import Plan
from rules.core.simulation.tuning.limits import tuning_plan
from rules.core.wording import Refusal
from rules.games import game_named


def planned(user: object, game: Game, pool: Pool, plan: Plan, asked: NewTuning) -> Plan:
    deck = plan.versions[0]
    held = {entry.card.code for name in deck.sections for entry in deck.entries(name, pool)}
    practice = any(pool[code].practice for code in held)
    found = search(
        game, pool, asked.from_cards, user=user, practice=practice, language=interface_language()
    )
    if not found:
        raise Refusal(_("No card matches “%(query)s”.") % {"query": one_line(asked.from_cards)})
    return tuning_plan(
        game,
        plan,
        pool,
        swaps=asked.swaps,
        cards=found.cards(),
        owned=_allowed(deck, pool, _owned(user, game, pool) if asked.from_collection else None),
        keep=[code for typed in asked.keep for code in _meant(typed, held, pool)],
    )


def save(simulation: Simulation, tuned: Deck) -> SavedDeck:
    """As a new version of the deck that was tuned. Asked again, it gives the same deck.

    If that deck is not the owner's, or has changed since, it becomes a deck of its own.
    """
    owner, given, edit = simulation.owner, simulation.plan.versions[0], simulation.pk.hex
    own = SavedDeck.objects.owned_by(owner)
    if done := own.filter(revisions__edit=edit).first():
        if done.binned:
            editing.apply(owner, done.id, Edit(binned=False))
        return done
    saved = own.kept().filter(id=simulation.source).first()
    if saved is None or tidied(saved.file()).sections != given.sections:
        name = editing.name_for_copy(owner, given.name, _("tuned"))
        saved = editing.create(
            owner, game_named(simulation.game), replace(given, name=name), key=edit
        )
    sections = saved.sections | tuned.sections
    change = Edit(id=edit, version=saved.version, sections=sections, label=_("Tuned"))
    editing.apply(owner, saved.id, change)
    return saved


def _owned(user: object, game: Game, pool: Pool) -> Counter[str]:
    copies = by_card(((key, n) for key, n in counts_of(user, game).items() if key in pool), pool)
    if not copies:
        raise Refusal(_("Your collection has no cards of this game yet."))
    return copies


def _allowed(deck: Deck, pool: Pool, owned: Counter[str] | None) -> Counter[str] | None:
    """The copies to choose from, within the deck's format or sealed pool."""
    if not (chosen := restrictions_of(deck)):
        return owned
    limits = ((card.code, allowance(chosen, card)) for card in pool)
    allowed = Counter({code: MAX_PLAYED_CARDS if most is None else most for code, most in limits})
    return allowed if owned is None else allowed & owned


def _meant(typed: str, held: set[str], pool: Pool) -> list[str]:
    """A card's number, or a name, which means every card of that name in the deck."""
    if key := key_for(pool, typed):
        return [key]
    if not (codes := [card.code for card in called(pool, typed)]):
        raise Refusal(_("No card has the number or name “%(card)s”.") % {"card": one_line(typed)})
    return [code for code in codes if code in held] or codes[:1]
