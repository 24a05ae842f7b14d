"""Steps that act on hands and decks rather than on one card."""

from msgspec.structs import replace

from rules.core.wording import Text
from rules.marvel_champions.engine import harm, piles, zones
from rules.marvel_champions.engine.board import Board
from rules.marvel_champions.engine.decisions import Ask, ending, on_card
from rules.marvel_champions.engine.forms import change_form, other_forms
from rules.marvel_champions.engine.frames import Frame, effect, onward
from rules.marvel_champions.engine.queries import count, fits, hit_points
from rules.marvel_champions.engine.state import NOBODY, Piece
from rules.marvel_champions.engine.wording import DISCARD
from rules.marvel_champions.text.script import Step

DISCARD_FROM_HAND = Text("{card}: discard {n} from your hand.", "{card}：弃{n}张手牌。")
SPREAD = Text("{card}: assign {n} indirect damage.", "{card}：分配{n}点间接伤害。")
ONE_HERE = Text("1 damage here", "在此分配1点伤害")
SEARCH = Text("{card}: choose the card that you find.", "{card}：选择你要找的牌。")
TAKE = Text("Take", "选取")
NOT_FOUND = Text("{card} finds nothing.", "{card}没有找到符合条件的牌。")
FIND_NOTHING = Text("Find nothing", "不选取")


@effect
def nothing(board: Board, frame: Frame, step: Step) -> Ask | None:
    return onward(board, frame)


@effect
def draw(board: Board, frame: Frame, step: Step) -> Ask | None:
    piles.draw(board, frame.seat, count(board, step.amount, frame))
    return onward(board, frame)


@effect
def discard_hand(board: Board, frame: Frame, step: Step) -> Ask | None:
    """The amount may be one of resource icons."""

    def worth(pieces: list[Piece]) -> int:
        return sum(len(board.definition(piece).resources) if step.words else 1 for piece in pieces)

    wanted = count(board, step.amount, frame)
    hand = [piece for piece in board.cards("hand", frame.seat) if worth([piece])]
    chosen = [piece for piece in hand if piece.id in frame.chosen]
    if worth(hand) > wanted > worth(chosen):
        options = [
            on_card("discard", p.id, DISCARD, replace(frame, chosen=(*frame.chosen, p.id)))
            for p in hand
            if p not in chosen
        ]
        text = board.words(DISCARD_FROM_HAND, card=board.pieces[frame.card], n=wanted)
        return Ask(text, options, frame.card, picked=[p.id for p in chosen], cancellable=True)
    gone = chosen if worth(hand) > wanted else hand
    for piece in gone:
        piles.discard(board, piece)
    return onward(board, frame, did=bool(gone), discarded=tuple(piece.id for piece in gone))


@effect
def discard_random(board: Board, frame: Frame, step: Step) -> Ask | None:
    n = min(count(board, step.amount, frame), len(board.pile("hand", frame.seat)))
    for _ in range(n):
        piles.discard(board, board.at_random(board.cards("hand", frame.seat)))
    return onward(board, frame, did=n > 0)


@effect
def mill(board: Board, frame: Frame, step: Step) -> Ask | None:
    gone: list[int] = []
    for _ in range(count(board, step.amount, frame)):
        piece, more = piles.discard_top(board, zones.key_for(frame.seat, step.words[0]))
        gone += [piece.id] if piece else []
        if not more:
            break
    return onward(
        board, frame, did=bool(gone), discarded=tuple(gone), it=gone[-1] if gone else NOBODY
    )


@effect
def dig(board: Board, frame: Frame, step: Step) -> Ask | None:
    """Discard from a deck until a card of some kind turns up, or the deck ends."""
    more = True
    while more and step.target:
        piece, more = piles.discard_top(board, zones.key_for(frame.seat, step.words[0]))
        if piece and fits(board, piece, step.target, frame):
            return onward(board, frame, it=piece.id, did=True)
    return _found_nothing(board, frame)


def _found_nothing(board: Board, frame: Frame) -> Ask | None:
    board.say(NOT_FOUND, card=board.pieces[frame.card])
    return onward(board, frame, it=NOBODY, did=False)


def _searched(board: Board, frame: Frame, step: Step) -> list[Piece]:
    names = (*step.words, "allies") if "play" in step.words else step.words
    piles_seen = (board.state.zones.get(zones.key_for(frame.seat, name), []) for name in names)
    cards = [board.pieces[card] for pile in piles_seen for card in pile[-step.amount.n :]]
    return [piece for piece in cards if step.target and fits(board, piece, step.target, frame)]


def one_of_each(pieces: list[Piece]) -> list[Piece]:
    """Copies in one pile are one choice, and their order says nothing about the pile's."""
    by_kind = {(p.code, p.zone): p for p in sorted(pieces, key=lambda piece: -piece.id)}
    return [by_kind[key] for key in sorted(by_kind)]


@effect
def search(board: Board, frame: Frame, step: Step) -> Ask | None:
    found = one_of_each(_searched(board, frame, step))
    if not frame.chosen and len({piece.code for piece in found}) > 1:
        options = [on_card("choose", p.id, TAKE, replace(frame, chosen=(p.id,))) for p in found]
        if board.pieces[frame.card].owner != NOBODY:
            options.append(ending("pass", FIND_NOTHING, replace(frame, chosen=(NOBODY,))))
        hidden = [piece.id for piece in found if not piece.zone.endswith("hand")]
        return Ask(board.words(SEARCH, card=board.pieces[frame.card]), options, frame.card, hidden)
    found = [piece for piece in found if not frame.chosen or piece.id in frame.chosen]
    for name in step.words:
        if name in zones.FACE_DOWN:
            board.shuffle(zones.key_for(frame.seat, name))
    if not found:
        return _found_nothing(board, frame)
    return onward(board, frame, *step.steps, it=found[0].id, did=True)


@effect
def indirect(board: Board, frame: Frame, step: Step) -> Ask | None:
    """`frame.chosen` gathers one id for each point. No character gets more than would defeat it."""
    n, identity = count(board, step.amount, frame), board.identity(frame.seat)
    friends = [identity, *board.cards("allies", frame.seat)]
    share = {piece.id: frame.chosen.count(piece.id) for piece in friends}
    room = [piece for piece in friends if share[piece.id] < hit_points(board, piece)]
    if len(frame.chosen) < n and room:
        options = [
            on_card("choose", p.id, ONE_HERE, replace(frame, chosen=(*frame.chosen, p.id)))
            for p in room
        ]
        text = board.words(SPREAD, card=board.pieces[frame.card], n=n - len(frame.chosen))
        return Ask(text, options, frame.card, cancellable=True)
    for piece in reversed(friends):
        harm.damage(board, piece, share[piece.id])
    return onward(board, frame)


@effect
def form(board: Board, frame: Frame, step: Step) -> Ask | None:
    identity = board.identity(frame.seat)
    faces = board.definitions[identity.code]
    wanted = [face for face in other_forms(board, frame.seat) if faces[face].kind in step.words]
    if wanted and board.kind(identity) not in step.words:
        change_form(board, frame.seat, wanted[0])
    return onward(board, frame)


@effect
def shuffle(board: Board, frame: Frame, step: Step) -> Ask | None:
    board.shuffle(zones.key_for(frame.seat, step.words[0]))
    return onward(board, frame)


@effect
def permanents(board: Board, frame: Frame, step: Step) -> Ask | None:
    """Setup has put a hero's own permanent upgrades into play; the text may turn them over."""
    own = [
        piece
        for piece in board.cards("play", frame.seat)
        if board.definition(piece).permanent and board.definition(piece).faction == "hero"
    ]
    for piece in own:
        piece.down = step.words == ("down",)
    board.changed()
    return onward(board, frame, it=own[-1].id if own else NOBODY)


@effect
def discount(board: Board, frame: Frame, step: Step) -> Ask | None:
    for seat in board.seats() if step.words else [frame.seat]:
        board.state.players[seat].discounts.append(step)
    return onward(board, frame)
