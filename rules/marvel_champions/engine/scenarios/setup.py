"""Dealing a new match."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from operator import attrgetter
from random import Random
from typing import Any, Final

from rules.core import chance
from rules.core.cards import Card, Pool
from rules.core.decks import Deck
from rules.core.table import NewMatch
from rules.core.views import LogLine, zone_key
from rules.core.wording import EN, Refusal, Text, listed
from rules.marvel_champions import terms
from rules.marvel_champions.construction.aspects import aspects_of
from rules.marvel_champions.engine.board import Board
from rules.marvel_champions.engine.definitions import Definitions
from rules.marvel_champions.engine.piles.collection import bring_collections
from rules.marvel_champions.engine.playing.forms import partner_face
from rules.marvel_champions.engine.scenarios import catalogue, team_ups
from rules.marvel_champions.engine.scenarios.encounter_cards import (
    AUTO,
    Dealt,
    encounter_sets,
    scenario_cards,
)
from rules.marvel_champions.engine.scenarios.opening import plan_opening
from rules.marvel_champions.engine.state import NOBODY, Piece, Player, State
from rules.marvel_champions.library import Kit, copies_of, library

GOLDFISH: Final = "goldfish"
USUAL_SCENARIO: Final = "crossbones"
POOL_SET: Final = "dreadpool"  # comes with the 'Pool aspect: one treachery now, the rest aside
NOBODYS_HOME: Final = "encounter_discard"
MOST_CARDS: Final = 300

NO_HERO = Text("Choose a hero for “{name}” before you play it.", "请先为“{name}”选择英雄。")
NO_DECK = Text("At least one seat needs a deck.", "至少需要一个座位有卡组。")
TOO_BIG = Text("A deck on the table holds at most {n} cards.", "上桌的卡组最多{n}张牌。")
SETS = Text("Encounter sets: {sets}.", "遭遇组：{sets}。")
SETS_MISSING = Text(
    "This scenario leaves modular sets to you, and none was chosen. Choose them on a new table.",
    "本剧本的模块遭遇组由玩家自选，而本局没有选择。请在新建牌桌时选择。",
)
UNPLAYED = Text(
    "This scenario's insert has rules that are left to you.",
    "本剧本的说明书中有需要你手动执行的规则。",
)
SPARE = Text(
    "Further villains or schemes of this scenario are set aside, for you to place by hand.",
    "本剧本还有其他反派或密谋，已放在一旁，请按剧本文字手动处理。",
)


@cache
def home_of(zone: str, owner: int, kind: str) -> str:
    if owner == NOBODY:
        return NOBODYS_HOME
    if zone.endswith(("side_deck", "second_deck", "side_discard")):
        return zone_key(owner, "side_discard") if kind == terms.EVENT else zone
    return zone_key(owner, "discard")


def _copies(counts: Mapping[str, int], zone: str, owner: int = NOBODY) -> list[Dealt]:
    return [Dealt(code, zone, owner) for code, n in counts.items() for _ in range(n)]


def _kit(pool: Pool, deck: Deck) -> Kit:
    if not (kit := library(pool).kit(deck.options.get("hero"))):
        raise Refusal(NO_HERO.format(name=deck.name))
    if sum(entry.copies for entry in deck.entries(terms.MAIN, pool)) > MOST_CARDS:
        raise Refusal(TOO_BIG.format(n=MOST_CARDS))
    return kit


def _hero_cards(pool: Pool, deck: Deck, kit: Kit, seat: int) -> list[Dealt]:
    definitions, aside = pool.derived(Definitions), zone_key(seat, "aside")
    hero = kit.hero.code
    cards = [
        Dealt(hero, zone_key(seat, "identity"), seat, definitions.face_named(kit.alter_ego.code))
    ]
    if (face := partner_face(definitions, hero, as_hero=False)) is not None:
        cards.append(Dealt(hero, zone_key(seat, "play"), seat, face))
    apart = {code for side_deck in kit.side_decks.values() for code in side_deck}
    for key, card, copies in deck.entries(terms.MAIN, pool):
        if card.kind in (*terms.DECK_KINDS, terms.OBLIGATION) and card.code not in apart:
            is_apart = "permanent" in definitions[key][0].keywords
            zone = aside if is_apart else zone_key(seat, "deck")
            cards += [Dealt(key, zone, seat, definitions.face_named(key))] * copies
    cards += side_cards(kit, seat)
    held = {face.name for dealt in cards for face in definitions[dealt.code]}
    linked = [card for name in held for card in pool.derived(_linked_cards).get(name, ())]
    return cards + _copies(kit.later_forms | dict(sorted(copies_of(linked).items())), aside, seat)


def side_cards(kit: Kit, seat: int) -> list[Dealt]:
    """Those of a hero's side decks, and of the sets that wait aside for the hero."""
    cards, decks = [], ["side_deck", "second_deck"]
    for name, copies in sorted(kit.side_decks.items(), reverse=True):
        zone = decks.pop(0) if name.endswith("_deck") and decks else "aside"
        cards += _copies(copies, zone_key(seat, zone), seat)
    return cards


def _linked_cards(pool: Pool) -> dict[str, list[Card]]:
    linked: dict[str, list[Card]] = {}
    for card in pool:
        if "Linked (" in card.text_in(EN).text:  # spares working out every card's definition
            face = pool.derived(Definitions)[card.code][0]
            if keyword := face.keywords.get("linked"):
                linked.setdefault(terms.plain_name(keyword.details[0]), []).append(card)
    return linked


def _scenario_code(pool: Pool, chosen: str, kit: Kit) -> str:
    if chosen != AUTO:
        return "" if chosen == GOLDFISH else chosen
    codes = [term.key for term in pool.derived(catalogue.playable)]
    return catalogue.suited(pool, codes, kit.hero.practice, USUAL_SCENARIO)


def deal(new: NewMatch) -> Board:
    pool, decks, settings, seed, first, logged = new
    seated = {seat: deck for seat, deck in enumerate(decks) if deck}
    if not seated:
        raise Refusal(NO_DECK)
    kits = {seat: _kit(pool, deck) for seat, deck in seated.items()}
    cards = [c for seat, deck in seated.items() for c in _hero_cards(pool, deck, kits[seat], seat)]
    for seat, kit in kits.items():
        spares = team_ups.spares_for(pool, kit, [kits[mate] for mate in kits if mate != seat])
        cards += [Dealt(spare, zone_key(seat, "aside"), seat) for spare in spares]
    code = _scenario_code(pool, settings["scenario"], next(iter(kits.values())))
    notes = []
    if code:
        plan = catalogue.scenario(pool, code, settings["expert"])
        rng = Random(f"{code} {seed}")
        sets = encounter_sets(pool, code, plan, settings, len(seated), rng)
        cards += scenario_cards(pool, plan, sets, settings["expert"], rng)
        for seat, kit in () if plan.insert.closed else kits.items():
            cards += _copies(kit.obligations if plan.insert.obligations else {}, "encounter")
            cards += _copies(kit.nemesis, zone_key(seat, "nemesis"))
        aspects = (aspect for deck in seated.values() for aspect in aspects_of(deck, pool))
        if terms.POOL_ASPECT in aspects and not plan.insert.closed:
            pool_cards = _copies(copies_of(library(pool).group(POOL_SET)), "aside")
            cards += [card._replace(zone="encounter") for card in pool_cards[:1]] + pool_cards[1:]
        cards += [Dealt(extra, "removed") for extra in settings["extra_cards"]]
        notes = list(_notes(pool, plan, sets, settings)) if logged else []
    index, seed = chance.roll(seed, len(seated))
    state = State(
        seed=seed,
        scenario=code,
        expert=settings["expert"],
        players=[Player(playing=deck is not None) for deck in decks],
        last_round=0 if code else settings["rounds"],
    )
    state.first = state.active = first if first in seated else list(seated)[index]
    waiting = _lay_out(pool, state, cards)
    board = Board(pool, state, notes if logged else None)
    bring_collections(board)
    plan_opening(board, settings, waiting)
    return board


def _notes(
    pool: Pool, plan: catalogue.Scenario, sets: Iterable[str], settings: Mapping[str, Any]
) -> Iterator[LogLine]:
    yield LogLine(SETS.format(sets=listed(map(library(pool).group_name, sets))))
    if plan.insert.unplayed:
        yield LogLine(UNPLAYED, kind="manual")
    elif plan.spare:
        yield LogLine(SPARE, kind="manual")
    if not plan.sets.is_complete and not settings["modular"]:
        yield LogLine(SETS_MISSING, kind="manual")


def _lay_out(pool: Pool, state: State, cards: list[Dealt]) -> set[int]:
    """Returns the cards that wait aside."""
    ids, waiting = list(range(len(cards))), set()
    state.seed = chance.shuffle(state.seed, ids)
    for card_id, (code, zone, owner, face, waits) in zip(ids, cards, strict=True):
        home = NOBODYS_HOME if owner == NOBODY else home_of(zone, owner, pool[code].kind)
        state.pieces.append(Piece(card_id, code, zone, home, owner, owner, face))
        state.zones.setdefault(zone, []).append(card_id)
        if waits:
            waiting.add(card_id)
    state.pieces.sort(key=attrgetter("id"))
    return waiting
