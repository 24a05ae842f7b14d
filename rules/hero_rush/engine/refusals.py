"""Why a move is not open, or why a card can do nothing now."""

from collections.abc import Callable
from typing import Final

from rules.core.match import GAME_OVER, NOT_OFFERED, NOT_YOUR_DECISION
from rules.core.views import Move
from rules.core.wording import Text
from rules.hero_rush.engine import flags, summoning, targets, triggers, wording
from rules.hero_rush.engine.clauses import forbidding, namesake
from rules.hero_rush.engine.records import ATTACHMENT, FACE_DOWN, NOBODY, Modifier, Target
from rules.hero_rush.engine.state import State
from rules.hero_rush.engine.zones import BASE, HAND, PLACE_OF, ROW, SLOTS, zone_of

ANSWER_FIRST: Final = Text("Answer the present question first.", "请先完成当前的选择。")
NOT_A_CANDIDATE: Final = Text("This effect cannot choose that card.", "此效果不能选择该卡。")
ALREADY_CHOSEN: Final = Text("That card is already chosen.", "该卡已被选择。")
NOT_YOURS: Final = Text("That card is not on your side.", "该卡不在我方。")
NOT_IN_HAND: Final = Text("That card is not in your hand.", "该卡不在我方手牌中。")
NOT_A_FIGHTER: Final = Text(
    "Only a character in the battle zone can.", "只有战区的角色可以这样做。"
)
WRONG_PHASE: Final = Text("That cannot be done in the {phase}.", "{phase}不能进行该操作。")
FORBIDDEN: Final = Text("The effect of {card} forbids it.", "{card}的效果禁止这样做。")
HAS_STATUS: Final = Text("An effect stops it: “{status}”.", "该卡受效果影响：“{status}”。")
NO_SUMMONS_LEFT: Final = Text(
    "You have no summon left: three a turn, and one on the game’s first turn.",
    "本回合的号召次数已用完：每回合三次，先攻第一回合一次。",
)
NO_RESPONSE: Final = Text(
    "Only a character with Response can be summoned now.", "现在只能号召拥有【应对】的角色。"
)
RESPONDED: Final = Text(
    "You have made this phase’s one response summon.", "本阶段的应对号召已用过。"
)
CANNOT_PAY: Final = Text(
    "It needs cards on your field whose levels total exactly {level}.",
    "需要撤退我方场上Lv合计正好为{level}的卡牌。",
)
INEXACT: Final = Text(
    "The levels must total exactly {level}, and with that card they cannot.",
    "Lv合计必须正好为{level}，选择该卡则无法凑出。",
)
NOT_A_PAYER: Final = Text(
    "Only your characters and face-down cards on the field can pay.",
    "只能撤退我方场上的角色或盖卡。",
)
UNIQUE: Final = Text(
    "It is Unique, and your field has a card of that name.",
    "该卡拥有【唯一】，我方场上已有同名卡。",
)
FULL: Final = Text("There is no room there.", "那里没有空位。")
FIELD_FULL: Final = Text("Your field is full.", "我方场上已没有空位。")
BASE_FULL: Final = Text("Your Base is full.", "我方基地已满。")
WRONG_PLACE: Final = Text("It cannot go there.", "不能放到那里。")
DEPLOYED: Final = Text("Base deployment is once a turn.", "基地部署每回合只能进行一次。")
IS_FACE_DOWN: Final = Text(
    "A face-down card cannot move, attack or use effects.", "盖卡不能移动、攻击或使用效果。"
)
IS_ATTACHED: Final = Text(
    "An attachment cannot move or attack by itself.", "结附卡不能自行移动或攻击。"
)
JUST_ENTERED: Final = Text(
    "It entered the field this turn, so it cannot move.", "本回合进场的角色不能进行战基移动。"
)
HAS_MOVED: Final = Text("It has already moved this turn.", "该角色本回合已进行过战基移动。")
REPOSITIONED: Final = Text(
    "It has been given its slot for this turn.", "该角色本回合的位置已调整完毕。"
)
NO_CHANCE: Final = Text("It has no attack left this turn.", "该角色本回合已没有攻击机会。")
NO_RANGE: Final = Text("With R 0 it cannot attack.", "R为0的角色不能攻击。")
NO_TARGET: Final = Text(
    "With R {range} it has no target from there.", "该角色R为{range}，在此位置没有可攻击的目标。"
)
OUT_OF_ORDER: Final = Text(
    "Attacks go in order: Vanguard, Flanks, Rearguard.", "攻击顺序为先锋区、侧翼区、后卫区。"
)
TOO_FAR: Final = Text(
    "That is at distance {distance}, and the attacker has R {range}.",
    "距离为{distance}，而攻击角色的R为{range}。",
)
NOT_A_TARGET: Final = Text(
    "Only enemy characters in the battle zone and Openings can be attacked.",
    "只能攻击敌方战区的角色或破绽。",
)
NOT_AN_OPENING: Final = Text("That slot is not an Opening.", "该位置不是破绽。")
TARGET_BARRED: Final = Text("An effect rules out that target.", "受效果影响，不能攻击该目标。")
MUST_ATTACK: Final = Text(
    "An attack cannot be withdrawn: choose a target.", "攻击不能撤回，请选择目标。"
)
NO_ABILITY: Final = Text(
    "It has no ability to use from there now.", "该卡现在在此区域没有可起动的效果。"
)
USED_UP: Final = Text("Its ability is used up for this turn.", "该效果本回合的次数已用完。")
CANNOT_DO: Final = Text(
    "Its ability’s condition or first part cannot be met now.", "现在无法满足该效果的条件或代价。"
)
BY_HAND: Final = Text(
    "Its text is not automated: use free moves.", "该卡效果未自动处理，请使用自由操作。"
)
NO_INTERCEPT: Final = Text(
    "Intercept works once a turn, for a character that the attacker could target.",
    "【拦截】每回合一次，且此卡须是攻击角色可以攻击的目标。",
)


def why_not(state: State, seat: int, move: Move) -> Text:
    if state.to_act is None:
        return GAME_OVER
    if seat != state.to_act:
        return NOT_YOUR_DECISION
    verb, subject = (*move, "", "")[:2]
    card = state.behind(subject) if isinstance(subject, int) else NOBODY
    if card != NOBODY and subject != state.handle(seat, card):
        card = NOBODY
    elif card != NOBODY and subject == card and not state.sees(seat, card):
        card = NOBODY  # an answer must say nothing about a hidden card
    if verb == "place" and subject in PLACE_OF and state.moves[0][0] == "place":
        place = PLACE_OF[str(subject)]
        return FULL if place < HAND and not state.free([place]) else WRONG_PLACE
    if state.frame or state.batches or state.searching:
        if state.frame and card != NOBODY and state.moves[0][0] == "choose":
            return ALREADY_CHOSEN if card in state.frame.picked else NOT_A_CANDIDATE
        return ANSWER_FIRST
    if state.step == "retarget" and verb in ("hold", "pass", "done"):
        return MUST_ATTACK
    if state.step == "retarget" and verb in ("target", "card"):
        return _target(state, state.attacker, subject if isinstance(subject, str) else card)
    if card == NOBODY:
        return NOT_OFFERED
    if state.step == "pay":
        return _pay(state, seat, card)
    if state.step in ("mulligan", "discard"):
        return ALREADY_CHOSEN if card in state.picked else NOT_IN_HAND
    if state.moves[0][0] == "place":
        return ANSWER_FIRST
    if state.where[card] & 1 != seat:
        is_aiming = verb == "card" and state.moves[0][0] == "attack"
        return _target(state, int(state.moves[0][1]), card) if is_aiming else NOT_YOURS
    if verb == "attack" and len(move) == 3 and ("hold", card) in state.moves:
        return _target(state, card, move[2])
    explain = _EXPLAINERS.get(_likely_verb(state, card) if verb == "card" else verb)
    return explain(state, seat, card) if explain else NOT_OFFERED


def _likely_verb(state: State, card: int) -> str:
    """What a player who taps this card most likely wants of it."""
    place = state.where[card]
    if zone_of(place) == HAND:
        return "summon"
    if place >= HAND or state.form[card] == ATTACHMENT:
        return "activate"
    if state.step == "battle_response" and state.flags[card] & flags.INTERCEPT:
        return "intercept"
    return {"action": "move", "attack": "attack", "reposition": "reposition"}.get(
        state.step, "activate"
    )


def _wrong_phase(state: State) -> Text:
    return WRONG_PHASE.format(phase=wording.phase_in_sentence(state.phase))


def _forbidden(state: State, seat: int, modifier: Modifier) -> Text:
    return FORBIDDEN.format(card=wording.name_for(state, seat, modifier.source))


def _status(state: State, card: int, bans: int) -> Text | None:
    names = (name for flag, name in wording.FLAGS.values() if state.flags[card] & flag & bans)
    return next((HAS_STATUS.format(status=name) for name in names), None)


def _form(state: State, card: int) -> Text | None:
    return {FACE_DOWN: IS_FACE_DOWN, ATTACHMENT: IS_ATTACHED}.get(state.form[card])


def _summon(state: State, seat: int, card: int) -> Text:
    if state.where[card] != HAND + seat:
        return NOT_IN_HAND
    if state.step in ("battle_response", "response"):
        if not state.flags[card] & flags.RESPONSE:
            return NO_RESPONSE
        if state.player_history[seat] & flags.RESPONDED:
            return RESPONDED
    elif state.step != "action":
        return _wrong_phase(state)
    elif not state.summons_left:
        return NO_SUMMONS_LEFT
    if ban := summoning.ban(state, seat, card):
        return _forbidden(state, seat, ban)
    if namesake(state, card, seat) != NOBODY:
        return UNIQUE
    if state.level[card] > summoning.HIGHEST_FREE_LEVEL:
        return CANNOT_PAY.format(level=state.level[card])
    return FIELD_FULL


def _pay(state: State, seat: int, card: int) -> Text:
    if card in (state.held, *state.picked):
        return ALREADY_CHOSEN
    if card not in state.standing(seat):
        return NOT_A_PAYER
    if ban := forbidding(state, seat, "pay", card):
        return _forbidden(state, seat, ban)
    return INEXACT.format(level=state.level[state.held])


def _deploy(state: State, seat: int, card: int) -> Text:
    if state.step != "action":
        return _wrong_phase(state)
    if state.where[card] != HAND + seat:
        return NOT_IN_HAND
    if ban := forbidding(state, seat, "deploy", card):
        return _forbidden(state, seat, ban)
    return DEPLOYED if state.player_history[seat] & flags.DEPLOYED else BASE_FULL


def _move(state: State, seat: int, card: int) -> Text:
    if state.step != "action":
        return _wrong_phase(state)
    if state.where[card] >= HAND:
        return NOT_OFFERED
    if reason := _form(state, card) or _status(state, card, flags.NO_MOVE | flags.NO_BASE_MOVE):
        return reason
    if state.history[card] & flags.ENTERED:
        return JUST_ENTERED
    if state.history[card] & flags.USED_MOVE:
        return HAS_MOVED
    return BASE_FULL if state.where[card] < BASE else FULL


def _reposition(state: State, seat: int, card: int) -> Text:
    if state.step != "reposition":
        return _wrong_phase(state)
    return REPOSITIONED if card in state.fighters(seat) else NOT_A_FIGHTER


def _attack(state: State, seat: int, card: int) -> Text:
    if state.phase != "battle":
        return _wrong_phase(state)
    if state.step != "attack":
        return ANSWER_FIRST
    if card not in state.fighters(seat):
        return _form(state, card) or NOT_A_FIGHTER
    if not state.range[card]:
        return NO_RANGE
    if not targets.has_chance(state, card):
        return NO_CHANCE
    if not targets.legal_targets(state, card, state.history[card] & flags.ATTACKED > 0):
        return _status(state, card, flags.NO_ATTACK) or NO_TARGET.format(range=state.range[card])
    return ANSWER_FIRST if ROW[state.where[card]] == state.row else OUT_OF_ORDER


def _target(state: State, attacker: int, target: Target) -> Text:
    enemy = 1 - state.active
    if isinstance(target, str):
        if PLACE_OF.get(target) not in SLOTS[enemy]:
            return NOT_A_TARGET
        if state.zones[PLACE_OF[target]] and not state.flags[attacker] & flags.AIR_RAID:
            return NOT_AN_OPENING
    elif target not in state.fighters(enemy):
        return NOT_A_TARGET
    distance, reach = targets.distance(state, attacker, target), state.range[attacker]
    return TOO_FAR.format(distance=distance, range=reach) if distance > reach else TARGET_BARRED


def _activate(state: State, seat: int, card: int) -> Text:
    if state.form[card] == FACE_DOWN:
        return IS_FACE_DOWN
    if state.definitions[card].manual:
        return BY_HAND
    if reason := _status(state, card, flags.SILENCED | flags.NO_ACTIVATING):
        return reason
    kinds = ("activate", "response_activate") if state.step == "action" else ("response_activate",)
    own = state.index.abilities.get(card, ())
    here = [each for each in own if each.kind in kinds and state.where[card] in each.places]
    if not here or state.step not in ("action", "battle_response", "response"):
        return NO_ABILITY
    return CANNOT_DO if any(triggers.has_use_left(state, card, a) for a in here) else USED_UP


_EXPLAINERS: Final[dict[str | int, Callable[[State, int, int], Text]]] = {
    "summon": _summon,
    "deploy": _deploy,
    "move": _move,
    "reposition": _reposition,
    "attacker": _attack,
    "attack": _attack,
    "hold": _attack,
    "activate": _activate,
    "intercept": lambda state, seat, card: NO_INTERCEPT,
}
