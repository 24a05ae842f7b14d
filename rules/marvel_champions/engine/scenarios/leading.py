"""Which of several villains is active, which main scheme leads, and what belongs to whom."""

from rules.core.wording import Text
from rules.marvel_champions.counter_names import counter_name
from rules.marvel_champions.engine.board import Board
from rules.marvel_champions.engine.constants.in_force import in_force
from rules.marvel_champions.engine.constants.queries import hit_points
from rules.marvel_champions.engine.handlers import (
    carries_out,
    enforces,
    finds_cards,
    matches,
    tests,
)
from rules.marvel_champions.engine.nouns.filters import ranks
from rules.marvel_champions.engine.occurrences.scenarios import Vacancy
from rules.marvel_champions.engine.scenarios import own_decks
from rules.marvel_champions.engine.scenarios.active_villain import make_active, next_villain
from rules.marvel_champions.engine.scene import Scene
from rules.marvel_champions.engine.state import NOBODY, Piece
from rules.marvel_champions.tree.scenarios.several import (
    BelongsTo,
    BySchemeThreat,
    IsActive,
    IsLeadingScheme,
    MoveMarker,
    OwnEncounterDecks,
    SchemeOf,
    VillainIsMissing,
    VillainOf,
    WentUntriggered,
)

MARKED = Text("The {name} counter is now on {card}.", "{name}指示物现在位于{card}上。")


def is_in_question(board: Board) -> bool:
    """Whether there could be anything to `settle` before the cards in play change."""
    has_several = len(board.pile("villain")) > 1 or len(board.pile("main_scheme")) > 1
    return has_several or board.state.active_villain != NOBODY


@enforces(IsActive, IsLeadingScheme)
def settle(board: Board) -> None:
    state = board.state
    if IsLeadingScheme in board.census.kinds and len(row := board.pile("main_scheme")) > 1:
        for scene, leads in in_force(board, IsLeadingScheme):
            meant = {piece.id for piece in scene.cards(leads.scheme)}
            row.sort(key=lambda card: card not in meant)
    if len(board.pile("villain")) > 1 and not state.has_areas:
        for scene, rule in list(in_force(board, IsActive)):
            for villain in scene.cards(rule.villain)[:1]:
                make_active(board, villain)
    elif state.active_villain == NOBODY:
        return
    if state.active_villain not in board.pile("villain"):
        if heir := next_villain(board):
            make_active(board, heir)
        else:
            state.active_villain = NOBODY
    elif any(in_force(board, OwnEncounterDecks)):
        own_decks.take_up(board, board.pieces[state.active_villain])


@enforces(BelongsTo)
def _pairs(board: Board) -> list[tuple[Piece, Piece]]:
    """Each scheme that is a villain's own, with that villain."""
    rules = in_force(board, BelongsTo)
    return [(scene.card, each) for scene, rule in rules for each in scene.cards(rule.villain)]


@finds_cards(SchemeOf)
def scheme_of(scene: Scene, phrase: SchemeOf) -> list[Piece]:
    villains = scene.cards(phrase.villain)
    return [scheme for scheme, villain in _pairs(scene.board) if villain in villains]


@finds_cards(VillainOf)
def villain_of(scene: Scene, phrase: VillainOf) -> list[Piece]:
    schemes = scene.cards(phrase.scheme)
    return [villain for scheme, villain in _pairs(scene.board) if scheme in schemes]


@carries_out(MoveMarker)
def move_marker(scene: Scene, effect: MoveMarker) -> None:
    board, name = scene.board, effect.counter.name
    for piece in board.in_play():
        piece.counters.pop(name, None)
    holder = scene.cards(effect.target)[0]
    holder.counters[name] = 1
    board.say(MARKED, name=counter_name(name), card=holder)
    settle(board)


@ranks(BySchemeThreat)
def by_scheme_threat(scene: Scene, word: BySchemeThreat, pieces: list[Piece]) -> list[Piece]:
    """A villain who is just being defeated is passed over."""
    standing = [piece for piece in pieces if hit_points(scene.board, piece)]
    threat = {v: scheme.threat for scheme, v in _pairs(scene.board) if v in standing}
    best = (max if word.word in ("most", "highest") else min)(threat.values(), default=0)
    return [piece for piece in pieces if threat.get(piece) == best]


@matches(VillainIsMissing, Vacancy)
def is_missing(scene: Scene, event: VillainIsMissing, it: Vacancy) -> bool:
    return not scene.board.pile("villain")


@tests(WentUntriggered)
def went_untriggered(scene: Scene, condition: WentUntriggered) -> bool:
    cards = {piece.id for piece in scene.cards(condition.card)}
    later = (use for use in scene.board.uses.values() if use.id > scene.use.id)
    return not any(use.card in cards and use.timing == "response" and use.caused for use in later)
