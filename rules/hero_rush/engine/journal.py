"""The log. The table puts the name of a line's seat in front of it."""

from typing import Any, Final

from rules.core.views import LogLine, Outcome
from rules.core.wording import Text, listed
from rules.hero_rush.engine import wording
from rules.hero_rush.engine.flags import BY_DEFEAT, BY_EFFECT, BY_FOLLOWING, BY_SUMMON
from rules.hero_rush.engine.memory import is_hidden
from rules.hero_rush.engine.records import (
    ATTACHMENT,
    CHARACTER,
    FACE_DOWN,
    NOBODY,
    RESPONSE_SUMMON,
    RULE,
    Cause,
    Modifier,
    Target,
)
from rules.hero_rush.engine.state import State
from rules.hero_rush.engine.zones import (
    DECK,
    HAND,
    PLACE_OF,
    RETREAT,
    RUSH,
    TIMELINE,
    VOID,
    zone_of,
)

TURN: Final = Text("begins turn {turn}.", "开始第{turn}回合。")
KEEPS: Final = Text("keeps the opening hand.", "保留起始手牌。")
MULLIGANS: Final = Text("changes {count} of the opening hand.", "调整{count}张起始手牌。")
SHUFFLES: Final = Text("shuffles the deck.", "洗切卡组。")
DRAWS: Final = Text("draws {cards}.", "抽{cards}。")
SOME_CARDS: Final = Text("{count} cards", "{count}张卡")
REPOSITIONS: Final = Text("repositions {card} to the {place}.", "把{card}调整至{place}。")
EXCHANGES: Final = Text(
    "repositions {card} to the {place}, in exchange for {other}.",
    "把{card}调整至{place}，与{other}交换位置。",
)
HOLDS: Final = Text("does not attack with {card}.", "的{card}放弃攻击。")
ATTACKS: Final = Text("attacks {target} with {card}.", "用{card}攻击{target}。")
TURNS_ON: Final = Text("The attack is now on {target}.", "攻击目标变更为{target}。")
OPENING: Final = Text("the Opening in the {place}", "{place}的破绽")
OVERFLOWN: Final = Text("the {place} as an Opening (Air Raid)", "{place}（空袭，视为破绽）")
INTERCEPTS: Final = Text("intercepts with {card}.", "用{card}拦截。")
TARGET_LOST: Final = Text(
    "The first target can no longer be attacked, so {card} must attack {target}.",
    "原目标已不能被攻击，{card}必须改为攻击{target}。",
)
ATTACKER_GONE: Final = Text(
    "The attacker has left the battle zone, so the battle ends.", "攻击角色已离开战区，战斗结束。"
)
NO_TARGET: Final = Text(
    "{card} (R {range}) has nothing left that it can attack, so the battle ends.",
    "{card}（R{range}）已没有可攻击的目标，战斗结束。",
)
OUT_OF_RANGE: Final = Text(
    "cannot attack with {card}: with R {range} it has no target from the {place}.",
    "的{card}R为{range}，在{place}没有可攻击的目标。",
)
POWER: Final = Text(
    "{card} has {power} power: {printed} printed, {changes}.",
    "{card}的战力为{power}：原本{printed}，{changes}。",
)
POWER_CHANGES: Final = {
    "add": Text("{value:+} from {source}", "因{source}{value:+}"),
    "set": Text("made {value} by {source}", "因{source}变更为{value}"),
}
A_FREE_MOVE: Final = Text("a free move", "自由操作")
BEATS: Final = Text(
    "{first} ({ours}) beats {second} ({theirs}).", "{first}（{ours}）战胜{second}（{theirs}）。"
)
TIES: Final = Text(
    "{first} ({ours}) ties with {second} ({theirs}): both lose.",
    "{first}（{ours}）与{second}（{theirs}）相杀。",
)
SPARED: Final = Text(
    "{card} has lost, but an effect keeps it in place.", "{card}战败，但因效果不撤退。"
)
QUICK_ATTACK: Final = Text(
    "Quick Attack: {card} does not retreat from a tie.", "速攻：{card}不因相杀撤退。"
)
ASSAULT: Final = Text(
    "Assault: {card} scores as if it had hit an Opening.", "强袭：{card}视为成功攻击破绽。"
)
ONSLAUGHT: Final = Text("Onslaught: {card} scores one more.", "猛袭：{card}额外获得1张冲击卡。")
POWERLESS: Final = Text("must retreat {card}, whose power is 0.", "的{card}战力为0，必须撤退。")
NOT_DONE: Final = Text(
    "That was not done in full, so what follows “if you do” is left out.",
    "未能完整执行，“如此做后”的部分不处理。",
)
STAYS_DOWN: Final = Text("Unique keeps {card} face down.", "因【唯一】，{card}保持盖放。")
USES: Final = Text("uses {card}: {wording}", "发动{card}：{wording}")
REVEALS: Final = Text("reveals {card}.", "展示{card}。")
LOOKS_AT: Final = Text("looks at {card}.", "查看{card}。")
SKIPS: Final = Text("skips this turn’s {phase}.", "本回合跳过{phase}。")
CONCEDES: Final = Text("concedes.", "认输。")
WINS: Final = Text("wins. {reason}", "获胜。{reason}")
LOOP_ENDED: Final = Text(
    "{count} abilities have set one another off, so the loop ends here.",
    "已连续触发{count}个效果，循环到此终止。",
)
MORE_USES: Final = Text(
    "may use that ability of {card} again this turn (+{count}).",
    "本回合{card}的该效果可使用次数+{count}。",
)
NO_MORE_ACTIVATIONS: Final = Text(
    "That makes {count} activations, the most that one turn allows.",
    "本回合已起动{count}次效果，达到上限。",
)
BY_HAND: Final = Text(
    "has {card}, whose text is not automated: carry it out with free moves.",
    "的{card}效果未自动处理，请用自由操作完成。",
)

SUMMONS: Final = Text("summons {card} to the {place}.", "号召{card}到{place}。")
RESPONDS: Final = Text("responds by summoning {card} to the {place}.", "应对号召{card}到{place}。")
DEPLOYS: Final = Text(
    "deploys {card} face down in the {place}.", "基地部署，把{card}盖放进{place}。"
)
PAYS: Final = Text("retreats {card} to pay for a summon.", "为号召撤退{card}。")
PLACES: Final = Text(
    "places {card} from the {origin} in the {place}.", "把{origin}的{card}放置进{place}。"
)
SETS: Final = Text(
    "sets {card} from the {origin} face down in the {place}.", "把{origin}的{card}盖放进{place}。"
)
MOVES: Final = Text("moves {card} to the {place}.", "把{card}移动至{place}。")
DETACHES: Final = Text("detaches {card} to the {place}.", "把{card}解除至{place}。")
ATTACHES: Final = Text("attaches {card} to {host}.", "把{card}结附于{host}。")
LOSES: Final = Text("loses {card} in battle.", "的{card}战败撤退。")
FOLLOWS: Final = Text("sends {card} after its host to the {place}.", "的{card}跟随进入{place}。")
RETREATS: Final = Text("retreats {card}.", "撤退{card}。")
ORPHANED: Final = Text(
    "retreats {card}, whose host is no longer a character.", "的{card}因结附对象不再是角色而撤退。"
)
DISCARDS: Final = Text("discards {card} from the {origin}.", "舍弃{origin}的{card}。")
OVER_THE_LIMIT: Final = Text("discards {card} for the hand limit.", "因手牌上限舍弃{card}。")
TRIMS: Final = Text("trims {card} from the {origin}.", "裁剪{origin}的{card}。")
TO_HAND: Final = Text("takes {card} from the {origin} into hand.", "把{origin}的{card}移回手牌。")
TO_TOP: Final = Text("puts {card} on top of the deck.", "把{card}移回卡组顶。")
TO_BOTTOM: Final = Text("puts {card} under the deck.", "把{card}移回卡组底。")
SCORES: Final = Text("scores Rush Point {count}.", "获得第{count}张冲击卡。")
COVERS: Final = Text("covers {card}.", "盖伏{card}。")
FLIPS: Final = Text("flips {card} face up.", "翻开{card}。")

GIVES: Final = {
    "add": Text("gives {card} {value:+} {stat}{span}.", "使{card}{span}获得{stat}{value:+}。"),
    "set": Text(
        "makes the {stat} of {card} {value}{span}.", "使{card}的{stat}{span}变更为{value}。"
    ),
    "gain": Text("gives {card} “{flags}”{span}.", "使{card}{span}获得“{flags}”。"),
    "lose": Text("takes “{flags}” from {card}{span}.", "使{card}{span}失去“{flags}”。"),
}
THIS_TURN: Final = Text(" this turn", "本回合")
OF_BATTLE: Final = (
    *(ATTACKS, TURNS_ON, INTERCEPTS, TARGET_LOST, ATTACKER_GONE, NO_TARGET, OUT_OF_RANGE),
    *(POWER, SPARED, QUICK_ATTACK, ASSAULT, ONSLAUGHT, LOSES, SCORES),
)
EFFECTS: Final = Text("all effects", "所有效果")


def say(
    state: State,
    seat: int | None,
    text: Text,
    kind: Any = "play",
    card: int = NOBODY,
    place: int = NOBODY,
    hidden: bool = False,
    **values: object,
) -> None:
    """Write a line. If `hidden`, only its seat learns which card it was."""
    if state.log is None:
        return
    if place != NOBODY:
        values["place"] = wording.place_name(place, seat)
    if text in OF_BATTLE:
        kind = "battle"
    elif state.frame and kind == "play":
        kind = "effect"
    line = text.format(card=wording.name(state, card), **values)
    public = text.format(card=wording.HIDDEN_CARD, **values) if hidden else line
    state.log.append(LogLine(public, seat, line if hidden else None, kind))


def drew(state: State, seat: int, cards: list[int]) -> None:
    if cards and state.log is not None:
        some = SOME_CARDS.format(count=len(cards)) if cards[1:] else wording.HIDDEN_CARD
        names = listed(wording.name(state, card) for card in cards)
        kind: Any = "effect" if state.frame else "play"
        state.log.append(LogLine(DRAWS.format(cards=some), seat, DRAWS.format(cards=names), kind))


def arrived(state: State, card: int, origin: int, was: int, cause: Cause) -> None:
    place, form = state.where[card], state.form[card]
    text = _wording(state, card, origin, was, cause)
    if text is RETREATS and was == CHARACTER and not state.power[card]:
        say(state, origin & 1, POWERLESS, card=card)
        return
    hidden = is_hidden(origin, was) and is_hidden(place, form) and card not in state.revealed
    by_effect = cause.kinds & BY_EFFECT and cause.seat != NOBODY
    seat = cause.seat if by_effect and not is_hidden(place, form) else place & 1
    if text in (PAYS, LOSES):
        seat = origin & 1  # it may have been the other player's card
    values: dict[str, Any] = {
        "count": len(state.zones[place]),
        "origin": wording.place_name(origin, seat),
        "host": wording.name(state, state.host.get(card, 0)),
    }
    if hidden and not state.sees(seat, card) and zone_of(origin) in (DECK, RUSH):
        say(state, seat, text, place=place, **values)  # nobody has seen it
    else:
        say(state, seat, text, "play", card, place, hidden, **values)
    if state.definitions[card].manual and origin >= HAND > place and form != FACE_DOWN:
        say(state, place & 1, BY_HAND, "manual", card)


def turned_over(state: State, card: int, cause: Cause) -> None:
    seat = cause.seat if cause.seat != NOBODY else state.where[card] & 1
    say(state, seat, COVERS if state.form[card] == FACE_DOWN else FLIPS, card=card)


def gave(state: State, modifier: Modifier) -> None:
    if state.log is None:
        return
    names = [name for flag, name in wording.FLAGS.values() if modifier.value & flag]
    if modifier.how not in GIVES:
        mark = wording.CLAUSES.get(modifier.how) or wording.FLAGS.get(modifier.how, (0, None))[1]
        if mark is None:
            return
        names = [mark]
    place = state.where[modifier.card]
    hidden = is_hidden(place, state.form[modifier.card])
    say(
        state,
        place & 1 if hidden else modifier.seat,
        GIVES.get(modifier.how, GIVES["gain"]),
        card=modifier.card,
        hidden=hidden,
        stat=wording.STATS.get(modifier.stat),
        value=modifier.value,
        span="" if modifier.lasting else THIS_TURN,
        flags=EFFECTS if names[1:] else listed(names),
    )


def repositioned(state: State, card: int, displaced: list[int]) -> None:
    others = listed(wording.name(state, other) for other in displaced)
    text = EXCHANGES if displaced else REPOSITIONS
    say(state, state.active, text, card=card, place=state.where[card], other=others)


def attacks(state: State, target: Target) -> None:
    if state.step == "retarget" and state.frame is None:
        say(state, None, TARGET_LOST, card=state.attacker, target=target_name(state, target))
    elif state.targeted or state.step != "attack":
        say(state, None, TURNS_ON, target=target_name(state, target))
    else:
        say(state, state.active, ATTACKS, card=state.attacker, target=target_name(state, target))


def fought(state: State, first: int, second: int) -> None:
    power = state.power
    explain_power(state, first)
    explain_power(state, second)
    if power[first] < power[second]:
        first, second = second, first
    names = {"first": wording.name(state, first), "second": wording.name(state, second)}
    result = TIES if power[first] == power[second] else BEATS
    say(state, None, result.format(**names, ours=power[first], theirs=power[second]), "battle")


def explain_power(state: State, card: int) -> None:
    """Say where a character's power comes from, unless it is just as printed."""
    if state.log is None:
        return
    changes = [
        POWER_CHANGES[m.how].format(
            value=m.value,
            source=A_FREE_MOVE if m.source == NOBODY else wording.name(state, m.source),
        )
        for m in state.modifiers + state.ongoing
        if m.card == card and m.stat == "power"
    ]
    if changes:
        power, printed = state.power[card], state.definitions[card].power
        say(state, None, POWER, card=card, power=power, printed=printed, changes=listed(changes))


def ended(state: State, outcome: Outcome) -> None:
    if outcome.winners:
        say(state, outcome.winners[0], WINS, "turn", reason=outcome.reason)
    else:
        say(state, None, outcome.reason, "turn")


def target_name(state: State, target: Target) -> Text:
    if isinstance(target, int):
        return wording.name(state, target)
    place = PLACE_OF[target]
    return (OVERFLOWN if state.zones[place] else OPENING).format(place=wording.place_name(place))


def _wording(state: State, card: int, origin: int, was: int, cause: Cause) -> Text:
    place, form = state.where[card], state.form[card]
    zone = zone_of(place)
    if form == ATTACHMENT:
        return ATTACHES
    if form == FACE_DOWN:
        return DEPLOYS if cause == RULE else SETS
    if cause.kinds & BY_SUMMON:
        return PAYS if zone == RETREAT else RESPONDS if cause == RESPONSE_SUMMON else SUMMONS
    if cause.kinds & BY_FOLLOWING:
        return FOLLOWS
    if cause.kinds & BY_DEFEAT:
        return LOSES
    if place < HAND and origin < HAND:
        return DETACHES if was == ATTACHMENT else MOVES
    if zone == RETREAT and cause == RULE and (was == ATTACHMENT or origin >= HAND):
        return ORPHANED if was == ATTACHMENT else OVER_THE_LIMIT
    if zone == RETREAT and zone_of(origin) != VOID:
        return RETREATS if origin < HAND else DISCARDS
    if zone == DECK:
        return TO_TOP if state.zones[place][-1] == card else TO_BOTTOM
    return {VOID: TRIMS, HAND: TO_HAND, TIMELINE: SCORES}.get(zone, PLACES)
