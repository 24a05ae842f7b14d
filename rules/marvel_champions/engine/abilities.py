"""Playing cards and using abilities: when that is allowed, and how it is offered."""

from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from rules.core.agenda import SeatTask, Task
from rules.core.wording import Text
from rules.marvel_champions.engine import (
    entering,
    harm,
    payment,
    piles,
    script_runner,
    targets,
    triggers,
    zones,
)
from rules.marvel_champions.engine.board import Board
from rules.marvel_champions.engine.decisions import (
    Ask,
    Decision,
    Option,
    Pause,
    ending,
    on_card,
    option,
)
from rules.marvel_champions.engine.frames import Frame
from rules.marvel_champions.engine.queries import double_of, holds, printed
from rules.marvel_champions.engine.state import NOBODY, Piece
from rules.marvel_champions.terms import ALLY, EVENT, RESOURCE
from rules.marvel_champions.text import PARTS
from rules.marvel_champions.text.script import BY_HAND, Ability, Step

PLAY = Text("Play ({cost})", "打出（{cost}）")
PLAY_FOR = Text("Play for its {part} ({cost})", "以{part}打出（{cost}）")
USE = Text("Use its {part}", "使用{part}能力")
USE_BY_HAND = Text("Use its {part}, by hand", "使用{part}能力（手动）")
PLAYS = Text("plays {card}.", "打出{card}。")
USES = Text("uses {card}.", "使用{card}。")
APPLIES = Text("{card}: {part}.", "{card}：{part}。")
REACT = Text("You may use an ability now.", "你现在可以使用能力。")
PASS = Text("Pass", "放弃")

ONLY_PAYS = Text(
    "This card is not played: discard it to pay for another.",
    "这张牌不能打出，只能弃置来支付费用。",
)
WRONG_FORM = {
    "hero": Text("That needs hero form.", "需要处于英雄形态。"),
    "alter-ego": Text("That needs alter-ego form.", "需要处于化身形态。"),
}
ALREADY_USED = Text(
    "That has been used as often as it may be for now.", "该能力暂时已达使用次数上限。"
)
COST_UNPAYABLE = Text("You cannot pay that ability's cost.", "你无法支付该能力的费用。")
NO_TARGET = Text("There is nothing that it could affect.", "没有可以作用的目标。")
TOO_DEAR = Text(
    "It costs {cost}, and your resources do not cover that.",
    "其费用为{cost}，你的资源不足或类型不符。",
)
IS_UNIQUE = Text("It is unique, and {card} is in play.", "这是独有牌，而{card}已在场上。")
CONDITION_UNMET = Text("The condition for playing it is not met.", "未满足打出它的条件。")
NO_TEAM = Text("Team-Up needs both of its characters in play.", "组队需要两名指定角色都在场。")
AT_MOST = Text("You have as many copies in play as it allows.", "场上的同名牌已达上限。")
NO_HOST = Text("There is nothing to attach it to.", "没有可以附加的目标。")


def actor(board: Board, piece: Piece, seat: int) -> Piece:
    """Who attacks or thwarts through this card's ability."""
    return piece if board.kind(piece) == ALLY else board.identity(seat)


def why_unusable(
    board: Board, piece: Piece, index: int, ability: Ability, seat: int, it: int = NOBODY
) -> Text | None:
    frame = Frame(seat, piece.id, it, ability=ability)
    if not triggers.in_form(board, ability, seat):
        return WRONG_FORM[ability.form]
    if payment.limit_key(board, piece, index, ability, it) in piece.used:
        return ALREADY_USED
    if not all(targets.is_possible(board, cost, frame) for cost in ability.costs):
        return COST_UNPAYABLE
    statuses = actor(board, piece, seat).statuses
    sheds = ("attack" in ability.labels and "stunned" in statuses) or (
        "thwart" in ability.labels and "confused" in statuses
    )
    aimed = [step for step in ability.effects if not step.target or step.target.who != "it"]
    if (
        ability.trigger
        or sheds
        or not aimed
        or any(targets.is_possible(board, s, frame) for s in aimed)
    ):
        return None
    villain = board.first_in("villain")
    return (
        targets.GUARDED
        if villain and targets.shield(board, villain, seat, ability.labels)
        else NO_TARGET
    )


def why_unplayable(board: Board, piece: Piece, seat: int) -> Text | None:
    definition, script = board.definition(piece), board.script(piece)
    if definition.kind == RESOURCE or "cost" not in definition.stats:
        return ONLY_PAYS
    if script.play_if and not holds(board, script.play_if, Frame(seat, piece.id)):
        return CONDITION_UNMET
    if double := double_of(board, piece):
        return board.words(IS_UNIQUE, card=double)
    if team := script.details.get("team-up"):
        friends = (friend for friend in board.in_play() if friend.owner != NOBODY)
        if not set(team) <= {
            face.name for friend in friends for face in board.definitions[friend.code]
        }:
            return NO_TEAM
    if not entering.recipients(board, piece, seat):
        return AT_MOST
    if script.hosts and not entering.hosts_for(board, piece, seat):
        return NO_HOST
    cost = payment.cost_of(board, piece, seat)
    if not payment.can_pay(board, seat, cost, script.details.get("requirement", ()), piece):
        return TOO_DEAR.format(cost=cost)
    return None


def playable_from(board: Board, seat: int) -> list[Piece]:
    """The hand, and events kept on a card that lets them be played from there."""
    kept = [
        piece
        for piece in board.cards(zones.TUCKED)
        if piece.owner == seat and printed(board, board.pieces[piece.host], "holds_events")
    ]
    return board.cards("hand", seat) + [piece for piece in kept if not piece.down]


def usable_cards(board: Board, seat: int) -> list[Piece]:
    """A player's own cards in play, and the encounter cards that anyone may act on."""
    return [p for p in board.in_play() if triggers.controller(board, p) in (seat, NOBODY)]


def offer_of(board: Board, piece: Piece, index: int, seat: int, it: int = NOBODY) -> Option | None:
    """The option to use one ability, which for an event means playing it."""
    definition = board.definition(piece)
    ability = definition.script.abilities[index]
    in_hand = not board.is_in_play(piece)
    if why_unusable(board, piece, index, ability, seat, it) or (
        in_hand and why_unplayable(board, piece, seat)
    ):
        return None
    use = Use(seat, piece.id, ability, index, it)
    part, several = PARTS[ability.timing], _choosable(definition.script.abilities)[1:]
    which = (str(index + 1),) if several else ()
    if not in_hand:
        label = (USE_BY_HAND if ability.by_hand else USE).format(part=part)
        return option(("use", piece.id, *which), label, use, card=piece.id)
    label = (PLAY_FOR if several else PLAY).format(part=part, cost=_price(board, piece, seat))
    return option(
        ("play", piece.id, *which), label, purchase(board, piece, seat, use), card=piece.id
    )


def _choosable(abilities: list[Ability]) -> list[Ability]:
    timings = ("action", "interrupt", "response", "special")
    return [ability for ability in abilities if ability.timing in timings]


def _price(board: Board, piece: Piece, seat: int) -> object:
    cost = board.definition(piece).stats.get("cost")
    return payment.cost_of(board, piece, seat) if isinstance(cost, int) else cost


def purchase(board: Board, piece: Piece, seat: int, use: "Use | None" = None) -> Task:
    needs = board.script(piece).details.get("requirement", ())
    cost = payment.cost_of(board, piece, seat)
    return payment.Pay(seat, piece.id, cost, needs, PlayCard(seat, piece.id, use))


def options_at_will(
    board: Board, seat: int, *, actions: bool = False, own_turn: bool = False
) -> Iterator[Option]:
    """The abilities that a player times by hand; perhaps Actions; on their turn, any card."""
    for piece in playable_from(board, seat) + usable_cards(board, seat):
        definition = board.definition(piece)
        is_event = definition.kind == EVENT and bool(_choosable(definition.script.abilities))
        if not board.is_in_play(piece) and not is_event:
            if own_turn and not why_unplayable(board, piece, seat):
                label = PLAY.format(cost=_price(board, piece, seat))
                yield on_card("play", piece.id, label, purchase(board, piece, seat))
            continue
        for index, ability in enumerate(definition.script.abilities):
            untimed = ability.timing in ("interrupt", "response", "special") and not ability.trigger
            if ((untimed and not ability.forced) or (actions and ability.timing == "action")) and (
                found := offer_of(board, piece, index, seat)
            ):
                yield found


def returning(options: Iterable[Option], task: Task) -> list[Option]:
    """The options, each of which leads back to the prompt that offered it."""
    return [Option(choice, (*then, task)) for choice, then in options]


def timed_options(board: Board, seat: int, event: str, subject: int) -> Iterator[Option]:
    """A player's optional abilities that wait for this event."""
    pieces = usable_cards(board, seat) + triggers.events_in_hand(board, seat)
    for piece, index, ability in triggers.set_off(board, pieces, (event,), subject, seat):
        if not ability.forced and (found := offer_of(board, piece, index, seat, subject)):
            yield found


def reactions(board: Board, task: Pause, timed: Iterable[Option] = ()) -> list[Option]:
    """What a player may do at a pause, once for each card."""
    return [
        Option(choice, (*then, replace(task, reacted=(*task.reacted, choice.card))))
        for choice, then in (*timed, *options_at_will(board, task.seat))
        if choice.card is not None and choice.card not in task.reacted
    ]


def in_peril(board: Board, seat: int) -> bool:
    """Whether another player is resolving a card with which nobody may help."""
    return any(
        printed(board, piece, "peril") and piece.seat not in (seat, NOBODY)
        for piece in board.cards("resolving")
    )


class OfferAbilities(Decision, frozen=True):
    """Optional abilities that an event set off."""

    subject: int
    waiting: tuple[tuple[int, int], ...]  # each one's card, and its index there

    def ask(self, board: Board) -> Ask | None:
        options = []
        for card, index in () if in_peril(board, self.seat) else self.waiting:
            piece = board.pieces[card]
            at_hand = board.is_in_play(piece) or piece in triggers.events_in_hand(board, self.seat)
            if not at_hand or index >= len(board.script(piece).abilities):
                continue
            if found := offer_of(board, piece, index, self.seat, self.subject):
                rest = tuple(other for other in self.waiting if other != (card, index))
                options += returning([found], replace(self, waiting=rest))
        source = options[0].choice.card if len(options) == 1 else None
        return Ask(REACT, [*options, ending("pass", PASS)], NOBODY if source is None else source)


class PlayCard(SeatTask, frozen=True):
    card: int
    use: "Use | None" = None  # an event's ability

    def run(self, board: Board) -> None:
        piece, seat = board.pieces[self.card], self.seat
        definition = board.definition(piece)
        payment.use_discounts(board, piece, seat)
        board.say(PLAYS, seat, "play", card=piece)
        piles.move(board, piece, "resolving")
        triggers.fire(board, ("playing",), piece, seat)
        if definition.kind != EVENT:
            board.then(entering.Enter(seat, piece.id, "played"))
        else:
            if self.use:
                board.then(self.use)
            if definition.script.unread:
                board.then(script_runner.Run(seat, piece.id, steps=(BY_HAND,)))
            triggers.fire(board, ("played",), piece, seat)
        board.then(harm.ClearAway(piece.id))


class Use(SeatTask, frozen=True):
    """Pay an ability's costs and carry it out."""

    card: int
    ability: Ability
    index: int = 0  # of the ability on its card
    it: int = NOBODY  # the card that set it off

    def run(self, board: Board) -> None:
        piece, ability = board.pieces[self.card], self.ability
        frame = script_runner.Run(self.seat, self.card, self.it, ability=ability)
        if ability.forced and not all(
            targets.is_possible(board, cost, frame) for cost in ability.costs
        ):
            return
        if ability.limit:
            key = payment.limit_key(board, piece, self.index, ability, self.it)
            if key in piece.used:
                return
            piece.used[key] = ability.limit
        if ability.forced or ability.timing in ("boost", "defeated", "setup"):
            board.say(APPLIES, card=piece, part=PARTS[ability.timing])
        elif board.is_in_play(piece) and ability.timing in ("action", "interrupt", "response"):
            board.say(USES, self.seat, "play", card=piece)
        effects = () if ability.timing == "resource" else ability.effects
        if ability.labels:
            effects = (Step("attempt"), *effects, Step("finish"))
        board.then(replace(frame, steps=(*ability.costs, *effects)))
