"""The villain phase and its encounter cards."""

from msgspec.structs import replace

from rules.core.wording import Text
from rules.marvel_champions import terms
from rules.marvel_champions.engine import abilities, harm, piles, triggers, zones
from rules.marvel_champions.engine.activations import GO_ON
from rules.marvel_champions.engine.board import Ask, Board, ending, handles
from rules.marvel_champions.engine.queries import (
    double_of,
    has_trait,
    icons,
    printed,
    threat_number,
)
from rules.marvel_champions.engine.state import Piece, Task
from rules.marvel_champions.text import manual_parts
from rules.marvel_champions.text.script import BY_HAND, Step

VILLAIN_PHASE = Text("Villain phase.", "反派阶段。")
REVEALS = Text("reveals {card}.", "揭示{card}。")
REVEALING = Text("You reveal {card}. The table carries it out.", "你揭示了{card}，将自动结算。")
REVEALING_BY_HAND = Text(
    "You reveal {card}. Left to you: {parts}.", "你揭示了{card}。需手动执行：{parts}。"
)
DOUBLE = Text(
    "{card} is unique and already in play, so another card is dealt.",
    "{card}是独有牌且已在场上，改发另一张遭遇牌。",
)
GOLDFISH_OVER = Text(
    "After {n} rounds: {damage} damage dealt and {threat} threat removed.",
    "{n}轮结束：共造成{damage}点伤害，移除{threat}点威胁。",
)


@handles
def villain_phase(board: Board, task: Task) -> None:
    if board.state.scenario:
        board.state.phase = "villain"
        board.say(VILLAIN_PHASE, kind="turn")
        triggers.fire(board, ("villain_phase",))
        board.then(Task("escalate"), Task("announce", words=("step_one",)))
        board.then(*(Task("enemies_activate", seat) for seat in board.seats()))
        board.then(Task("deal_encounters"), Task("reveal_dealt"))
    board.then(Task("announce", words=("round_ends",)), Task("end_round"))


@handles
def escalate(board: Board, task: Task) -> None:
    if scheme := board.first_in("main_scheme"):
        extra = icons(board, "acceleration") + board.state.acceleration
        harm.add_threat(board, scheme, threat_number(board, scheme, "escalation_threat") + extra)


@handles
def enemies_activate(board: Board, task: Task) -> None:
    """The villain, then each minion engaged by the time its turn comes. `ids` have had theirs."""
    board.state.active = task.seat
    waiting = [] if task.ids else list(board.pile("villain"))
    waiting = waiting or [card for card in board.pile("minions", task.seat) if card not in task.ids]
    if waiting:
        board.then(
            Task("activate", task.seat, waiting[0]), replace(task, ids=(*task.ids, waiting[0]))
        )


@handles
def deal_encounters(board: Board, task: Task) -> None:
    seats = board.seats()
    for n in range(len(seats) + icons(board, "hazard")):
        piles.deal(board, seats[n % len(seats)])


@handles
def reveal_dealt(board: Board, task: Task) -> None:
    for seat in board.seats():
        if dealt := board.pile("dealt", seat):
            board.state.active = seat
            board.then(Task("reveal", seat, dealt[0]), task)
            return


@handles
def reveal(board: Board, task: Task) -> None:
    piece = board.pieces[task.card]
    piles.move(board, piece, "resolving")
    piece.seat = task.seat
    board.say(REVEALS, task.seat, card=piece)
    triggers.fire(board, ("revealing",), piece, task.seat, asked=task.seat)
    board.then(replace(task, op="behold"), replace(task, op="resolve_reveal"))
    board.then(Task("clear_away", card=piece.id), Task("follow_surge", task.seat))


@handles
def behold(board: Board, task: Task) -> Ask | None:
    """A pause to read an encounter card, and to cancel it."""
    piece = board.pieces[task.card]
    if piece.zone != "resolving" or board.state.phase == "setup":
        return None
    definition = board.definition(piece)
    text = REVEALING_BY_HAND if definition.by_hand else REVEALING
    timed = abilities.timed_options(board, task.seat, "revealing", piece.id)
    options = abilities.reactions(board, task, timed)
    words = board.words(text, card=piece, parts=manual_parts(definition.script))
    return Ask(words, [*options, ending("go", GO_ON)], piece.id, pauses=True)


@handles
def resolve_reveal(board: Board, task: Task) -> None:
    piece, seat = board.pieces[task.card], task.seat
    definition = board.definition(piece)
    if piece.zone != "resolving":
        return
    if double_of(board, piece):
        board.say(DOUBLE, card=piece)
        piles.surge(board, seat)
        return
    if definition.kind == terms.OBLIGATION:
        seat = _obliged(board, piece, seat)
    if definition.kind not in (terms.TREACHERY, terms.EVENT):
        board.then(Task("enter", seat, piece.id))
    if not piece.cancelled:  # Incite and Surge count as When Revealed text
        board.then(Task("when_revealed", seat, piece.id))
    board.then(Task("minion_arrives", card=piece.id))


def _obliged(board: Board, piece: Piece, revealer: int) -> int:
    names = set(board.definition(piece).script.details.get("give_to", ()))
    group = board.definition(piece).group
    for seat in board.seats():
        if names & board.names_of(seat) or group == board.definition(board.identity(seat)).group:
            return seat
    return revealer


@handles
def when_revealed(board: Board, task: Task) -> None:
    piece = board.pieces[task.card]
    definition = board.definition(piece)
    harm.add_threat(board, board.first_in("main_scheme"), printed(board, piece, "incite"))
    triggers.resolve(board, piece, "revealed", task.seat)
    is_adrift = definition.kind == terms.ATTACHMENT and not definition.script.hosts
    applies_now = is_adrift or definition.kind in (terms.TREACHERY, terms.OBLIGATION)
    steps = [BY_HAND] * (applies_now and definition.script.unread > 0)
    steps += [Step("surge")] * printed(board, piece, "surge")
    board.then(replace(task, op="run", steps=tuple(steps)))


@handles
def follow_surge(board: Board, task: Task) -> None:
    """Reveal the card that a Surge dealt, now that the one before it is finished."""
    player, dealt = board.state.players[task.seat], board.pile("dealt", task.seat)
    if player.surging:
        card = player.surging.pop(0)
        board.then(Task("reveal", task.seat, card) if card in dealt else task)


@handles
def minion_arrives(board: Board, task: Task) -> None:
    """Quickstrike and Teamwork, which wait until the minion's When Revealed text is done."""
    piece = board.pieces[task.card]
    if not task.did or zones.name_of(piece.zone) != "minions":
        return
    if printed(board, piece, "quickstrike") and board.is_hero(piece.seat):
        board.then(Task("activate", piece.seat, piece.id, words=("attack",)))
    others = [
        p for p in board.in_play() if p is not piece and board.definition(p).kind == terms.MINION
    ]
    for trait in board.definition(piece).script.details.get("teamwork", ()):
        if any(has_trait(board, other, trait) for other in others):
            board.then(Task("activate", piece.seat, piece.id))


@handles
def end_round(board: Board, task: Task) -> None:
    state = board.state
    for piece in board.in_play():
        if printed(board, piece, "temporary") and board.is_in_play(piece):
            piles.discard(board, piece)
    if state.round == state.last_round:
        damage, threat = state.tally.get("damage", 0), state.tally.get("remove_threat", 0)
        board.end(GOLDFISH_OVER.format(n=state.round, damage=damage, threat=threat))
        return
    state.round += 1
    state.first = board.seats(state.first + 1)[0]
    board.then(Task("end_phase", words=("phase", "round")), Task("player_phase"))
