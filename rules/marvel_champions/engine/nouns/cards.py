"""Every card that a phrase could mean."""

from functools import lru_cache

from msgspec import Struct

from rules.marvel_champions.engine import zones
from rules.marvel_champions.engine.handlers import describes, finds_cards, prepares, supports
from rules.marvel_champions.engine.nouns import titles
from rules.marvel_champions.engine.nouns.filters import (
    Sieve,
    answers_to,
    gathers,
    held_here,
    passes,
    ranks,
    sieve_for,
)
from rules.marvel_champions.engine.occurrences.piles import Discarding
from rules.marvel_champions.engine.scenarios import areas, several
from rules.marvel_champions.engine.scene import Scene
from rules.marvel_champions.engine.state import NOBODY, Piece
from rules.marvel_champions.tree.base import Cards, Itself
from rules.marvel_champions.tree.nouns.cards import (
    Attached,
    Described,
    EndOfPile,
    Identity,
    OneOf,
    These,
    TheVillain,
    Together,
)
from rules.marvel_champions.tree.nouns.filters import (
    Combined,
    Filter,
    HeldHere,
    OfKind,
    Ranking,
    Titled,
)
from rules.marvel_champions.tree.nouns.kinds import COVERS
from rules.marvel_champions.tree.nouns.places import PlayersPile
from rules.marvel_champions.tree.nouns.pronouns import Implied, Pronoun
from rules.marvel_champions.tree.piles.decks import DoneThisWay

HOST = "host"
THE_MAIN_SCHEME = ("the", (OfKind("main scheme"),))


@finds_cards(Itself)
def itself(scene: Scene, phrase: Itself) -> list[Piece]:
    return [scene.card]


@describes(Itself)
def is_itself(scene: Scene, phrase: Itself, piece: Piece) -> bool:
    return piece is scene.card


@finds_cards(These)
def these(scene: Scene, phrase: These) -> list[Piece]:
    return scene.board.pieces_at(phrase.cards)


@finds_cards(Implied)
def implied(scene: Scene, phrase: Implied) -> list[Piece]:
    return []


@describes(Implied)
def is_implied(scene: Scene, phrase: Implied, piece: Piece) -> bool:
    return True


@finds_cards(Pronoun)
def pronoun(scene: Scene, phrase: Pronoun) -> list[Piece]:
    if (meant := scene.use.bound.get(phrase.refers_to)) is not None:
        return scene.board.pieces_at(meant)
    return scene.candidates(phrase.otherwise) if phrase.otherwise else []


@finds_cards(Identity)
def identity(scene: Scene, phrase: Identity) -> list[Piece]:
    board, found = scene.board, []
    for seat in scene.players(phrase.players):
        found += board.cards("identity", seat)[:1]
    return board.of_kinds(found, COVERS[phrase.form or "identity"])


@describes(Identity)
def is_identity(scene: Scene, phrase: Identity, piece: Piece) -> bool:
    is_in_form = scene.board.kind(piece) in COVERS[phrase.form or "identity"]
    return is_in_form and scene.fits_player(phrase.players, piece.seat)


@finds_cards(TheVillain)
def the_villain(scene: Scene, phrase: TheVillain) -> list[Piece]:
    board = scene.board
    villains = board.cards("villain")
    return board.active_among(within_reach(scene, villains)) if villains[1:] else villains


@describes(TheVillain)
def is_the_villain(scene: Scene, phrase: TheVillain, piece: Piece) -> bool:
    """A stage that has just been defeated still is."""
    if scene.board.kind(piece) not in COVERS["villain"]:
        return False
    return piece.id not in scene.board.pile("villain") or piece in villains_to_pick(scene, phrase)


def villains_to_pick(scene: Scene, phrase: TheVillain) -> list[Piece]:
    """Of several, a player's ability may often be aimed at any."""
    villains = within_reach(scene, scene.board.cards("villain"))
    if phrase.active or len(villains) < 2:
        return the_villain(scene, phrase)
    return [each for each in several.villains_meant(scene) if each in villains] or villains[:1]


def schemes_unasked(scene: Scene, phrase: Described) -> list[Piece] | None:
    """What "the main scheme" means among several, unless a player is to pick one."""
    board = scene.board
    if len(board.pile("main_scheme")) < 2 or not _words_of(phrase).is_main_scheme:
        return None
    is_alone = len(within_reach(scene, board.cards("main_scheme"))) < 2
    return None if is_alone else several.main_schemes_meant(scene)


@prepares(Attached)
def remember_host(scene: Scene, phrase: Attached) -> None:
    """It keeps its meaning when the attachment is discarded along the way."""
    if scene.card.host != NOBODY:
        scene.bind(HOST, scene.card.host)


@finds_cards(Attached)
def attached(scene: Scene, phrase: Attached) -> list[Piece]:
    board, card = scene.board, scene.card
    hosts = (card.host,) if card.zone == zones.ATTACHED else scene.use.bound.get(HOST)
    found = [board.pieces[host] for host in hosts] if hosts else board.on(card)
    return [piece for piece in found if answers_to(scene, phrase.noun, piece)]


@finds_cards(EndOfPile)
def end_of_pile(scene: Scene, phrase: EndOfPile) -> list[Piece]:
    board, count = scene.board, scene.number(phrase.count) if phrase.count else 1
    step = -1 if phrase.end == "top" else 1
    piles = (board.state.zones.get(pile, []) for pile in scene.piles(phrase.place))
    return [board.pieces[card] for pile in piles for card in pile[::step][:count]]


@finds_cards(Together, OneOf)
def listed(scene: Scene, phrase: Together | OneOf) -> list[Piece]:
    return list(
        {piece.id: piece for each in phrase.phrases for piece in scene.cards(each)}.values()
    )


@describes(Together, OneOf)
def is_listed(scene: Scene, phrase: Together | OneOf, piece: Piece) -> bool:
    return any(scene.fits(each, piece.id) for each in phrase.phrases)


class Words(Struct, frozen=True, gc=False):
    """A description's words, by the part that each plays."""

    tests: list[tuple[Sieve, Filter]]
    rankings: list[Ranking]
    source: Filter | None  # the test that also says where the cards are
    title: Titled | None  # if the phrase is one
    is_main_scheme: bool  # "the main scheme", and no more


@lru_cache(maxsize=4096)
def _words_of(phrase: Described) -> Words:
    words = phrase.filters
    sieve = _sieve_as_discarded if any(isinstance(w, DoneThisWay) for w in words) else sieve_for
    return Words(
        [(sieve(word), word) for word in words if not isinstance(word, Ranking)],
        [word for word in words if isinstance(word, Ranking)],
        next((word for word in reversed(words) if type(word) in gathers), None),
        phrase.noun if isinstance(phrase.noun, Titled) and phrase.is_title else None,
        (phrase.quantity, words) == THE_MAIN_SCHEME,
    )


def _sieve_as_discarded(word: Filter) -> Sieve:
    return _of_kind_as_discarded if isinstance(word, OfKind) else sieve_for(word)


def _of_kind_as_discarded(scene: Scene, word: OfKind, pieces: list[Piece]) -> list[Piece]:
    """A card that was discarded this way counts as the kind that it had in play."""
    was = {it.target: it.acted_as for it in scene.this_way(Discarding)}
    return [p for p in pieces if (was.get(p.id) or scene.board.kind(p)) in COVERS[word.noun]]


@finds_cards(Described)
def described(scene: Scene, phrase: Described) -> list[Piece]:
    """Text sees only the cards in play, unless it says where else to look."""
    words = _words_of(phrase)
    if words.is_main_scheme and (schemes := schemes_unasked(scene, phrase)) is not None:
        return schemes
    if (source := words.source) is not None:
        return _sifted(scene, words, gathers[type(source)](scene, source), source)
    found = _sifted(scene, words, within_reach(scene, scene.board.in_play()))
    if found or not words.title or phrase.adjectives or phrase.qualifiers:
        return found
    taken = held_here(scene, HeldHere())  # by this card
    return taken and _sifted(scene, words, taken)


@describes(Described)
def is_described(scene: Scene, phrase: Described, piece: Piece) -> bool:
    words = _words_of(phrase)
    if words.rankings:
        return piece in described(scene, phrase)
    return bool(_sifted(scene, words, within_reach(scene, [piece])))


def fitting(scene: Scene, phrase: Cards, pieces: list[Piece]) -> list[Piece]:
    """Those for which `Scene.fits`. What "it" means stays as it was."""
    bound = scene.use.bound
    if isinstance(phrase, Described) and not _words_of(phrase).rankings:
        found = matching(scene, phrase, within_reach(scene, pieces))
    else:
        found = [piece for piece in pieces if scene.fits(phrase, piece.id)]
    scene.use.bound = bound
    return found


def source_of(phrase: Cards) -> Filter | None:
    """The word that says where its cards are."""
    return _words_of(phrase).source if isinstance(phrase, Described) else None


def matching(scene: Scene, phrase: Described, pieces: list[Piece]) -> list[Piece]:
    return _sifted(scene, _words_of(phrase), pieces)


def _sifted(
    scene: Scene, words: Words, pieces: list[Piece], gathered_by: Filter | None = None
) -> list[Piece]:
    """Cards that were gathered by one of the words are not asked about that again."""
    for sieve, word in words.tests:
        if word is not gathered_by and not (pieces := sieve(scene, word, pieces)):
            return []
    if words.title:
        title, namesakes, pieces = titles.title_meant(scene, words.title.name), pieces, []
        for piece in namesakes:
            if titles.is_nearest_namesake(scene, piece, title):
                pieces.append(piece)
    for ranking in words.rankings:
        pieces = ranks[type(ranking)](scene, ranking, pieces)
    return pieces


def within_reach(scene: Scene, pieces: list[Piece]) -> list[Piece]:
    """Where the game has several areas, text sees only its own and what belongs to none."""
    board = scene.board
    if not board.state.has_areas:
        return pieces
    own = areas.area_of(board, scene.card) if board.is_in_play(scene.card) else 0
    return areas.within(board, own or areas.area_at(board, scene.seat), pieces)


@supports(Described)
def can_find(phrase: Described, kind: str) -> bool:
    if phrase.quantity != "any number of" and any(isinstance(w, Combined) for w in phrase.filters):
        return False
    if phrase.different and phrase.quantity == "each":
        return False  # only cards that are picked are told apart
    piles = (node for node in phrase.walk() if isinstance(node, PlayersPile))
    if phrase.quantity == "a" and any(getattr(p.whose, "quantity", "") == "each" for p in piles):
        return False  # one card from each of them
    words = (node for node in phrase.walk() if isinstance(node, Filter))
    return all(any(type(word) in each for each in (passes, gathers, ranks)) for word in words)


@supports(Pronoun)
def is_resolved(phrase: Pronoun, kind: str) -> bool:
    return bool(phrase.refers_to)
