"""Searching piles for a card, and finding one wherever it is."""

from typing import Final

from msgspec.structs import replace

from rules.core.wording import Text
from rules.marvel_champions.engine import zones
from rules.marvel_champions.engine.board import Board
from rules.marvel_champions.engine.decisions import Ask, Decision, ending, on_card
from rules.marvel_champions.engine.handlers import carries_out
from rules.marvel_champions.engine.nouns.cards import fitting
from rules.marvel_champions.engine.nouns.filters import passes
from rules.marvel_champions.engine.scene import Scene, scene_for
from rules.marvel_champions.engine.state import NOBODY, Piece
from rules.marvel_champions.tree.base import Cards, Place
from rules.marvel_champions.tree.nouns.pronouns import Pronoun
from rules.marvel_champions.tree.piles.decks import Find, Search, UnlikeFound

SEARCH = Text("{card}: choose the card that you find.", "{card}：选择你要找的牌。")
TAKE = Text("Take", "选取")
NOT_FOUND = Text("{card} finds nothing.", "{card}没有找到符合条件的牌。")
FIND_NOTHING = Text("Find nothing", "不选取")

BEYOND_FINDING: Final = ("dealt", "boosts", "victory", "removed")
FOUND: Final = "found"  # among a use's bindings: all that its searches have taken


def _name_of(sought: Cards) -> str:
    """In "search for him" it is the earlier phrase that comes to mean the card."""
    return sought.refers_to if isinstance(sought, Pronoun) else sought.binding


def found_nothing(scene: Scene, sought: Cards) -> None:
    scene.board.say(NOT_FOUND, card=scene.card)
    scene.bind(_name_of(sought))
    scene.fall_short()


def one_of_each(pieces: list[Piece]) -> list[Piece]:
    """Copies in one pile are one choice, and their order says nothing about the pile's."""
    by_kind = {(p.code, p.zone): p for p in sorted(pieces, key=lambda piece: -piece.id)}
    return [by_kind[key] for key in sorted(by_kind)]


def _fitting(scene: Scene, sought: Cards, pieces: list[Piece]) -> tuple[int, ...]:
    if isinstance(sought, Pronoun) and sought.otherwise:
        sought = sought.otherwise
    return tuple(piece.id for piece in one_of_each(fitting(scene, sought, pieces)))


@passes(UnlikeFound)
def is_unlike_found(scene: Scene, word: UnlikeFound, piece: Piece) -> bool:
    board = scene.board
    earlier = board.pieces_at(scene.use.bound.get(FOUND, ()))
    return all(board.printed(each).name != board.printed(piece).name for each in earlier)


@carries_out(Search)
def search(scene: Scene, effect: Search) -> None:
    board = scene.board
    if isinstance(effect.among, Place):
        piles = scene.piles(effect.among)
        pieces = [board.pieces[card] for pile in piles for card in board.state.zones.get(pile, ())]
        # What is attached lies in the play area of whoever controls it.
        areas = {zones.seat_of(pile) for pile in piles if zones.name_of(pile) == "play"}
        pieces += [each for each in board.cards(zones.ATTACHED) if each.seat in areas]
    else:
        pieces = scene.cards(effect.among)
        piles = list(dict.fromkeys(piece.zone for piece in pieces))
    _choose(scene, effect.sought, _fitting(scene, effect.sought, pieces), piles)


@carries_out(Find)
def find(scene: Scene, effect: Find) -> None:
    """No deck is searched for a card that is in sight."""
    board = scene.board
    pieces = [each for each in board.pieces if zones.name_of(each.zone) not in BEYOND_FINDING]
    # Another player's copy of a hero's own card is not the one that is meant.
    owner = scene.card.owner
    pieces = [each for each in pieces if owner == NOBODY or each.owner in (owner, NOBODY)]
    found = [board.pieces[card] for card in _fitting(scene, effect.sought, pieces)]
    if len({each.code for each in found}) == 1:
        found = [min(found, key=lambda each: zones.name_of(each.zone) in zones.FACE_DOWN)]
    _choose(scene, effect.sought, tuple(each.id for each in found), [each.zone for each in found])


def _choose(scene: Scene, sought: Cards, found: tuple[int, ...], piles: list[str]) -> None:
    for pile in dict.fromkeys(piles):
        if zones.name_of(pile) in zones.FACE_DOWN:
            scene.board.shuffle(pile)
    scene.board.then(ChooseFound(scene.actor, scene.use.id, sought, found))


class ChooseFound(Decision, frozen=True):
    use: int
    sought: Cards
    found: tuple[int, ...]

    def ask(self, board: Board) -> Ask | None:
        scene, found = scene_for(board, self), [board.pieces[card] for card in self.found]
        is_players = scene.card.owner != NOBODY  # who cares from which pile a copy is taken
        if len({(piece.code, is_players and piece.zone) for piece in found}) > 1:
            options = [on_card("choose", p.id, TAKE, replace(self, found=(p.id,))) for p in found]
            if is_players:
                options.append(ending("pass", FIND_NOTHING, replace(self, found=())))
            shown = [piece.id for piece in found if zones.name_of(piece.zone) != "hand"]
            return Ask(board.wording(SEARCH, card=scene.card), options, scene.card.id, shown)
        if found:
            scene.bind(_name_of(self.sought), found[0].id)
            scene.bind(FOUND, *scene.use.bound.get(FOUND, ()), found[0].id)
            scene.use.done += 1
        else:
            found_nothing(scene, self.sought)
        return None
