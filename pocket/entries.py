"""Each thing in the reader, drawn, with the keys by which it is found. All text is escaped here."""

from collections.abc import Iterator
from html import escape
from typing import Literal, NamedTuple
from urllib.parse import quote

from django.template.defaultfilters import linebreaksbr
from django.utils.translation import gettext as _

from cards.catalogue import has_real_cards
from cards.drawing.frames import frame_of
from cards.drawing.markup import inline_html, to_html
from cards.drawing.parts import kind_of
from cards.drawing.tiles import stats_html
from cards.drawing.wording import languages_of, text_of
from cards.images.files import thumbnail_url
from cards.models import Origin
from cards.search.folding import HAN
from cards.search.keys import card_names, name_keys, word_keys
from cards.search.names import numbers
from decks.browsing.library import JudgedDeck
from longbox.web.language import BOTH, say
from rules.core.cards import Card, CardText, Face, Pool
from rules.core.game import Game
from rules.core.markup import plain
from rules.core.vocabulary import Term
from rules.core.wording import EN, ZH
from rulings import drawing
from rulings.finding import keys_of
from rulings.ruling import Ruling


class Entry(NamedTuple):
    kind: Literal["card", "term", "ruling", "deck"]
    html: str
    names: str  # keys, with spaces between. A match here comes before one among the `words`
    words: str
    art: str = ""


def card_entries(game: Game, pool: Pool) -> Iterator[Entry]:
    is_synced = has_real_cards(pool)
    for card in sorted(pool, key=lambda card: is_synced and card.practice):
        texts = [text for side in card.sides for text in _texts(side)]
        words = word_keys(game, *(w for text in texts for w in (*text.traits, plain(text.text))))
        image = next((printing.image for printing in card.printings if printing.image), "")
        faces = "".join(_face(game, card, side) for side in card.sides)
        html = f'<article class="frame-{frame_of(game, card)[0]}">{faces}</article>'
        art = image and thumbnail_url(image)
        yield Entry("card", html, " ".join(card_names(card)), " ".join(words), art)


def term_entry(game: Game, term: Term) -> Entry:
    called = dict.fromkeys([*term.label, game.synonyms.printed(term.label.en), *term.aliases])
    names = " · ".join(called)
    meaning = term.meaning or ()
    said = (term.meaning.for_reader(one) for one in languages_of(BOTH)) if term.meaning else ()
    html = f"<article><h2>{escape(names)}</h2>{''.join(map(_paragraph, said))}</article>"
    keys = name_keys(*called)
    return Entry("term", html, " ".join(keys), " ".join(word_keys(game, *meaning)))


def ruling_entry(game: Game, ruling: Ruling, pool: Pool) -> Entry:
    languages = languages_of(BOTH)[: len(set(ruling.answer))]
    versions = "".join(
        f'<p lang="{version.language}"><b>{version.question}</b> {linebreaksbr(version.answer)}</p>'
        for version in (drawing.version(ruling, one, pool, one, _search_for) for one in languages)
    )
    made = _("machine-made wording") if ruling.machine_made else ""
    credit = " · ".join(filter(None, [str(ruling.authority.label), say(ruling.source), made]))
    html = f"<article>{versions}<small>{escape(credit)}</small></article>"
    return Entry("ruling", html, "", keys_of(ruling, game, pool))


def deck_entry(judged: JudgedDeck) -> Entry:
    deck, pool = judged.file, judged.pool
    named = dict.fromkeys(deck.leaders(pool), 1)
    lists, held = [_lines(named, pool)], [*named]
    for section in judged.game.construction.sections:
        if cards := deck.sections.get(section.key):
            heading = f"<h3>{escape(say(section.label))} ({deck.size(section.key)})</h3>"
            lists.append(heading + _lines(cards, pool))
            held += cards
    html = f"<details><summary>{escape(judged.name)}</summary>{''.join(lists)}</details>"
    tags = judged.saved.tags if judged.saved else []
    words = word_keys(judged.game, *tags, *map(_number, held))
    return Entry("deck", html, " ".join(name_keys(judged.name)), " ".join(words))


def _texts(side: Card | Face) -> list[CardText]:
    """Where one language stands in for the other, it is given once."""
    return list(dict.fromkeys(text_of(side, one) for one in languages_of(BOTH)))


def _face(game: Game, card: Card, side: Card | Face) -> str:
    backs = {face.code for face in card.faces}
    codes = [code for code in numbers(card) if code not in backs] if side is card else [side.code]
    facts = [*codes, kind_of(game, side), _("unofficial") if card.practice else ""]
    head = f"<small>{escape(' · '.join(filter(None, facts)))}</small>{stats_html(game, side)}"
    return f"{head}<div>{''.join(_version(game, text) for text in _texts(side))}</div>"


def _version(game: Game, text: CardText) -> str:
    language = ZH if HAN.search(text.text or text.name) else EN
    is_official = text.origin == Origin.OFFICIAL
    origin = "" if is_official else str(dict(Origin.choices).get(text.origin, text.origin))
    notes = " · ".join(filter(None, [text.subname, " / ".join(text.traits), origin]))
    return (
        f'<section lang="{language}"><h2>{inline_html(game, text.name)}</h2>'
        f"<small>{escape(notes)}</small>{to_html(game, text.text)}</section>"
    )


def _lines(cards: dict[str, int], pool: Pool) -> str:
    def line(key: str, copies: int) -> str:
        name = drawing.link(pool, key, BOTH, _search_for) if key in pool else ""
        return f"<li>{copies} <code>{escape(_number(key))}</code> {name}</li>"

    return f"<ul>{''.join(line(*entry) for entry in sorted(cards.items()) if entry[1])}</ul>"


def _paragraph(words: str) -> str:
    return f"<p>{escape(words)}</p>"


def _number(key: str) -> str:
    return key.partition("@")[0]


def _search_for(key: str) -> str:
    return f"#{quote(_number(key))}"
