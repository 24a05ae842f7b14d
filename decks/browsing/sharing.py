"""Finding public decks by what is in them."""

from collections import Counter, defaultdict
from typing import NamedTuple

from decks.browsing.library import JudgedDeck
from decks.models import Facet, SavedDeck
from rules.core.cards import Card, Pool
from rules.core.decks import Deck
from rules.core.game import Game

SAMPLE = 200  # the latest decks from which a card's usual company is counted


class Usage(NamedTuple):
    total: int
    latest: list[SavedDeck]
    beside: list[tuple[Card, int]]  # with the percentage of this card's decks that have it


def card_term(game: Game, code: str) -> str:
    return f"{game.slug}/card/{code}"


def identity_term(game: Game, key: str) -> str:
    return f"{game.slug}/identity/{key}"


def tag_term(game: Game, tag: str) -> str:
    return f"{game.slug}/tag/{tag.strip().removeprefix('#').lower()}"


def placed_term(game: Game) -> str:
    return f"{game.slug}/placed"


def cards_in(deck: Deck, pool: Pool) -> set[str]:
    """Distinct cards, whatever their printing; and any that an option names, such as a hero."""
    return {card.code for card in map(pool.get, [*dict(deck.lines()), *deck.leaders(pool)]) if card}


def terms_of(judged: JudgedDeck) -> set[str]:
    game = judged.game
    cards = {card_term(game, code) for code in cards_in(judged.file, judged.pool)}
    tags = {tag_term(game, tag) for tag in judged.saved.tags} if judged.saved else set()
    placed = {placed_term(game) for placing in judged.placings if not placing.outdated}
    return cards | tags | placed | {identity_term(game, term.key) for term in judged.identity}


def indexed_terms(decks: list[SavedDeck]) -> defaultdict[str, set[str]]:
    """The terms under which each of these decks is found now, by its id."""
    terms = defaultdict(set)
    for deck_id, term in Facet.objects.filter(deck__in=decks).values_list("deck", "term"):
        terms[deck_id].add(term)
    return terms


def index(judged: JudgedDeck) -> None:
    """Make a stored deck's facets true: those of its list if it is public, else none."""
    saved = judged.saved
    assert saved is not None
    wanted = terms_of(judged) if saved.is_public else set()
    facets = Facet.objects.filter(deck=saved)
    stored = set(facets.values_list("term", flat=True))
    if stored - wanted:
        facets.filter(term__in=stored - wanted).delete()
    Facet.objects.bulk_create(
        Facet(deck=saved, term=term, updated=saved.updated) for term in wanted - stored
    )


def usage(game: Game, pool: Pool, card: Card, *, decks: int = 6, cards: int = 8) -> Usage:
    facets = Facet.objects.filter(term=card_term(game, card.code))
    recent = facets.order_by("-updated").values("deck")[:SAMPLE]
    sample = list(SavedDeck.objects.filter(id__in=recent).values_list("id", "sections"))
    if not sample:
        return Usage(0, [], [])
    counts: Counter[str] = Counter()
    for _, sections in sample:
        for name, keys in sections.items():
            # Company is within a section: every deck has Rush Points, and that tells nothing.
            codes = {found.code for found in map(pool.get, keys) if found}
            if name == game.construction.section_for(card):
                counts.update(codes - {card.code})
    commonest = sorted(counts, key=lambda code: (-counts[code], code))[:cards]
    latest = SavedDeck.objects.filter(id__in=[deck_id for deck_id, _ in sample[:decks]])
    return Usage(
        facets.count(),
        list(latest.select_related("owner").defer("notes")),
        [(pool[code], round(100 * counts[code] / len(sample))) for code in commonest],
    )
