"""An enemy attacks or schemes."""

from rules.core.agenda import SeatTask, Task
from rules.core.wording import Text, listed, mention
from rules.marvel_champions.engine import (
    abilities,
    defending,
    effects,
    harm,
    piles,
    script_runner,
    triggers,
)
from rules.marvel_champions.engine.board import Board
from rules.marvel_champions.engine.decisions import Ask, Pause, ending
from rules.marvel_champions.engine.queries import icons, keyword, stat
from rules.marvel_champions.engine.state import NOBODY, Activation, Piece
from rules.marvel_champions.engine.wording import GO_ON
from rules.marvel_champions.text.script import Step

WATCHED_ZONES = ("main_scheme", "side_schemes", "environments")

MIND = Text(" Text on {cards} is left to you.", "{cards}上的文字需要你手动执行。")
ATTACKS = Text("is attacked by {card}.", "受到{card}的攻击。")
SCHEMES = Text("{card} schemes.", "{card}进行密谋。")
BOOST = Text("Boost: {card} adds {n}.", "增效：{card}增加{n}点。")
WILL_HIT = Text(
    "{card}'s attack deals {n} damage to {target}.", "{card}的攻击将对{target}造成{n}点伤害。"
)
WILL_SCHEME = Text("{card} schemes for {n} threat.{mind}", "{card}的密谋将放置{n}点威胁。{mind}")


class Activate(SeatTask, frozen=True):
    card: int
    kind: str = ""  # attack or scheme; empty leaves it to the player's form
    steps: tuple[Step, ...] = ()  # changes to this one activation
    source: int = NOBODY  # the card whose text they are

    def run(self, board: Board) -> None:
        enemy, seat = board.pieces[self.card], self.seat
        kind = self.kind or ("attack" if board.is_hero(seat) else "scheme")
        if not board.is_in_play(enemy) or harm.is_stopped(board, enemy, kind):
            return
        if kind not in board.definition(enemy).stats and kind == "scheme":
            return  # a dash: this enemy cannot scheme
        board.state.activations.append(Activation(enemy.id, seat, kind))
        if kind == "attack":
            board.say(ATTACKS, seat, card=enemy)
        else:
            board.say(SCHEMES, card=enemy)
        if self.steps:
            board.then(script_runner.Run(seat, self.source, enemy.id, steps=self.steps))
        triggers.fire(board, (f"{kind}s",), enemy, seat)
        board.then(TakeBoost(seat))
        if kind == "attack":
            board.then(defending.Defend(seat))
        board.then(FollowThrough(), EndActivation())


class FollowThrough(Task, frozen=True):
    """The rest is aimed at whoever defended, who may not be the player first attacked."""

    def run(self, board: Board) -> None:
        seat = board.state.activations[-1].seat
        board.then(FlipBoosts(seat), Brace(seat), Land(seat))


def under_way(board: Board) -> tuple[Activation, Piece]:
    activation = board.state.activations[-1]
    return activation, board.pieces[activation.enemy]


def face_down_boosts(board: Board, enemy: Piece) -> list[Piece]:
    return [piece for piece in board.on(enemy, "boosts") if piece.down]


def reminder(board: Board, enemy: Piece) -> Text | str:
    """The cards whose by-hand text may bear on this activation."""
    identity = board.identity(board.state.activations[-1].seat)
    near = [enemy, *board.on(enemy), *board.on(identity)]
    near += [card for zone in WATCHED_ZONES for card in board.cards(zone)]
    cards = [
        mention(board.shown_code(piece)) for piece in near if board.definition(piece).needs_watching
    ]
    return MIND.format(cards=listed(cards)) if cards else ""


class TakeBoost(SeatTask, frozen=True):
    def run(self, board: Board) -> None:
        _, enemy = under_way(board)
        if enemy.zone == "villain" or (
            board.is_in_play(enemy) and keyword(board, enemy, "villainous")
        ):
            effects.give_boost(board, enemy)


class FlipBoosts(SeatTask, frozen=True):
    def run(self, board: Board) -> None:
        activation, enemy = under_way(board)
        for card in face_down_boosts(board, enemy)[:1]:
            card.down = board.state.nothing_revealed = False
            n = board.definition(card).number("boost") + icons(board, "amplify")
            activation.bonus += n
            activation.boosts.append(card.id)
            board.say(BOOST, card=card, n=n)
            triggers.resolve(board, card, "boost", self.seat)
            board.then(self)


def _target(board: Board, activation: Activation) -> Piece:
    """An ally that has left play defends no longer."""
    if activation.defender != NOBODY and board.is_in_play(board.pieces[activation.defender]):
        return board.pieces[activation.defender]
    return board.identity(activation.seat)


def _strength(board: Board, activation: Activation) -> int:
    n = stat(board, board.pieces[activation.enemy], activation.kind) + activation.bonus
    if activation.defender == board.identity(activation.seat).id:
        n -= stat(board, board.identity(activation.seat), "defense")
    return max(0, n - activation.prevented)


class Brace(Pause, frozen=True):
    """A pause to see the boost and to prevent what is coming."""

    def ask(self, board: Board) -> Ask | None:
        activation, enemy = under_way(board)
        if not board.is_in_play(enemy):
            return None
        n, target = _strength(board, activation), _target(board, activation)
        is_attack = activation.kind == "attack"
        hurts = is_attack and n > 0
        timed = list(abilities.timed_options(board, self.seat, "harm", target.id)) if hurts else []
        options = abilities.reactions(board, self, timed)
        if not activation.boosts and not timed:
            return None
        mind = "" if is_attack else reminder(board, enemy)
        text = board.words(
            WILL_HIT if is_attack else WILL_SCHEME, card=enemy, n=n, target=target, mind=mind
        )
        return Ask(text, [*options, ending("go", GO_ON)], pauses=True)


class Land(SeatTask, frozen=True):
    def run(self, board: Board) -> None:
        activation, enemy = under_way(board)
        if not board.is_in_play(enemy):
            return
        n, target = _strength(board, activation), _target(board, activation)
        _discard_boosts(board, activation)
        if activation.kind == "scheme":
            harm.add_threat(board, board.first_in("main_scheme"), n)
            board.then(triggers.Announce(self.seat, ("schemed",), enemy.id))
            return
        keywords = harm.attack_keywords(board, enemy, frozenset()) | set(activation.keywords)
        identity = board.identity(self.seat)
        taken = harm.strike(board, enemy, target, n, keywords, self.seat)
        events = ["attacked"] if activation.defended else ["attacked", "undefended"]
        if taken and target is identity:
            events.append("wounded")
        board.then(triggers.Announce(self.seat, tuple(events), enemy.id))
        if activation.defended:
            board.then(triggers.Announce(self.seat, ("defended",), target.id))


def _discard_boosts(board: Board, activation: Activation) -> None:
    for card in activation.boosts:
        if board.pieces[card].zone == "boosts" and not board.pieces[card].down:
            piles.discard(board, board.pieces[card], quietly=True)


class EndActivation(Task, frozen=True):
    def run(self, board: Board) -> None:
        _discard_boosts(board, board.state.activations.pop())
