"""A card as the API and `longbox search --json` give it."""

from typing import Annotated, Any

from msgspec import Meta, Struct
from msgspec.structs import asdict, replace

from cards import relations
from cards.drawing.wording import text_of
from cards.glossary import terms_of
from cards.images.files import full_url, thumbnail_url
from cards.search.finding import Hit
from longbox.web.language import say
from longbox.web.vocabulary import in_readers_terms
from rules.core.cards import Card, CardText, Face, Pool, Printing
from rules.core.game import Game
from rules.core.markup import plain
from rules.core.vocabulary import Term
from rules.core.wording import EN, ZH


class Words(Struct, kw_only=True, omit_defaults=True):
    name: str
    subname: str = ""
    text: str
    traits: tuple[str, ...]
    origin: Annotated[str, Meta(description="official, community, machine, literal or user")]


class Side(Words, kw_only=True):
    code: str
    type: str
    stats: dict[str, Any]


class PrintingAnswer(Struct, kw_only=True, omit_defaults=True):
    code: str
    key: Annotated[str, Meta(description="How a deck file names exactly this printing.")]
    set: str
    rarity: str
    art_tier: int
    foil: bool
    environment: str = ""
    image: str = ""
    thumbnail: str = ""


class CardAnswer(Side, kw_only=True):
    printings: list[PrintingAnswer]
    faces: list[Side]
    automated: bool
    practice: bool


class TermAnswer(Struct):
    key: str
    names: dict[str, str]
    aliases: tuple[str, ...]
    meaning: str


class CardDetail(CardAnswer, kw_only=True):
    """Everything on the card's page."""

    texts: dict[str, Words]
    literal: str
    manual: str | None
    notices: list[str]
    reworded: list[str]  # the words that it plays from, where those are not its print
    tags: dict[str, tuple[str, ...]]
    glossary: list[TermAnswer]
    picks: list[str]
    picked_by: list[str]


def card_answer(game: Game, hit: Hit, language: str, one_printing: bool = False) -> CardAnswer:
    """What a search gives for each card, or with `one_printing` for each printing."""
    card = hit.card
    printings = [hit.printing] if one_printing else [p for p in card.printings if p.quantity]
    front = replace(_side(card, language), code=hit.printing.code if one_printing else card.code)
    return CardAnswer(
        **asdict(front),
        printings=[printing_answer(game, printing) for printing in printings],
        faces=[_side(face, language) for face in card.faces],
        automated=not card.reading.manual,
        practice=card.practice,
    )


def card_detail(game: Game, pool: Pool, card: Card, language: str) -> CardDetail:
    reading = card.reading
    return CardDetail(
        **asdict(card_answer(game, Hit(card, Printing(card.code, "")), language)),
        texts={code: _words(text) for code, text in card.texts.items()},
        literal=in_readers_terms(reading.literal),
        manual=say(reading.manual) or None,
        notices=[say(notice) for notice in reading.notices],
        reworded=[each.words for each in reading.reworded],
        tags=reading.tags,
        glossary=[term_answer(term) for term in terms_of(game, card)],
        picks=[other.code for other in relations.picks(game, pool, card)],
        picked_by=[other.code for other in relations.picked_by(game, pool, card)],
    )


def printing_answer(game: Game, printing: Printing) -> PrintingAnswer:
    return PrintingAnswer(
        code=printing.code,
        key=printing.key,
        set=printing.set,
        rarity=printing.rarity,
        art_tier=next((r.art_tier for r in game.rarities if r.code == printing.rarity), 0),
        foil=printing.foil,
        environment=printing.environment,
        image=printing.image and full_url(printing.image),
        thumbnail=printing.image and thumbnail_url(printing.image),
    )


def term_answer(term: Term) -> TermAnswer:
    names = {EN: term.label.for_reader(EN), ZH: term.label.zh}
    return TermAnswer(term.key, names, term.aliases, say(term.meaning))


def _side(side: Card | Face, language: str) -> Side:
    words = asdict(_words(text_of(side, language)))
    return Side(**words, code=side.code, type=side.kind, stats=side.stats)


def _words(text: CardText) -> Words:
    return Words(
        name=plain(text.name),
        subname=text.subname,
        text=plain(text.text),
        traits=text.traits,
        origin=text.origin,
    )
