"""Steps that are aimed at a card. Each says whether it had any effect."""

from collections.abc import Callable

from rules.core.views import zone_key
from rules.core.wording import Text
from rules.marvel_champions.engine import (
    abilities,
    activations,
    entering,
    harm,
    piles,
    revealing,
    zones,
)
from rules.marvel_champions.engine.board import Board
from rules.marvel_champions.engine.frames import Frame
from rules.marvel_champions.engine.queries import bonus, count, counter_meant, keyword, select, stat
from rules.marvel_champions.engine.state import NOBODY, Modifier, Piece
from rules.marvel_champions.engine.wording import keyword_name
from rules.marvel_champions.terms import ALLY, MINION, VILLAIN
from rules.marvel_champions.text.script import Step

AimedEffect = Callable[[Board, Frame, Step, Piece], bool]
AIMED_EFFECTS: dict[str, AimedEffect] = {}

ATTACKS = Text("attacks {target} with {card}.", "用{card}攻击{target}。")
THWARTS = Text("thwarts {target} with {card}.", "用{card}化解{target}。")
READIED = Text("{card} is readied.", "{card}被重整。")
CHANGED = Text("{card}: {what} {n:+}.", "{card}：{what}{n:+}。")
REMOVED = Text("{card} is removed from the game.", "{card}被移出游戏。")
STRUCK = Text("{card} is used up for the rest of the campaign.", "{card}在本次战役中已用尽。")
TO_HAND = Text("takes {card} into hand.", "将{card}加入手牌。")
SHUFFLED_IN = Text("{card} is shuffled into its deck.", "{card}被洗入牌库。")
TUCKED = Text("{card} is placed under {host}.", "{card}被置于{host}之下。")
BOOSTED = Text("{card} is given a face-down boost card.", "{card}获得一张背面朝上的增效牌。")


def aimed(function: AimedEffect) -> AimedEffect:
    AIMED_EFFECTS[function.__name__] = function
    return function


@aimed
def aim(board: Board, frame: Frame, step: Step, piece: Piece) -> bool:
    return True


@aimed
def damage(board: Board, frame: Frame, step: Step, piece: Piece) -> bool:
    n, source = count(board, step.amount, frame), board.pieces[frame.card]
    is_enemy = board.kind(piece) in (VILLAIN, MINION)
    if not (is_enemy and frame.ability and "attack" in frame.ability.labels):
        return bool(harm.damage(board, piece, n, harm.cause(board, source, frame.seat)))
    attacker = abilities.actor(board, source, frame.seat)
    board.say(ATTACKS, frame.seat, card=attacker, target=piece)
    printed = {w for w in harm.ATTACK_KEYWORDS if w in board.script(source).keywords}
    keywords = harm.attack_keywords(board, attacker, board.definition(source).traits)
    keywords |= {*printed, *step.words}
    return bool(harm.strike(board, attacker, piece, n, keywords, frame.seat))


@aimed
def remove_threat(board: Board, frame: Frame, step: Step, piece: Piece) -> bool:
    n, source = count(board, step.amount, frame), board.pieces[frame.card]
    if not (frame.ability and "thwart" in frame.ability.labels):
        return harm.remove_threat(board, piece, n, harm.cause(board, source, frame.seat))
    who = abilities.actor(board, source, frame.seat)
    if frame.ability.timing == "basic" and keyword(board, piece, "assault"):
        n = stat(board, who, "attack")
    elif frame.ability.timing == "basic" and bonus(board, piece, "either_power"):
        n = max(n, stat(board, who, "attack"))
    board.say(THWARTS, frame.seat, card=who, target=piece)
    return harm.remove_threat(board, piece, n, harm.cause(board, who, frame.seat))


@aimed
def heal(board: Board, frame: Frame, step: Step, piece: Piece) -> bool:
    return harm.heal(board, piece, count(board, step.amount, frame))


@aimed
def add_threat(board: Board, frame: Frame, step: Step, piece: Piece) -> bool:
    return harm.add_threat(board, piece, count(board, step.amount, frame))


@aimed
def status(board: Board, frame: Frame, step: Step, piece: Piece) -> bool:
    return harm.give_status(board, piece, step.words[0])


@aimed
def ready(board: Board, frame: Frame, step: Step, piece: Piece) -> bool:
    piece.exhausted = False
    board.say(READIED, card=piece)
    return True


@aimed
def exhaust(board: Board, frame: Frame, step: Step, piece: Piece) -> bool:
    piece.exhausted = board.is_in_play(piece)
    return True


@aimed
def modify(board: Board, frame: Frame, step: Step, piece: Piece) -> bool:
    add_modifier(
        board, piece, Modifier(step.words[0], count(board, step.amount, frame), step.words[1])
    )
    return True


@aimed
def expire(board: Board, frame: Frame, step: Step, piece: Piece) -> bool:
    piece.modifiers.append(Modifier("expires", 1, step.words[0]))
    return True


def add_modifier(board: Board, piece: Piece, new: Modifier) -> None:
    if board.is_in_play(piece):
        piece.modifiers.append(new)
        board.say(CHANGED, card=piece, what=keyword_name(new.key), n=new.amount)
        board.then(entering.CheckLimits())


@aimed
def add_counter(board: Board, frame: Frame, step: Step, piece: Piece) -> bool:
    name = counter_meant(board, piece, step.words[0])
    harm.add_counters(board, piece, name, count(board, step.amount, frame))
    return True


@aimed
def remove_counter(board: Board, frame: Frame, step: Step, piece: Piece) -> bool:
    name = counter_meant(board, piece, step.words[0])
    harm.add_counters(board, piece, name, -count(board, step.amount, frame))
    return True


@aimed
def discard(board: Board, frame: Frame, step: Step, piece: Piece) -> bool:
    if piece.zone != piece.home:
        piles.discard(board, piece)
    return True


@aimed
def remove(board: Board, frame: Frame, step: Step, piece: Piece) -> bool:
    piles.move(board, piece, "removed")
    board.say(REMOVED, card=piece)
    return True


@aimed
def strike(board: Board, frame: Frame, step: Step, piece: Piece) -> bool:
    board.state.players[frame.seat].struck.append(board.definition(piece).code)
    piles.move(board, piece, "removed")
    board.say(STRUCK, card=piece)
    return True


@aimed
def to_hand(board: Board, frame: Frame, step: Step, piece: Piece) -> bool:
    piles.to_hand(board, piece, frame.seat)
    board.say(TO_HAND, piece.owner, card=piece)
    return True


@aimed
def to_deck(board: Board, frame: Frame, step: Step, piece: Piece) -> bool:
    board.say(SHUFFLED_IN, card=piece)
    deck = "encounter" if piece.owner == NOBODY else zone_key(piece.owner, "deck")
    piles.shuffle_into(board, deck, [piece])
    return True


@aimed
def set_aside(board: Board, frame: Frame, step: Step, piece: Piece) -> bool:
    """A scenario's allies wait face down, since they are drawn at random."""
    owner = None if piece.owner == NOBODY else piece.owner
    hidden = owner is None and board.kind(piece) == ALLY
    piles.move(board, piece, zone_key(owner, "aside"), down=hidden)
    return True


@aimed
def tuck(board: Board, frame: Frame, step: Step, piece: Piece) -> bool:
    host = board.pieces[frame.card]
    if fits := piece is not host and board.is_in_play(host):
        piles.move(board, piece, zones.TUCKED, host.id, down=step.words != ("up",))
        board.say(TUCKED, card=piece, host=host)
    return fits


@aimed
def release(board: Board, frame: Frame, step: Step, piece: Piece) -> bool:
    held = board.on(piece, zones.TUCKED)
    return sum(to_hand(board, frame, step, captive) for captive in held) > 0


@aimed
def put(board: Board, frame: Frame, step: Step, piece: Piece) -> bool:
    board.state.paid = ()  # nothing was paid for this one
    board.then(entering.Enter(board.state.first if step.words else frame.seat, piece.id))
    if not board.is_in_play(piece):
        board.then(revealing.MinionArrives(piece.id))
    return True


@aimed
def attach(board: Board, frame: Frame, step: Step, piece: Piece) -> bool:
    hosts = [host for to in step.steps if to.target for host in select(board, to.target, frame)]
    if not hosts:
        return False
    if board.is_in_play(piece):
        entering.attach(board, piece, hosts[0], frame.seat)
    else:
        board.then(entering.Enter(frame.seat, piece.id, "attached", hosts[0].id))
    return True


@aimed
def reveal(board: Board, frame: Frame, step: Step, piece: Piece) -> bool:
    board.then(revealing.Reveal(frame.seat, piece.id))
    return True


@aimed
def activate(board: Board, frame: Frame, step: Step, piece: Piece) -> bool:
    """`words`: the kind of activation, if the text says, and "hero" if only heroes are attacked."""
    if "hero" in step.words and not board.is_hero(frame.seat):
        return False
    board.then(activations.Activate(frame.seat, piece.id, step.words[0], step.steps, frame.card))
    return True


@aimed
def boost(board: Board, frame: Frame, step: Step, piece: Piece) -> bool:
    return sum(give_boost(board, piece) for _ in range(count(board, step.amount, frame))) > 0


def give_boost(board: Board, enemy: Piece) -> bool:
    if card := piles.top(board, "encounter"):
        piles.move(board, card, "boosts", enemy.id, down=True)
        board.say(BOOSTED, card=enemy)
    return card is not None
