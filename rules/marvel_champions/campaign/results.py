"""After a game: what is recorded, and what each victory brings."""

from typing import Any

from rules.core.wording import Refusal, Text, mention
from rules.marvel_champions.campaign.cards import CAPTIVES, CONDITIONS, PRISON, TECH, WEAPONS
from rules.marvel_champions.campaign.log import LAST_SCENARIO, Log, Seat
from rules.marvel_champions.campaign.questions import NONE, Interview, cards
from rules.marvel_champions.engine.result import Result

NO_CONDITION = "none"

WON = Text("Did you defeat {villain}?", "你们是否击败了{villain}？")
USED_TECH = Text("Did {hero} use {card}?", "{hero}是否使用了{card}？")
HIT_POINTS = Text(
    "How many hit points has {hero} left? (0 if eliminated)",
    "{hero}还剩多少生命值？（被淘汰则填0）",
)
TAKE_TECH = Text("Which TECH upgrade does {hero} take?", "{hero}选择哪张科技升级？")
EXPERIMENTAL = Text(
    "Which experimental weapons entered play at any time?", "本局有哪些试验武器曾经进场？"
)
DELAY = Text("How many delay counters are on the main scheme?", "主线密谋上有多少个拖延指示物？")
TAKE_CONDITION = Text("Which Condition upgrade does {hero} take?", "{hero}选择哪张状态升级？")
RESCUED = Text("Which allies did {hero} rescue?", "{hero}救出了哪些盟友？")
ENGAGED = Text("Is {hero} engaged with an enemy?", "{hero}是否正与敌人交战？")
PRISON_STANDS = Text("Is {prison} still in play?", "{prison}是否仍在场？")
IMPRISONED = Text("Which allies are under {prison}?", "{prison}下面有哪些盟友？")
HERO_FORM = Text("Did {hero} end the game in hero form?", "{hero}在对局结束时是否处于英雄形态？")
IMPROVE = Text("Does {hero} turn {card} to its Improved side?", "{hero}是否将{card}翻到改良面？")
NOBODY_STANDING = Text(
    "A game that was won has at least one hero with hit points left.",
    "获胜的对局中至少有一位英雄还有生命值。",
)


def conclude(log: Log, ask: Interview) -> None:
    won = ask.flag("won", WON.format(villain=mention(log.villain)))
    log.defeats += not won
    if log.scenario == LAST_SCENARIO and (won or log.expert):
        log.status = "won" if won else "lost"
        return
    for number, seat in log.taking_part().items():
        if seat.tech in log.granted(seat):
            question = _about(seat, USED_TECH, card=mention(seat.tech))
            log.removed += [seat.tech] if ask.flag(f"used.{number}", question) else []
    if won:
        if log.expert:
            _carry_hit_points(log, ask)  # first, since the eliminated take no rewards
        VICTORY_STEPS[log.scenario - 1](log, ask)
        log.scenario += 1
    log.status = "editing"


def answers_from(result: Result, log: Log) -> dict[str, Any]:
    """Every question of fact, answered by a table. The players' choices are still to be asked."""
    answers: dict[str, Any] = {
        "won": result.won,
        "experimental": [code for code in result.entered if code in WEAPONS],
        "delay": result.counters.get("delay", 0),
        "prison": PRISON in result.side_schemes,
        "imprisoned": list(result.imprisoned),
    }
    for (number, seat), found in zip(log.taking_part().items(), result.seats, strict=True):
        answers |= {
            f"used.{number}": seat.tech in found.struck,
            f"hit_points.{number}": max(0, found.hit_points),
            f"rescued.{number}": list(found.rescued),
            f"engaged.{number}": found.engaged,
            f"hero_form.{number}": found.hero_form and not found.eliminated,
        }
    return answers


def _about(seat: Seat, text: Text, **values: object) -> Text:
    return text.format(hero=mention(seat.hero), **values)


def _carry_hit_points(log: Log, ask: Interview) -> None:
    for number, seat in log.taking_part().items():
        left = ask.number(f"hit_points.{number}", _about(seat, HIT_POINTS))
        seat.hit_points = min(left, seat.printed_hit_points)
    if not log.taking_part():
        raise Refusal(NOBODY_STANDING)


def _after_crossbones(log: Log, ask: Interview) -> None:
    for number, seat in log.taking_part().items():
        left = cards(TECH, but=(other.tech for other in log.seats))
        seat.tech = ask.one(f"tech.{number}", _about(seat, TAKE_TECH), left)
    log.experimental = ask.some("experimental", EXPERIMENTAL, cards(WEAPONS))


def _after_absorbing_man(log: Log, ask: Interview) -> None:
    log.delay = ask.number("delay", DELAY)
    for number, seat in log.taking_part().items():
        left = cards(CONDITIONS, but=(other.condition for other in log.seats))
        options = {**left, NO_CONDITION: NONE}
        taken = ask.one(f"condition.{number}", _about(seat, TAKE_CONDITION), options)
        seat.condition = "" if taken == NO_CONDITION else taken


def _after_taskmaster(log: Log, ask: Interview) -> None:
    for number, seat in log.taking_part().items():
        left = cards(CAPTIVES, but=(ally for other in log.seats for ally in other.allies))
        rescued = ask.some(f"rescued.{number}", _about(seat, RESCUED), left)
        seat.allies = [ally for ally in rescued if ally in left]


def _after_zola(log: Log, ask: Interview) -> None:
    seats, prison = log.taking_part(), mention(PRISON)
    if log.expert:  # nothing in a standard campaign depends on it
        for number, seat in seats.items():
            seat.engaged = ask.flag(f"engaged.{number}", _about(seat, ENGAGED))
    if ask.flag("prison", PRISON_STANDS.format(prison=prison)):
        allies = cards(ally for seat in log.seats for ally in seat.own_allies)
        log.removed += ask.some("imprisoned", IMPRISONED.format(prison=prison), allies)
        return
    for number, seat in seats.items():
        if seat.condition and ask.flag(f"hero_form.{number}", _about(seat, HERO_FORM)):
            question = _about(seat, IMPROVE, card=mention(seat.condition))
            seat.improved = ask.flag(f"improve.{number}", question)


VICTORY_STEPS = (_after_crossbones, _after_absorbing_man, _after_taskmaster, _after_zola)
