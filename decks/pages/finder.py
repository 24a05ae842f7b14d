"""The builder's search: its option form, its filter chips and its results."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from django.core.paginator import Paginator
from django.http import HttpRequest
from django.utils.translation import pgettext_lazy

from cards.catalogue import has_real_cards
from cards.drawing.frames import color_of
from cards.drawing.wording import name_of, spoken
from cards.search.finding import search
from decks.browsing.library import JudgedDeck
from decks.browsing.sharing import cards_in
from decks.collection.stock import Stock
from decks.judging import restrictions
from decks.judging.charts import KIND, cost_stat, rank, stat_named, term_for, values_of
from decks.pages.listing import ORDER_COOKIE
from longbox.web.language import card_language, in_both_languages, interface_language
from rules.core.cards import Card, Pool
from rules.core.vocabulary import Setting, Term
from rules.core.wording import Refusal, Text, same

PAGE = 24
MOST_CHIPS = 12  # in one group


class Chip(NamedTuple):
    query: str
    term: Term
    color: str


class Option(NamedTuple):
    setting: Setting
    value: Any
    choices: list[tuple[Term, bool]]


def results_context(request: HttpRequest, judged: JudgedDeck) -> dict[str, Any]:
    game, pool, given = judged.game, judged.pool, request.GET
    language, show = card_language(request), given.getlist("show")
    offered = _offers(judged)
    # A deck of practice cards goes on being offered them after the real ones arrive.
    practising = any(pool[code].practice for code in cards_in(judged.file, pool))
    practising |= any(each.is_practice for each in judged.restrictions.values())
    practice = practising or "practice" in show
    context: dict[str, Any] = {"game": game, "pool": pool, "card_language": language}
    context |= {"stock": Stock(request.user, game), "ref": judged.ref}
    if "page" not in given:
        context |= {
            "options": [*_options(judged), *_restriction_options(judged)],
            "chips": _chips(judged, offered),
            "chosen": given.getlist("chip"),
            "show": show,
            "compact": request.COOKIES.get(ORDER_COOKIE.format("compact")) == "true",
            "can_add_practice": has_real_cards(pool) and not practising,
            "is_narrowed": not all(map(offered, pool)),
        }
    try:
        found = search(
            game,
            pool,
            _query(request),
            user=request.user,
            among=None if "all" in show else offered,
            practice=practice,
            language=interface_language(),
        )
    except Refusal as refusal:
        return context | {"refusal": spoken(pool, refusal.text, language)}
    page = Paginator(found, PAGE).get_page(given.get("page"))  # type: ignore[arg-type,var-annotated]
    return context | {
        "page": page,
        "hits": [
            (
                hit.key,
                hit.card,
                name_of(hit.card, language),
                game.construction.section_for(hit.card),
                judged.allowance(hit.card),
            )
            for hit in page
        ],
        "suggestions": [] if page else found.suggestions(),
    }


def _offers(judged: JudgedDeck) -> Callable[[Card], bool]:
    by_game = judged.game.construction.offers(judged.deck, judged.pool)
    if not judged.restrictions:
        return by_game
    return lambda card: judged.allowance(card) != 0 and by_game(card)


def _query(request: HttpRequest) -> str:
    """What was typed and what was tapped: chips of one field are alternatives."""
    fields = defaultdict(list)
    for chip in request.GET.getlist("chip"):
        fields[chip.partition(":")[0]].append(chip)
    parts = [" or ".join(chips) for chips in fields.values()]
    typed = request.GET.get("q", "").strip()
    if not parts:
        return typed
    return " ".join(f"({part})" for part in (typed, *parts) if part)


def _options(judged: JudgedDeck) -> list[Option]:
    options = []
    for setting in judged.game.construction.options:
        value = judged.file.options.get(setting.key, setting.default)
        chosen = value if isinstance(value, list) else [value]
        terms = setting.choices(judged.pool)
        terms = [t for t in terms if t.key in chosen or not _is_barred(judged, t.key)]
        options.append(Option(setting, value, [(term, term.key in chosen) for term in terms]))
    return options


def _is_barred(judged: JudgedDeck, key: str) -> bool:
    """An option's value may be a card, such as a hero."""
    return key in judged.pool and judged.allowance(judged.pool[key]) == 0


def _restriction_options(judged: JudgedDeck) -> Iterator[Option]:
    """What the deck has chosen is listed even if it is gone, so that it can be given up."""
    for key in restrictions.options:
        kind, value = restrictions.kind_of(key), str(judged.file.options.get(key) or "")
        terms = {term.key: term for term in kind.choices(judged.game)}
        if value:
            terms.setdefault(value, Term(value, same(judged.restrictions[key].label)))
        if terms:
            none = Term("", in_both_languages(pgettext_lazy("no format or pool", "None")))
            setting = Setting(key, in_both_languages(kind.title), "choice", "")
            yield Option(setting, value, [(t, t.key == value) for t in (none, *terms.values())])


def _chips(judged: JudgedDeck, offered: Callable[[Card], bool]) -> list[tuple[Text, list[Chip]]]:
    game = judged.game
    groups = []
    for key in dict.fromkeys(filter(None, (game.frame_stat, cost_stat(game), KIND))):
        stat = stat_named(game, key)
        values = {
            value
            for value, cards in judged.pool.derived(_cards_by_value, key).items()
            if any(map(offered, cards))
        }
        if stat.type == "number":
            values = {value for value in values if isinstance(value, int)}
        ordered = sorted(values, key=lambda value: rank(stat, value))[:MOST_CHIPS]
        field = "type" if key == KIND else key
        chips = [
            Chip(f'{field}:"{term.key}"', term, color_of(term) if key == game.frame_stat else "")
            for term in (term_for(stat, value) for value in ordered)
        ]
        if len(chips) > 1:
            groups.append((stat.label, chips))
    return groups


def _cards_by_value(pool: Pool, key: str) -> dict[Any, list[Card]]:
    """Grouped, so that the first card on offer settles whether a value gets a chip."""
    groups = defaultdict(list)
    for card in pool:
        for value in values_of(card, key):
            groups[value].append(card)
    return groups
