"""Counting the icons in a boost area for a card's text, and text that changes such a count."""

from rules.core.agenda import SeatTask
from rules.core.wording import Text
from rules.marvel_champions.engine.board import Board
from rules.marvel_champions.engine.decisions import Ask, Decision, option
from rules.marvel_champions.engine.definitions import Definition
from rules.marvel_champions.engine.enemies.boosts import counted, icons_of
from rules.marvel_champions.engine.handlers import carries_out, counts, follows, matches, tests
from rules.marvel_champions.engine.nouns.filters import passes
from rules.marvel_champions.engine.occurrences.enemies import BoostCounting
from rules.marvel_champions.engine.occurrences.piles import Discarding
from rules.marvel_champions.engine.scene import Scene
from rules.marvel_champions.engine.state import Piece
from rules.marvel_champions.tree.base import Node
from rules.marvel_champions.tree.enemies import boosts as nodes

WHICH_WAY = Text("{card} has {n} boost icons. Count how many?", "{card}有{n}个增效图标，计为多少？")
COUNT_AS = Text("Count {n}", "计为{n}")
COUNTED = Text("{card} counts as {n} boost icons.", "{card}的增效图标计为{n}个。")


def _note(piece: Piece) -> str:
    return f"counting of {piece.id}"


def _counting(board: Board, piece: Piece, seat: int) -> int:
    return board.cause(BoostCounting(seat=seat, target=piece.id, amount=icons_of(board, piece))).id


@follows(Discarding)
def count_at_once(board: Board, it: Discarding) -> None:
    """A number cannot wait for interrupts, so cards discarded for their icons are counted now."""
    use = board.uses.get(it.use)
    if not (
        use
        and use.caused
        and it.origin == "encounter"
        and nodes.IconsAreCounted in board.census.kinds
    ):
        return
    scene = Scene(board, use)
    is_last = it.id == use.caused[-1]
    if is_last and any(map(_asks_for_a_count, board.definition(scene.card).nodes)):
        for each in scene.this_way(Discarding):
            piece = board.pieces[each.target]
            if each.origin == "encounter" and _note(piece) not in use.noted:
                scene.note(_note(piece), _counting(board, piece, use.seat))


def _asks_for_a_count(node: Node) -> bool:
    if isinstance(node, nodes.BoostIcons):
        return node.boosts and not node.printed
    return isinstance(node, nodes.WithBoostIcons)


def _as_counted(scene: Scene, piece: Piece) -> int:
    board, counting = scene.board, scene.use.noted.get(_note(piece))
    if isinstance(counting, int) and counting in board.occurrences:
        return counted(board, counting)
    return icons_of(board, piece)


def _has_star(face: Definition) -> bool:
    return bool(face.data.get("boost_star")) or any(
        ability.timing == "boost" for ability in face.script.abilities
    )


@counts(nodes.BoostIcons)
def icons_on(scene: Scene, value: nodes.BoostIcons) -> int:
    total = 0
    for piece in scene.cards(value.of):
        face = scene.board.printed(piece)
        total += value.stars and _has_star(face)
        if value.boosts:
            total += face.number("boost") if value.printed else _as_counted(scene, piece)
    return total


@passes(nodes.WithBoostIcons)
def has_so_many(scene: Scene, word: nodes.WithBoostIcons, piece: Piece) -> bool:
    found = _as_counted(scene, piece)
    return found >= word.n if word.or_more else found == word.n


@tests(nodes.IconsNumber)
def icons_number(scene: Scene, condition: nodes.IconsNumber) -> bool:
    found, n = scene.number(condition.icons), scene.number(condition.n)
    return found == n or (condition.or_more if found > n else condition.or_less)


@matches(nodes.IconsAreCounted, BoostCounting)
def are_counted(scene: Scene, event: nodes.IconsAreCounted, it: BoostCounting) -> bool:
    return scene.fits(event.card, it.target)


@carries_out(nodes.CountOtherIcons)
def count_other(scene: Scene, effect: nodes.CountOtherIcons) -> None:
    if it := scene.this(BoostCounting):
        it.recount = _counting(scene.board, scene.cards(effect.target)[0], it.seat)
        it.cancelled = True


@carries_out(nodes.AdjustCount)
def adjust_count(scene: Scene, effect: nodes.AdjustCount) -> None:
    if it := scene.this(BoostCounting):
        scene.board.then(WhichWay(scene.actor, it.id, scene.number(effect.amount)))


class WhichWay(Decision, frozen=True):
    counting: int
    by: int

    def ask(self, board: Board) -> Ask | None:
        it = board.occurrences[self.counting]
        results = [n for n in (it.amount + self.by, it.amount - self.by) if n >= 0]
        options = [
            option(("option", str(number)), COUNT_AS.format(n=n), CountAs(self.seat, it.id, n))
            for number, n in enumerate(results, 1)
        ]
        return Ask(board.words(WHICH_WAY, card=board.pieces[it.target], n=it.amount), options)


class CountAs(SeatTask, frozen=True):
    counting: int
    amount: int

    def run(self, board: Board) -> None:
        it = board.occurrences[self.counting]
        it.amount = self.amount
        board.say(COUNTED, card=board.pieces[it.target], n=self.amount)
