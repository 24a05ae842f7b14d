"""Steps that act on hands, decks and the activation under way rather than on one card."""

from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from rules.core.views import zone_key
from rules.core.wording import Text
from rules.marvel_champions.engine import effects, harm, piles, zones
from rules.marvel_champions.engine.board import Ask, Board, ending, option
from rules.marvel_champions.engine.forms import change_form, other_forms
from rules.marvel_champions.engine.queries import count, fits, hit_points
from rules.marvel_champions.engine.state import NOBODY, Piece, Task
from rules.marvel_champions.library import library
from rules.marvel_champions.terms import MINION, SIDE_SCHEME
from rules.marvel_champions.text.phrases import plain_name
from rules.marvel_champions.text.script import BY_HAND, Step

FrameEffect = Callable[[Board, Task, Step], Ask | None]
FRAME_EFFECTS: dict[str, FrameEffect] = {}

DISCARD_FROM_HAND = Text("{card}: discard {n} from your hand.", "{card}：弃{n}张手牌。")
DISCARD = Text("Discard", "弃置")
SPREAD = Text("{card}: assign {n} indirect damage.", "{card}：分配{n}点间接伤害。")
ONE_HERE = Text("1 damage here", "在此分配1点伤害")
SEARCH = Text("{card}: choose the card that you find.", "{card}：选择你要找的牌。")
TAKE = Text("Take", "选取")
FIND_NOTHING = Text("Find nothing", "不选取")
SURGES = Text("{card} surges.", "{card}触发涌现。")
CANCELLED = Text("{card}'s When Revealed text is cancelled.", "{card}的揭示时效果被取消。")
PREVENTED = Text("Damage from this attack is prevented.", "本次攻击的伤害被防止。")


def effect(function: FrameEffect) -> FrameEffect:
    FRAME_EFFECTS[function.__name__] = function
    return function


def onward(board: Board, frame: Task, *first: Step, **changes: Any) -> Ask | None:
    """Finish a step: plan the rest of its frame, after `first`. There is nothing to ask."""
    board.then(replace(frame, steps=(*first, *frame.steps[1:]), words=(), **changes))
    return None


def _key(frame: Task, pile: str) -> str:
    return pile if pile in zones.SHARED_ZONES else zone_key(frame.seat, pile)


@effect
def nothing(board: Board, frame: Task, step: Step) -> Ask | None:
    return onward(board, frame)


@effect
def draw(board: Board, frame: Task, step: Step) -> Ask | None:
    piles.draw(board, frame.seat, count(board, step.amount, frame))
    return onward(board, frame)


@effect
def discard_hand(board: Board, frame: Task, step: Step) -> Ask | None:
    """`frame.words` gathers the cards chosen."""
    hand, wanted = board.cards("hand", frame.seat), count(board, step.amount, frame)
    chosen = [piece for piece in hand if str(piece.id) in frame.words]
    if len(hand) > wanted > len(chosen):
        options = [
            option(
                ("discard", p.id),
                DISCARD,
                replace(frame, words=(*frame.words, str(p.id))),
                card=p.id,
            )
            for p in hand
            if p not in chosen
        ]
        text = board.words(DISCARD_FROM_HAND, card=board.pieces[frame.card], n=wanted)
        return Ask(text, options, frame.card, picked=[p.id for p in chosen], cancellable=True)
    gone = chosen if len(hand) > wanted else hand
    for piece in gone:
        piles.discard(board, piece)
    return onward(board, frame, did=bool(gone), ids=tuple(piece.id for piece in gone))


@effect
def discard_random(board: Board, frame: Task, step: Step) -> Ask | None:
    n = min(count(board, step.amount, frame), len(board.pile("hand", frame.seat)))
    for _ in range(n):
        piles.discard(board, board.at_random(board.cards("hand", frame.seat)))
    return onward(board, frame, did=n > 0)


@effect
def mill(board: Board, frame: Task, step: Step) -> Ask | None:
    gone: list[int] = []
    for _ in range(count(board, step.amount, frame)):
        piece, more = piles.discard_top(board, _key(frame, step.words[0]))
        gone += [piece.id] if piece else []
        if not more:
            break
    return onward(board, frame, did=bool(gone), ids=tuple(gone), it=gone[-1] if gone else NOBODY)


@effect
def dig(board: Board, frame: Task, step: Step) -> Ask | None:
    """Discard from a deck until a card of some kind turns up, or the deck ends."""
    more = True
    while more and step.target:
        piece, more = piles.discard_top(board, _key(frame, step.words[0]))
        if piece and fits(board, piece, step.target, frame):
            return onward(board, frame, it=piece.id, did=True)
    return onward(board, frame, it=NOBODY, did=False)


def _searched(board: Board, frame: Task, step: Step) -> list[Piece]:
    names = [*step.words, *["allies"] * ("play" in step.words)]
    piles_seen = (board.state.zones.get(_key(frame, name), []) for name in names)
    cards = [board.pieces[card] for pile in piles_seen for card in pile[-step.amount.n :]]
    return [piece for piece in cards if step.target and fits(board, piece, step.target, frame)]


def one_of_each(pieces: list[Piece]) -> list[Piece]:
    """Copies in one pile are one choice, and their order says nothing about the pile's."""
    by_kind = {(p.code, p.zone): p for p in sorted(pieces, key=lambda piece: -piece.id)}
    return [by_kind[key] for key in sorted(by_kind)]


@effect
def search(board: Board, frame: Task, step: Step) -> Ask | None:
    """`frame.words` holds the answer."""
    found = one_of_each(_searched(board, frame, step))
    if not frame.words and len({piece.code for piece in found}) > 1:
        options = [
            option(("choose", p.id), TAKE, replace(frame, words=(str(p.id),)), card=p.id)
            for p in found
        ]
        if board.pieces[frame.card].owner != NOBODY:
            options.append(ending("pass", FIND_NOTHING, replace(frame, words=("none",))))
        hidden = [piece.id for piece in found if not piece.zone.endswith("hand")]
        return Ask(board.words(SEARCH, card=board.pieces[frame.card]), options, frame.card, hidden)
    found = [piece for piece in found if not frame.words or str(piece.id) in frame.words]
    for name in step.words:
        if name in zones.FACE_DOWN:
            board.shuffle(_key(frame, name))
    if not found:
        return onward(board, frame, it=NOBODY, did=False)
    return onward(board, frame, *step.steps, it=found[0].id, did=True)


@effect
def indirect(board: Board, frame: Task, step: Step) -> Ask | None:
    """`frame.words` gathers one id for each point. No character gets more than would defeat it."""
    n, identity = count(board, step.amount, frame), board.identity(frame.seat)
    friends = [identity, *board.cards("allies", frame.seat)]
    share = {piece.id: frame.words.count(str(piece.id)) for piece in friends}
    room = [piece for piece in friends if share[piece.id] < hit_points(board, piece)]
    if len(frame.words) < n and room:
        options = [
            option(
                ("choose", p.id),
                ONE_HERE,
                replace(frame, words=(*frame.words, str(p.id))),
                card=p.id,
            )
            for p in room
        ]
        text = board.words(SPREAD, card=board.pieces[frame.card], n=n - len(frame.words))
        return Ask(text, options, frame.card, cancellable=True)
    for piece in reversed(friends):
        harm.damage(board, piece, share[piece.id])
    return onward(board, frame)


@effect
def form(board: Board, frame: Task, step: Step) -> Ask | None:
    identity = board.identity(frame.seat)
    faces = board.specs[identity.code]
    wanted = [face for face in other_forms(board, frame.seat) if faces[face].kind in step.words]
    if wanted and board.spec(identity).kind not in step.words:
        change_form(board, frame.seat, wanted[0])
    return onward(board, frame)


@effect
def surge(board: Board, frame: Task, step: Step) -> Ask | None:
    board.say(SURGES, card=board.pieces[frame.card])
    piles.surge(board, frame.seat)
    return onward(board, frame)


@effect
def deal(board: Board, frame: Task, step: Step) -> Ask | None:
    for _ in range(count(board, step.amount, frame)):
        piles.deal(board, frame.seat)
    return onward(board, frame)


@effect
def reveal_top(board: Board, frame: Task, step: Step) -> Ask | None:
    if step.words == ("special",) and not board.state.special_deck:
        return onward(board, frame, BY_HAND)  # a deck that the players built themselves
    if piece := piles.top(board, step.words[0]):
        board.then(Task("reveal", frame.seat, piece.id))
    return onward(board, frame)


@effect
def build_deck(board: Board, frame: Task, step: Step) -> Ask | None:
    """A scenario's own deck: one set, or every card of one kind with a discard pile of its own."""

    def belongs(piece: Piece) -> bool:
        if step.target:
            return fits(board, piece, step.target, frame)
        return plain_name(library(board.pool).group_name(board.spec(piece).group).en) in step.words

    if not (members := list(filter(belongs, board.cards("encounter")))):
        return onward(board, frame, BY_HAND)
    piles.shuffle_into(board, "special", members)
    first = board.spec(members[0])
    board.state.special_deck = first.kind if step.target else first.group
    if step.target:
        for piece in board.pieces:
            if piece.owner == NOBODY and fits(board, piece, step.target, frame):
                piece.home = "special_discard"
    return onward(board, frame)


@effect
def shuffle(board: Board, frame: Task, step: Step) -> Ask | None:
    board.shuffle(_key(frame, step.words[0]))
    return onward(board, frame)


@effect
def recycle(board: Board, frame: Task, step: Step) -> Ask | None:
    piles.shuffle_into(board, "encounter", board.cards("encounter_discard"))
    return onward(board, frame)


@effect
def tuck_random(board: Board, frame: Task, step: Step) -> Ask | None:
    waiting = [
        p for p in board.cards("aside") if step.target and fits(board, p, step.target, frame)
    ]
    if waiting:
        effects.tuck(board, frame, step, board.at_random(waiting))
    return onward(board, frame)


@effect
def permanents(board: Board, frame: Task, step: Step) -> Ask | None:
    """Setup has put a hero's own permanent upgrades into play; the text may turn them over."""
    own = [
        piece
        for piece in board.cards("play", frame.seat)
        if board.spec(piece).permanent and board.spec(piece).faction == "hero"
    ]
    for piece in own:
        piece.down = step.words == ("down",)
    board.changed()
    return onward(board, frame, it=own[-1].id if own else NOBODY)


@effect
def nemesis(board: Board, frame: Task, step: Step) -> Ask | None:
    """Reveal the nemesis minion and its scheme; the rest of the set joins the encounter deck."""
    waiting = board.cards("nemesis", frame.seat)
    minions = [piece for piece in waiting if board.spec(piece).kind == MINION]
    minion = max(minions, key=lambda piece: _is_nemesis(board, piece), default=None)
    scheme = next((piece for piece in waiting if board.spec(piece).kind == SIDE_SCHEME), None)
    enemies = {board.spec(piece).name for piece in board.in_play() if piece.owner == NOBODY}
    comes = minion is not None and board.spec(minion).name not in enemies
    rest = [piece for piece in waiting if piece is not minion and piece is not scheme]
    piles.shuffle_into(board, "encounter", rest)
    for piece in (minion if comes else None, scheme):
        if piece:
            board.then(Task("reveal", frame.seat, piece.id))
    return onward(board, frame, *[Step("surge")] * (not comes))


def _is_nemesis(board: Board, piece: Piece) -> tuple[bool, int]:
    spec = board.spec(piece)
    return spec.title is not None, spec.number("health")


@effect
def cancel(board: Board, frame: Task, step: Step) -> Ask | None:
    board.pieces[frame.it].cancelled = True
    board.say(CANCELLED, card=board.pieces[frame.it])
    return onward(board, frame)


@effect
def discount(board: Board, frame: Task, step: Step) -> Ask | None:
    board.state.players[frame.seat].discounts.append(step)
    return onward(board, frame)


@effect
def attack_gains(board: Board, frame: Task, step: Step) -> Ask | None:
    for under_way in board.state.activations[-1:]:
        under_way.keywords.extend(step.words)
    return onward(board, frame)


@effect
def attack_bonus(board: Board, frame: Task, step: Step) -> Ask | None:
    for under_way in board.state.activations[-1:]:
        if under_way.kind in step.words:
            under_way.bonus += count(board, step.amount, frame)
    return onward(board, frame)


@effect
def prevent(board: Board, frame: Task, step: Step) -> Ask | None:
    for under_way in board.state.activations[-1:]:
        under_way.prevented += step.amount.n
        board.say(PREVENTED)
    return onward(board, frame)
