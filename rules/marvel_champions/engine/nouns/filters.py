"""Whether a card answers to a noun, an adjective or a qualifier."""

import operator
from collections.abc import Callable
from functools import lru_cache
from typing import Any, Final

from rules.core.views import zone_key
from rules.marvel_champions import terms
from rules.marvel_champions.engine import zones
from rules.marvel_champions.engine.board import Board
from rules.marvel_champions.engine.constants import queries
from rules.marvel_champions.engine.handlers import Register
from rules.marvel_champions.engine.nouns import titles
from rules.marvel_champions.engine.scene import Scene
from rules.marvel_champions.engine.state import NOBODY, Piece
from rules.marvel_champions.terms import plain_name
from rules.marvel_champions.tree.nouns import filters as f
from rules.marvel_champions.tree.nouns.kinds import COVERS
from rules.marvel_champions.tree.nouns.places import CommonPile

# Each takes (scene, filter). A filter needs one of the first two.
passes: Final[Register[bool]] = Register()  # (..., piece)
gathers: Final[Register[list[Piece]]] = Register()  # its cards, where they may be out of play
sifts: Final[Register[list[Piece]]] = Register()  # (..., pieces): those that pass, all at once
ranks: Final[Register[list[Piece]]] = Register()  # (..., pieces): the best of them

Sieve = Callable[[Scene, Any, list[Piece]], list[Piece]]

CONTROLLABLE: Final = COVERS["identity"] | frozenset(terms.DECK_KINDS)
FRIENDS: Final = COVERS["identity"] | {terms.ALLY}
ASPECTS: Final = frozenset(term.key for term in terms.ASPECTS)
COMPARISONS: Final = {
    "": operator.eq,
    "or_less": operator.le,
    "or_more": operator.ge,
    "less_than": operator.lt,
    "more_than": operator.gt,
}
QUALITIES: Final[dict[str, Callable[[Board, Piece], object]]] = {
    "aspect": lambda board, piece: board.definition(piece).faction in ASPECTS,
    "player": lambda board, piece: board.printed(piece).kind in CONTROLLABLE,
    "encounter": lambda board, piece: board.printed(piece).kind not in CONTROLLABLE,
    "identity-specific": lambda board, piece: board.definition(piece).faction == terms.HERO,
    "scenario-specific": titles.is_of_a_scenario,
    "friendly": lambda board, piece: board.kind(piece) in FRIENDS and controller(board, piece) >= 0,
    "unique": lambda board, piece: board.definition(piece).title,
    "ready": lambda board, piece: not piece.exhausted,
    "exhausted": lambda board, piece: piece.exhausted,
    "damaged": lambda board, piece: piece.damage,
    "faceup": lambda board, piece: not piece.down,
    "stunned": lambda board, piece: _is_under(board, piece, "stunned"),
    "confused": lambda board, piece: _is_under(board, piece, "confused"),
    "tough": lambda board, piece: piece.statuses.get("tough"),
}


def answers_to(scene: Scene, word: f.Filter, piece: Piece) -> bool:
    test = passes.get(type(word))
    return test(scene, word, piece) if test else piece in gathers[type(word)](scene, word)


def sieve_for(word: f.Filter) -> Sieve:
    """The function of (scene, word, pieces) that gives those of the cards which pass."""
    return sifts.get(type(word), _one_by_one)


def _one_by_one(scene: Scene, word: f.Filter, pieces: list[Piece]) -> list[Piece]:
    test, found = passes.get(type(word), answers_to), []
    for piece in pieces:
        if test(scene, word, piece):
            found.append(piece)
    return found


def controller(board: Board, piece: Piece) -> int:
    if board.kind(piece) not in CONTROLLABLE:
        return NOBODY
    return piece.seat if piece.seat != NOBODY or board.is_in_play(piece) else piece.owner


def _is_under(board: Board, piece: Piece, status: str) -> bool:
    held = piece.statuses.get(status, 0)
    return held > 0 and held > bool(queries.keyword(board, piece, "steady"))


@sifts(f.OfKind)
def of_kind(scene: Scene, word: f.OfKind, pieces: list[Piece]) -> list[Piece]:
    return scene.board.of_kinds(pieces, COVERS[word.noun])


@sifts(f.Titled)
def titled(scene: Scene, word: f.Titled, pieces: list[Piece]) -> list[Piece]:
    return titles.bearing(scene.board, pieces, titles.title_meant(scene, word.name))


@passes(*sifts)
def passes_alone(scene: Scene, word: f.Filter, piece: Piece) -> bool:
    return bool(sifts[type(word)](scene, word, [piece]))


@passes(f.OfSet)
def of_set(scene: Scene, word: f.OfSet, piece: Piece) -> bool:
    board, title = scene.board, titles.title_meant(scene, word.name)
    if titles.is_of_set(board, piece, title):
        return True
    # On a hero's own cards the hero's name means their set, and no ally who shares it.
    names_own_set = word.name is not None and titles.is_of_set(board, scene.card, title)
    return not names_own_set and bool(titles.bearing(board, [piece], title))


@passes(f.FromSet)
def from_set(scene: Scene, word: f.FromSet, piece: Piece) -> bool:
    return titles.is_of_set(scene.board, piece, titles.title_meant(scene, word.name))


@passes(f.WithInTitle)
def with_in_title(scene: Scene, word: f.WithInTitle, piece: Piece) -> bool:
    return plain_name(word.name.title) in scene.board.definition(piece).name


@passes(f.WithHeading)
def with_heading(scene: Scene, word: f.WithHeading, piece: Piece) -> bool:
    abilities = scene.board.script(piece).abilities
    return any(
        ability.timing == heading.timing and heading.form in ("", ability.form)
        for ability in abilities
        for heading in word.headings
    )


@passes(f.WithTrait)
def with_trait(scene: Scene, word: f.WithTrait, piece: Piece) -> bool:
    return queries.has_trait(scene.board, piece, plain_name(word.trait.word))


@passes(f.Quality)
def quality(scene: Scene, word: f.Quality, piece: Piece) -> bool:
    if test := QUALITIES.get(word.word):
        return bool(test(scene.board, piece))
    return scene.board.definition(piece).faction == word.word


@passes(f.FaceDown)
def face_down(scene: Scene, word: f.FaceDown, piece: Piece) -> bool:
    return piece.down or zones.name_of(piece.zone) in zones.FACE_DOWN


@passes(f.Other, f.OtherThan)
def other(scene: Scene, word: f.Other, piece: Piece) -> bool:
    return word.than is None or piece not in scene.cards(word.than)


@passes(f.Negated, f.Lacking)
def negated(scene: Scene, word: f.Negated, piece: Piece) -> bool:
    return not answers_to(scene, word.quality, piece)


@passes(f.Bearing)
def bearing(scene: Scene, word: f.Bearing, piece: Piece) -> bool:
    return answers_to(scene, word.quality, piece)


@passes(f.AnyOf)
def any_of(scene: Scene, word: f.AnyOf, piece: Piece) -> bool:
    return any(answers_to(scene, each, piece) for each in word.options)


@passes(f.AllOf)
def all_of(scene: Scene, word: f.AllOf, piece: Piece) -> bool:
    return all(answers_to(scene, each, piece) for each in word.words)


@passes(f.BeingInPlay)
def being_in_play(scene: Scene, word: f.BeingInPlay, piece: Piece) -> bool:
    return scene.board.is_in_play(piece)


@gathers(f.InPlace)
def cards_in(scene: Scene, word: f.InPlace) -> list[Piece]:
    """The top card first. Text that works from the hand does not count its own card there."""
    board = scene.board
    found = [
        board.pieces[card]
        for pile in scene.piles(word.place)
        for card in zones.listed(pile, board.state.zones.get(pile, []))
    ]
    if _is_play_area(word):
        found += (each for each in board.cards(zones.ATTACHED) if in_place(scene, word, each))
    if zones.name_of(scene.card.zone) == "hand":
        return [piece for piece in found if piece is not scene.card]
    return found


@lru_cache(maxsize=1024)
def _is_play_area(word: f.InPlace) -> bool:
    return any(getattr(each, "name", "") == "play area" for each in word.place.walk())


@passes(f.InPlace)
def in_place(scene: Scene, word: f.InPlace, piece: Piece) -> bool:
    """A card that has just been moved is still "from" where it was."""
    piles = scene.piles(word.place)
    if piece.zone == zones.ATTACHED and _is_play_area(word):
        host = scene.board.pieces[piece.host]
        on_identity = (
            zones.name_of(host.zone) == "identity" and zone_key(host.seat, "play") in piles
        )
        return on_identity or in_place(scene, word, host)
    if piece.zone in piles or word.word == "in":
        return piece.zone in piles
    moves = (it for it in reversed(scene.board.occurrences.values()) if it.target == piece.id)
    return next((origin for it in moves if (origin := getattr(it, "origin", ""))), "") in piles


@gathers(f.LyingAside)
def lying_aside(scene: Scene, word: f.LyingAside) -> list[Piece]:
    return cards_in(scene, f.InPlace("in", CommonPile("aside")))


@gathers(f.Among)
def among(scene: Scene, word: f.Among) -> list[Piece]:
    return scene.cards(word.cards)


@passes(f.ControlledBy)
def controlled_by(scene: Scene, word: f.ControlledBy, piece: Piece) -> bool:
    return controller(scene.board, piece) in scene.players(word.players)


@passes(f.OwnedBy)
def owned_by(scene: Scene, word: f.OwnedBy, piece: Piece) -> bool:
    owner = zones.seat_of(piece.zone) if piece.owner == NOBODY else piece.owner
    return owner in scene.players(word.players)


@passes(f.EngagedWith)
def engaged_with(scene: Scene, word: f.EngagedWith, piece: Piece) -> bool:
    return scene.board.kind(piece) == terms.MINION and piece.seat in scene.players(word.players)


@gathers(f.AttachedOn, f.LyingUnder)
def held_by(scene: Scene, word: f.AttachedOn | f.LyingUnder) -> list[Piece]:
    zone = zones.ATTACHED if isinstance(word, f.AttachedOn) else zones.TUCKED
    board, hosts = scene.board, scene.cards(word.host)
    held = [piece for host in hosts for piece in board.on(host, zone)]
    if isinstance(word, f.AttachedOn) and word.loosely:
        # An upgrade that is attached to nothing else is "on" its controller's identity.
        seats = (host.seat for host in hosts if board.kind(host) in COVERS["identity"])
        loose = (piece for seat in seats for piece in board.cards("play", seat))
        held += [piece for piece in loose if board.kind(piece) == terms.UPGRADE]
    return held


@gathers(f.HeldHere)
def held_here(scene: Scene, word: f.HeldHere) -> list[Piece]:
    return scene.board.on(scene.card) + scene.board.on(scene.card, zones.TUCKED)


@gathers(f.InFrontOf)
def in_front_of(scene: Scene, word: f.InFrontOf) -> list[Piece]:
    return [
        each for seat in scene.players(word.players) for each in scene.board.cards("dealt", seat)
    ]


@passes(f.Holding)
def holding(scene: Scene, word: f.Holding, piece: Piece) -> bool:
    return any(scene.fits(word.held, each.id) for each in scene.board.on(piece))


@passes(f.WithStatus)
def with_status(scene: Scene, word: f.WithStatus, piece: Piece) -> bool:
    return bool(piece.statuses.get(word.status) if word.status else any(piece.statuses.values()))


@passes(f.WithKeyword)
def with_keyword(scene: Scene, word: f.WithKeyword, piece: Piece) -> bool:
    return bool(queries.keyword(scene.board, piece, word.word))


@passes(f.WithResource)
def with_resource(scene: Scene, word: f.WithResource, piece: Piece) -> bool:
    return any(each in word.resources for each in scene.board.definition(piece).resources)


@passes(f.SharingWith)
def sharing_with(scene: Scene, word: f.SharingWith, piece: Piece) -> bool:
    board, others = scene.board, scene.cards(word.other)
    if word.what == "title":
        return any(board.definition(each).name == board.definition(piece).name for each in others)
    return any(queries.traits(board, piece) & queries.traits(board, each) for each in others)


def measured(board: Board, measure: f.Measure, piece: Piece) -> int:
    face = board.definition(piece)
    match measure.key:
        case "damage" | "threat":
            return int(getattr(piece, measure.key))
        case "counters":
            return piece.counters.get(measure.counter, 0)
        case "traits":
            return len(queries.traits(board, piece))
        case "resources":
            return len(face.resources)
        case key if measure.printed or key == "cost":
            return queries.printed_stat(board, piece, key)
        case "remaining" | "health":  # a character "has" only the hit points that are left
            return queries.hit_points(board, piece)
    return queries.stat(board, piece, measure.key)


@passes(f.Measuring)
def measuring(scene: Scene, word: f.Measuring, piece: Piece) -> bool:
    if word.measure.key == "cost" and "cost" not in scene.board.definition(piece).stats:
        return False
    found = measured(scene.board, word.measure, piece)
    return bool(COMPARISONS[word.bound](found, scene.number(word.value)))


@passes(f.Combined)
def is_within_total(scene: Scene, word: f.Combined, piece: Piece) -> bool:
    return word.bound != "or_less" or adds_up(scene, word, [piece])


def adds_up(scene: Scene, word: f.Combined, pieces: list[Piece]) -> bool:
    total = sum(measured(scene.board, word.measure, piece) for piece in pieces)
    return bool(COMPARISONS[word.bound](total, scene.number(word.value)))


@passes(f.ComparedWith)
def compared_with(scene: Scene, word: f.ComparedWith, piece: Piece) -> bool:
    found = measured(scene.board, word.measure, piece)
    others = (measured(scene.board, word.measure, each) for each in scene.cards(word.other))
    return any(COMPARISONS[word.bound](found, other) for other in others)


@ranks(f.Superlative)
def superlative(scene: Scene, word: f.Superlative, pieces: list[Piece]) -> list[Piece]:
    if word.measure.key == "cost":
        pieces = [
            piece for piece in pieces if "cost" in scene.board.definition(piece).stats
        ] or pieces
    scores = [measured(scene.board, word.measure, piece) for piece in pieces]
    best = (max if word.highest else min)(scores, default=0)
    return [piece for piece, score in zip(pieces, scores, strict=True) if score == best]


@ranks(f.Outermost)
def outermost(scene: Scene, word: f.Outermost, pieces: list[Piece]) -> list[Piece]:
    return pieces[-1:] if word.end == "bottommost" else pieces[:1]
