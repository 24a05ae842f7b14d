"""Asks which cards or which player a phrase is to mean, and binds it to the answer."""

from functools import lru_cache, partial

from msgspec.structs import replace

from rules.core.wording import Text
from rules.marvel_champions.engine import zones
from rules.marvel_champions.engine.board import Board
from rules.marvel_champions.engine.decisions import Ask, Decision, ending, on_card
from rules.marvel_champions.engine.nouns.filters import adds_up
from rules.marvel_champions.engine.nouns.prompting import in_words
from rules.marvel_champions.engine.scene import Scene
from rules.marvel_champions.engine.state import Piece
from rules.marvel_champions.engine.wording import DISCARD, DONE
from rules.marvel_champions.tree.base import Cards, Effect, Players
from rules.marvel_champions.tree.nouns.cards import Choose, Described
from rules.marvel_champions.tree.nouns.filters import Combined, Ranking

SPARE_PILES = ("aside", "nemesis", "deck", "encounter")

WHICH_CARD = Text("{card}: {what}. Choose a card.", "{card}：{what}。请选择一张牌。")
WHICH_PLAYER = Text("{card}: {what}. Choose a player.", "{card}：{what}。请选择一位玩家。")
JUST_CHOOSE = Text("{card}: {what}.", "{card}：{what}。")
THIS_CARD = Text("Choose", "选择")
THIS_PLAYER = Text("This player", "这位玩家")


def wanted(scene: Scene, phrase: Cards, available: int) -> tuple[int, int]:
    """The fewest and the most cards that it calls for."""
    if not isinstance(phrase, Described):
        return 1, 1
    if phrase.quantity == "each":
        return available, available
    if phrase.quantity == "any number of":
        return phrase.at_least_one, available
    count = scene.number(phrase.count) if phrase.count else 1
    return phrase.at_least_one if phrase.quantity == "up to" else count, count


def pick(scene: Scene, phrase: Cards, among: list[Piece], effect: Effect) -> None:
    """Bind the phrase to as many of these as it calls for, planning a question if there is one."""
    board = scene.board
    least, most = wanted(scene, phrase, len(among))
    if isinstance(phrase, Described) and phrase.random:
        left = among[:]
        among = [left.pop(left.index(board.at_random(left))) for _ in among[:most]]
        least = len(among)
    different = isinstance(phrase, Described) and phrase.different
    if least == most and not different and _are_spare_copies(among):
        among = among[:least]
    total = total_of(phrase)
    if len(among) <= least and not different:
        _settle(scene, phrase.binding, tuple(piece.id for piece in among), least)
        return
    # In the order of their numbers, so that a deck's order is not given away.
    hidden = any(zones.name_of(piece.zone) in zones.FACE_DOWN for piece in among)
    ordered = sorted(among, key=lambda piece: (piece.code, piece.id)) if hidden else among
    cards = tuple(piece.id for piece in ordered)
    seat = _chooser(scene, phrase)
    question = PickCards(seat, scene.use.id, effect, phrase.binding, cards, least, most)
    board.then(replace(question, different=different, total=total))


@lru_cache(maxsize=4096)
def total_of(phrase: Cards) -> Combined | None:
    words = phrase.qualifiers if isinstance(phrase, Described) else ()
    return next((word for word in words if isinstance(word, Combined)), None)


def _are_spare_copies(pieces: list[Piece]) -> bool:
    alike = {(piece.code, piece.face, piece.zone) for piece in pieces}
    return len(alike) == 1 and zones.name_of(pieces[0].zone) in SPARE_PILES


def pick_player(scene: Scene, phrase: Players, among: list[int], effect: Effect) -> None:
    if len(among) > 1:
        scene.board.then(
            PickPlayer(scene.actor, scene.use.id, effect, phrase.binding, tuple(among))
        )
    else:
        scene.bind(phrase.binding, *among)


def _chooser(scene: Scene, phrase: Cards) -> int:
    """The first player settles a tie on an encounter card, unless it is in a player's hand."""
    board = scene.board
    is_tie = isinstance(phrase, Described) and any(isinstance(w, Ranking) for w in phrase.filters)
    if is_tie and board.printed(scene.card).is_encounter:
        zone_names = {zones.name_of(piece.zone) for piece in scene.candidates(phrase)}
        return scene.actor if "hand" in zone_names else board.seats()[0]
    return scene.actor


def _settle(scene: Scene, binding: str, cards: tuple[int, ...], least: int) -> None:
    scene.bind(binding, *cards)
    if len(cards) < least:
        scene.fall_short()


def _question(scene: Scene, effect: Effect, text: Text) -> Text:
    text = JUST_CHOOSE if isinstance(effect, Choose) else text
    return scene.board.words(text, card=scene.card, what=in_words(scene, effect))


class PickCards(Decision, frozen=True):
    use: int
    effect: Effect
    binding: str
    among: tuple[int, ...]
    least: int
    most: int
    different: bool = False
    total: Combined | None = None
    picked: tuple[int, ...] = ()

    def ask(self, board: Board) -> Ask | None:
        scene, left = Scene(board, board.uses[self.use], self.seat), self._left(board)
        picked, total = [board.pieces[card] for card in self.picked], self.total
        if total and total.bound == "or_less":
            left = [piece for piece in left if adds_up(scene, total, [*picked, piece])]
        if not left or len(self.picked) >= self.most:
            _settle(scene, self.binding, self.picked, self.least)
            return None
        in_hand = all(zones.name_of(piece.zone) == "hand" for piece in left)
        discards = in_hand and getattr(self.effect, "DISCARDS", False)
        verb, label = ("discard", DISCARD) if discards else ("choose", THIS_CARD)
        options = [
            on_card(verb, piece.id, label, replace(self, picked=(*self.picked, piece.id)))
            for piece in left
        ]
        if len(picked) >= self.least and (not total or adds_up(scene, total, picked)):
            options.append(ending("done", DONE, replace(self, most=0)))
        shown = [piece.id for piece in left if self._needs_showing(board, piece)]
        text = partial(_question, scene, self.effect, WHICH_CARD)
        return Ask(text, options, scene.card.id, shown, self.picked, cancellable=not shown)

    def forfeit(self, board: Board) -> None:
        _settle(Scene(board, board.uses[self.use]), self.binding, (), 1)

    def _left(self, board: Board) -> list[Piece]:
        left = [board.pieces[card] for card in self.among if card not in self.picked]
        if not self.different:
            return left
        # Copies in play are different cards, but elsewhere the word means different titles.
        taken = {board.printed(board.pieces[card]).name for card in self.picked}
        return [p for p in left if board.is_in_play(p) or board.printed(p).name not in taken]

    def _needs_showing(self, board: Board, piece: Piece) -> bool:
        in_own_hand = zones.name_of(piece.zone) == "hand" and piece.seat == self.seat
        return not (board.is_in_play(piece) or in_own_hand or piece.down)


class PickPlayer(Decision, frozen=True):
    use: int
    effect: Effect
    binding: str
    among: tuple[int, ...]

    def ask(self, board: Board) -> Ask | None:
        scene = Scene(board, board.uses[self.use], self.seat)
        among = [seat for seat in self.among if not board.is_out(seat)]
        if len(among) <= 1:
            scene.bind(self.binding, *among)
            return None
        options = [
            on_card("choose", board.identity(seat).id, THIS_PLAYER, replace(self, among=(seat,)))
            for seat in among
        ]
        text = partial(_question, scene, self.effect, WHICH_PLAYER)
        return Ask(text, options, scene.card.id, cancellable=True)
