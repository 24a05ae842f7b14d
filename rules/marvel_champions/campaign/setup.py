"""Before a game: healing at a price, and what the log changes about the table."""

from random import Random
from typing import Any

from rules.core.wording import Text, listed, mention
from rules.marvel_champions.campaign.cards import OBLIGATIONS
from rules.marvel_champions.campaign.log import LAST_SCENARIO, Log, Seat
from rules.marvel_champions.campaign.questions import Interview, cards

DECLINE, RANDOM = "none", "random"

HEAL = Text(
    "{hero} has {points} hit points. Take a random obligation to heal fully?",
    "{hero}现有{points}点生命值。是否随机获得一张重负以完全恢复？",
)
REJOIN = Text(
    "{hero} was eliminated. Take a random obligation to rejoin at full hit points?",
    "{hero}已被淘汰。是否随机获得一张重负，以满生命值重新加入？",
)
DRAW_ONE = Text("Yes, draw one for me", "是，替我随机抽取")
DREW = Text("Yes, I drew {card}", "是，我抽到了{card}")
STAY_HURT, SIT_OUT = Text("No", "否"), Text("No, sit this game out", "否，本局不参加")

IN_PLAY = Text("{hero} begins with {cards} in play.", "{hero}开局时将{cards}放置进场。")
SHUFFLE_IN = Text("Shuffle {cards} into the encounter deck.", "将{cards}洗入遭遇牌库。")
THREAT = Text("Add {threat} threat to the main scheme.", "在主线密谋上增加{threat}点威胁。")
HIT_POINTS = Text("{hero} begins at {points} hit points.", "{hero}以{points}点生命值开局。")
DEALT = Text("Deal {hero} an encounter card.", "向{hero}发一张遭遇卡。")
SITS_OUT = Text("{hero} sits this game out.", "{hero}不参加本局。")


def prepare(log: Log, ask: Interview) -> None:
    for number, seat in enumerate(log.seats, 1):
        # A Condition upgrade raises the maximum above anything that the log can carry over.
        can_heal = seat.condition or seat.hit_points != seat.printed_hit_points
        if seat.hit_points is not None and can_heal:
            _offer_healing(log, number, seat, ask)
    log.status = "playing"


def _offer_healing(log: Log, number: int, seat: Seat, ask: Interview) -> None:
    left = cards(OBLIGATIONS, but=seat.obligations)
    if not left:
        return
    text, refusal = (REJOIN, SIT_OUT) if seat.is_eliminated else (HEAL, STAY_HURT)
    drawn = {code: DREW.format(card=name) for code, name in left.items()}
    options = {RANDOM: DRAW_ONE, DECLINE: refusal, **drawn}
    question = text.format(hero=mention(seat.hero), points=seat.hit_points)
    answer = ask.one(f"obligation.{number}", question, options)
    if answer == RANDOM:
        # Fixed by the seed, so that undoing a draw is no way to draw again.
        answer = Random(f"{log.seed}.{number}.{len(left)}").choice(list(left))
    if answer != DECLINE:
        seat.obligations.append(answer)
        seat.hit_points = None


def extra_threat(log: Log) -> int:
    if log.scenario != LAST_SCENARIO:
        return 0
    return log.delay * (len(log.taking_part()) if log.expert else 1)


def table_settings(log: Log) -> dict[str, Any]:
    """For a table whose seats are `log.taking_part()`, in order."""
    seats = dict(enumerate(log.taking_part().values(), 1))
    return {
        "scenario": log.villain_set,
        "extra_cards": list(log.experimental),
        "extra_threat": extra_threat(log),
        "dealt": [str(n) for n, seat in seats.items() if seat.engaged],
        **{f"hit_points_{n}": seat.hit_points for n, seat in seats.items() if seat.hit_points},
    }


def instructions(log: Log) -> list[Text]:
    """The same changes, for players who set the game up on cardboard."""
    seats = log.taking_part().values()
    lines = [SITS_OUT.format(hero=mention(s.hero)) for s in log.seats if s.is_eliminated]
    for seat in seats:
        held = (code for code in (seat.tech, seat.condition_side) if code not in log.removed)
        if upgrades := [mention(code) for code in held if code]:
            lines.append(IN_PLAY.format(hero=mention(seat.hero), cards=listed(upgrades)))
    if log.experimental:
        lines.append(SHUFFLE_IN.format(cards=listed(map(mention, log.experimental))))
    if threat := extra_threat(log):
        lines.append(THREAT.format(threat=threat))
    hurt = (seat for seat in seats if seat.hit_points)
    lines += [HIT_POINTS.format(hero=mention(seat.hero), points=seat.hit_points) for seat in hurt]
    return lines + [DEALT.format(hero=mention(seat.hero)) for seat in seats if seat.engaged]
