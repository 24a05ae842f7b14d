"""The actions that cost a Move: which are open, what each does and what it is called."""

from collections.abc import Sequence
from typing import Any, ClassVar, Final

from rules.core.effects.questions import EffectQuestion
from rules.core.effects.running import Run
from rules.core.effects.state import ATTACHED, ATTACKED, FACE_DOWN, HAND, TURNED, Event
from rules.core.effects.wording import CHOOSE
from rules.core.views import Choice, Move, Prompt
from rules.core.wording import Text, mention
from rules.realms.engine import mana, wording
from rules.realms.engine.combat import ChooseVictim
from rules.realms.engine.definitions import Price
from rules.realms.engine.match import Bury, RealmsMatch
from rules.realms.engine.zones import ARTIFACTS, COMBAT, HEROES, TRAPS
from rules.realms.terms import ARTIFACT, HERO, MANA, SPELL, TRAP, price_text

MAIN_PHASES: Final = ("main1", "main2")
VERB_FOR: Final = {MANA: "set", ARTIFACT: "place", TRAP: "lay"}
LAID: Final = {
    "set": (MANA, 0, wording.SETS),
    "place": (ARTIFACTS, 0, wording.PLACES),
    "lay": (TRAPS, FACE_DOWN, wording.LAYS),
}


def open_actions(match: RealmsMatch, seat: int) -> list[Move]:
    state = match.state
    if not state.counters[seat]["moves"]:
        return []
    purse, heroes = mana.purse(match, seat), state.zones[HEROES][seat]
    moves: list[Move] = []
    if state.phase in MAIN_PHASES:
        moves += _from_hand(match, seat, purse, spells_only=False)
        moves += [("switch", hero) for hero in heroes]
    elif state.phase == "combat":
        moves += _from_hand(match, seat, purse, spells_only=True)
        if match.turn > 1:
            moves += [("attack", h) for h in heroes if not state.flags[h] & (TURNED | ATTACKED)]
    for card in state.in_play:
        if (abilities := match.definitions[card].abilities) and state.owner[card] == seat:
            for index, (script, price) in enumerate(abilities):
                if mana.affords(purse, price) and Run.of(match, card, script).can_start(match):
                    moves.append(("ability", card, f"#{index + 1}") if index else ("ability", card))
    return moves


def _from_hand(
    match: RealmsMatch, seat: int, purse: dict[str, int], *, spells_only: bool
) -> list[Move]:
    moves: list[Move] = []
    for card in match.state.zones[HAND][seat]:
        definition = match.definitions[card]
        if (spells_only and definition.kind != SPELL) or not mana.affords(purse, definition.price):
            continue
        if definition.kind == HERO:
            moves += (("summon", card, "attacking"), ("summon", card, "defending"))
        elif definition.kind == SPELL:
            if not definition.spell or Run.of(match, card, definition.spell[0]).can_start(match):
                moves.append(("cast", card))
        elif not definition.attaches:
            moves.append((VERB_FOR[definition.kind], card))
        elif match.state.zones[HEROES][seat]:
            moves.append(("equip", card))
    return moves


def ability_of(match: RealmsMatch, move: Any) -> Any:
    return match.definitions[move[1]].abilities[int(move[2][1:]) - 1 if move[2:] else 0]


def price_of_move(match: RealmsMatch, move: Any) -> Price:
    if move[0] in ("switch", "attack", "tap"):
        return ()
    price: Price = (
        ability_of(match, move)[1] if move[0] == "ability" else match.definitions[move[1]].price
    )
    return price


def _spend(match: RealmsMatch, seat: int, move: Move) -> None:
    match.state.counters[seat]["moves"] -= 1
    mana.pay(match, seat, price_of_move(match, move))


def take(match: RealmsMatch, seat: int, move: Any) -> None:
    verb, card = move[0], move[1]
    match.state.responses = 0
    if verb in ("attack", "equip"):
        match.push(ChooseVictim(seat, card) if verb == "attack" else ChooseBearer(seat, card))
        return
    _spend(match, seat, move)
    if verb == "switch":
        match.switch(card)
    elif verb == "ability":
        match.say(wording.ACTIVATES, seat, card)
        match.push(Run.of(match, card, ability_of(match, move)[0], fresh=True))
    elif verb == "summon":
        match.move(card, HEROES, flags=TURNED if move[2] == "defending" else 0)
        match.say(wording.SUMMONS, seat, card, position=match.position_of(card))
        match.warn_if_manual(card)
        match.announce(Event("summoned", card, seat))
    elif verb == "cast":
        match.move(card, COMBAT)
        match.say(wording.CASTS, seat, card)
        match.warn_if_manual(card)
        # Casting and taking it back would be a free test for a Trap that answers Spells.
        fresh = not (match.between_people and match.state.zones[TRAPS][1 - seat])
        runs = (
            Run.of(match, card, script, fresh=fresh) for script in match.definitions[card].spell
        )
        match.push(*runs, Bury(card))
        match.announce(Event("cast", card, seat))
    else:
        zone, flags, said = LAID[verb]
        match.move(card, zone, flags=flags)
        match.say(said, seat, card)
        if verb != "lay":  # the warning would say something about a hidden card
            match.warn_if_manual(card)


def label(match: RealmsMatch, move: Any) -> Text:
    verb, card = move[0], move[1]
    detail = move[2] if move[2:] else ""
    if verb == "switch":
        detail = "attacking" if match.state.flags[card] & TURNED else "defending"
    text = wording.LABELS[verb].format(
        position=wording.POSITIONS.get(detail), number=detail.replace("#", " ")
    )
    price = price_of_move(match, move)
    return wording.PRICED.format(label=text, price=price_text(price)) if price else text


class ChooseBearer(EffectQuestion, frozen=True):
    card: int

    half_chosen: ClassVar[bool] = True

    def offer(self, match: RealmsMatch) -> Sequence[Move]:
        return [("pick", hero) for hero in match.state.zones[HEROES][self.seat]]

    def answer(self, match: RealmsMatch, move: Any) -> None:
        _spend(match, self.seat, ("equip", self.card))
        match.move(self.card, ATTACHED)
        match.state.bearer[self.card] = move[1]
        match.say(wording.EQUIPS, self.seat, self.card, hero=match.name(move[1]))
        match.warn_if_manual(self.card)

    def prompt(self, match: RealmsMatch, moves: Sequence[Any]) -> Prompt:
        code = match.state.codes[self.card]
        choices = [Choice(move, CHOOSE, move[1]) for move in moves]
        text = wording.ASK_BEARER.format(card=mention(code))
        return Prompt(text, choices, code, picked=[self.card], cancellable=True)
