"""The present question and its answers, in words for a player."""

from typing import Final

from rules.core.views import Choice, Move, Prompt
from rules.core.wording import Text, listed
from rules.hero_rush.engine import (
    flow,
    journal,
    ordering,
    refusals,
    resolution,
    searching,
    spelling,
    summoning,
    targets,
    views,
    wording,
)
from rules.hero_rush.engine.abilities import Ability
from rules.hero_rush.engine.records import NOBODY
from rules.hero_rush.engine.state import State
from rules.hero_rush.engine.turn import HAND_LIMIT
from rules.hero_rush.engine.zones import HAND, PLACE_OF
from rules.hero_rush.text import tree

QUESTIONS: Final = {
    "mulligan": Text(
        "Choose any cards to swap for new ones, then keep the hand.",
        "选择要换掉的手牌，然后确认。",
    ),
    "action": Text(
        "Choose a card to summon, set in your Base, move or use.",
        "选择一张卡：号召、盖放进基地、移动或起动效果。",
    ),
    "pay": Text(
        "Retreat cards to summon {card}: Lv {count} still to pay.",
        "撤退卡牌以号召{card}：还需Lv{count}。",
    ),
    "arrive": Text("Where does {card} go?", "把{card}号召到哪里？"),
    "move": Text("Where does {card} move?", "把{card}移动到哪里？"),
    "reposition": Text(
        "Reposition your characters, or begin attacking.", "调整角色位置，或开始攻击。"
    ),
    "reposition_to": Text("Which slot does {card} take?", "把{card}调整到哪个位置？"),
    "attack": Text(
        "Choose a target for {card}, or hold back.", "为{card}选择攻击目标，或放弃攻击。"
    ),
    "battle_response": Text(
        "{card} is attacking {target}. Respond?", "{card}正在攻击{target}。是否应对？"
    ),
    "retarget": Text(
        "The target is gone. {card} must attack another.", "原目标已失效，{card}必须重新选择目标。"
    ),
    "response": Text("Respond before the turn ends?", "回合结束前是否应对？"),
    "discard": Text(
        "Discard {count} more, down to nine cards.", "手牌上限为九张，请再舍弃{count}张。"
    ),
}
OUT_OF_RANGE: Final = Text(
    "{question} No target is in range of {cards}.",
    "{question}{cards}在现在的位置没有可攻击的目标。",
)
IN_PLACE: Final = Text("{card} ({place})", "{card}（{place}）")
NUMBERED: Final = Text("{place} {number}", "{place}{number}")
WHICH_FLANK: Final = Text("Which Flank goes first?", "哪个侧翼先攻击？")
WHICH_TRIGGER: Final = Text("Which ability resolves next?", "先处理哪个效果？")
NOTHING_TO_USE: Final = Text(
    "You have no ability to use now. You are asked so that your opponent cannot tell.",
    "现在没有可发动的效果。仍然询问你，是为了不让对手看出这一点。",
)
SEARCH: Final = Text(
    "Take any cards into your hand, then close the deck.", "可把任意卡加入手牌，然后结束查看。"
)
SOURCED: Final = Text("{card}: {question}", "{card}：{question}")
CONCERNING: Final = Text("{label} ({card})", "{label}（{card}）")
FACE_DOWN_CARD: Final = Text("a face-down card", "盖卡")

ANSWERS: Final = {
    "mulligan": Text("Change {it}", "调整{it}"),
    "keep": Text("Keep this hand", "保留手牌"),
    "summon": Text("Summon {it}", "号召{it}"),
    "pay": Text("Retreat {it}", "撤退{it}"),
    "place": Text("To the {it}", "放到{it}"),
    "deploy": Text("Set {it} in the Base and draw", "基地部署{it}并抽1张卡"),
    "move": Text("Move {it}", "战基移动{it}"),
    "activate": Text("Use {it}: {wording}", "起动{it}：{wording}"),
    "end": Text("End the action phase", "结束行动阶段"),
    "reposition": Text("Reposition {it}", "调整{it}"),
    "done": Text("Done", "完成"),
    "attacker": Text("Attack with {it}", "用{it}攻击"),
    "attack": Text("Attack {it}", "攻击{it}"),
    "hold": Text("Do not attack with {it}", "{it}不攻击"),
    "target": Text("Attack {it}", "攻击{it}"),
    "intercept": Text("Intercept with {it}", "用{it}拦截"),
    "pass": Text("Pass", "不应对"),
    "discard": Text("Discard {it}", "舍弃{it}"),
    "resolve": Text("{it}: {wording}", "{it}：{wording}"),
    "decline": Text("Use none", "不发动"),
    "take": Text("Take {it}", "把{it}加入手牌"),
    "close": Text("Close the deck", "结束查看"),
    "choose": Text("Choose {it}", "选择{it}"),
    "wait": Text("Go on", "继续"),
    "yes": Text("Yes", "是"),
    "no": Text("No", "否"),
    "option": Text("{wording}", "{wording}"),
}
CHANGE_THESE: Final = Text("Change {count} and keep the rest", "调整{count}张，保留其余")
BEGIN_ATTACKS: Final = Text("Begin attacking", "开始攻击")
MOVING_ON: Final = frozenset({"keep", "end", "done", "hold", "pass", "close", "no", "decline"})
HALF_CHOSEN: Final = frozenset({"pay", "arrive", "move", "reposition_to"})


def prompt(state: State, seat: int) -> Prompt:
    """For the seat that must answer, or the referee."""
    asking = state.to_act or 0
    asked = Prompt(_question(state), _choices(state, seat))
    if state.step == "action":
        in_hand = [m[1] for m in state.moves if m[0] == "deploy"]
        asked.reasons = {
            int(card): refusals.why_not(state, asking, ("summon", card))
            for card in in_hand
            if ("summon", card) not in state.moves
        }
    on_show = [card for card in state.revealed + state.looked_at if state.sees(asking, card)]
    picked: tuple[int, ...] = ()
    if frame := state.frame:
        asked.source = state.keys[frame.source]
        picked = frame.picked or frame.queue[:1]
    elif state.searching:
        on_show = searching.cards_on_show(state)
    elif state.moves[0][0] == "resolve":
        asked.source = state.keys[ordering.waiting_trigger(state, state.moves[0]).source]
    else:
        picked = state.picked if state.held == NOBODY else (state.held, *state.picked)
        if state.step.startswith("reposition"):
            picked = picked[: state.held != NOBODY]
        asked.cancellable = state.step in HALF_CHOSEN or bool(picked)
    asked.picked = [
        views.known_as(state, seat, card)
        for card in picked
        if card in on_show or views.is_laid_out(seat, state.where[card])
    ]
    asked.shown = [
        views.card_view(state, seat, card, is_shown=True)
        for card in dict.fromkeys(on_show)
        if not views.is_laid_out(asking, state.where[card]) or state.handle(asking, card) != card
    ]
    if state.frame and not asked.shown:
        asked.cancellable = resolution.can_be_taken_back(state, state.frame)
    return asked


def _question(state: State) -> Text:
    if state.moves[0] == flow.WAIT:
        return ANSWERS["wait"]
    if frame := state.frame:
        question = resolution.present_step(state, frame).question(state, frame)
        return SOURCED.format(card=wording.name(state, frame.source), question=question)
    if state.searching:
        return SEARCH
    if state.batches:
        return NOTHING_TO_USE if state.moves[0] == ordering.DECLINE else WHICH_TRIGGER
    if state.moves[0][0] == "attacker":
        return WHICH_FLANK
    if state.step == "reposition" and (idle := _out_of_range(state)):
        return OUT_OF_RANGE.format(question=QUESTIONS["reposition"], cards=listed(idle))
    card = int(state.moves[0][1]) if state.step == "attack" else state.held
    card = state.attacker if card == NOBODY else card
    count = len(state.zones[HAND + state.active]) - len(state.picked) - HAND_LIMIT
    return QUESTIONS[state.step].format(
        card=wording.name(state, card),
        target="" if state.target is None else journal.target_name(state, state.target),
        count=summoning.owed(state) if state.step == "pay" else count,
    )


def _out_of_range(state: State) -> list[Text]:
    fighters = state.fighters(state.active)
    return [wording.name(state, card) for card in fighters if targets.is_out_of_range(state, card)]


def _choices(state: State, seat: int) -> list[Choice]:
    """Triggers that read alike are alike, so one button stands for them all."""
    choices = [_choice(state, seat, move) for move in state.moves]
    seen = set()
    for choice in choices:
        choice.repeats = choice.move[0] == "resolve" and choice.label in seen
        seen.add(choice.label)
    return choices


def _triggering(state: State, card: int, ability: Ability) -> Text:
    """A card's name; and its place, if it has a twin on the field and the order could matter."""
    name, place = wording.name(state, card), state.where[card]
    rivals = {spelling.ability_of(state, m)[0] for m in state.moves if m[0] == "resolve"} - {card}
    has_twin = any(state.keys[rival] == state.keys[card] for rival in rivals)
    is_about_itself = any(isinstance(node, tree.This) for node in tree.walk(ability.tree.body))
    if place >= HAND or not (has_twin and is_about_itself):
        return name
    where, row = wording.place_name(place, state.to_act), state.zones[place]
    if row[1:]:
        where = NUMBERED.format(place=where, number=row.index(state.host.get(card, card)) + 1)
    return IN_PLACE.format(card=name, place=where)


def _choice(state: State, seat: int, move: Move) -> Choice:
    verb = str(move[0])
    choice = Choice(move, ANSWERS[verb], ends=verb in MOVING_ON)
    if verb == "keep" and state.picked:
        choice.label = CHANGE_THESE.format(count=len(state.picked))
    elif verb == "done" and state.frame is None:
        choice.label = BEGIN_ATTACKS
    elif verb == "option" and state.frame:
        step = resolution.present_step(state, state.frame)
        choice.label = step.answer(state, state.frame, move)
    elif verb in ("activate", "resolve"):
        card, ability, concerned = spelling.ability_of(state, move)
        it = _triggering(state, card, ability) if verb == "resolve" else wording.name(state, card)
        choice.label = choice.label.format(it=it, wording=ability.wording)
        if concerned != NOBODY:
            choice.label = CONCERNING.format(
                label=choice.label, card=wording.name(state, concerned)
            )
        choice.card = card if verb == "activate" else None
    elif isinstance(subject := move[-1], int):
        card = state.behind(subject)
        is_blind = card != subject and not state.sees(state.to_act or 0, card)
        choice.label = choice.label.format(
            it=FACE_DOWN_CARD if is_blind else wording.name(state, card)
        )
        choice.card = None if choice.ends else views.known_as(state, seat, card)
    elif subject in PLACE_OF:
        where = wording.place_name(PLACE_OF[subject], state.to_act)
        choice.label = choice.label.format(
            it=where if verb == "place" else journal.target_name(state, subject)
        )
        choice.zone = subject
    return choice
