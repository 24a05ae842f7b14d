"""A deck laid out for reading: sections, groups and rows."""

from collections import defaultdict
from typing import Any, NamedTuple

from django.http import HttpRequest
from django.template.loader import render_to_string
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext as _

from cards.drawing.tiles import frame_of
from cards.drawing.wording import name_in, name_of
from decks.browsing.library import JudgedDeck
from decks.formats.headings import sections_of
from decks.judging.charts import KIND, charts_of, cost_stat, rank, stat_named, term_for, values_of
from longbox.web.language import card_language, interface_language, say
from rules.core.cards import Pool
from rules.core.decks import MAYBE, Section
from rules.core.game import Game
from rules.core.wording import same

ORDER_COOKIE = "deck_{}"  # the reader's choice of `group` and of `sort`


class Group(NamedTuple):
    label: str
    size: int
    lines: list[tuple[str, int]]
    rows: SafeString


class Part(NamedTuple):
    section: Section
    size: int
    groups: list[Group]


class Look(NamedTuple):
    """All that a row's drawing depends on, besides its line."""

    game: Game
    language: str
    interface: str
    says_frame: bool  # in words, when no heading does: colour is never the only signal


class Order(NamedTuple):
    """One of the two menus above a list."""

    chosen: str
    choices: dict[str, str]


def orders(request: HttpRequest, game: Game) -> dict[str, Order]:
    cost = cost_stat(game)
    stats = {key: say(stat_named(game, key).label) for key in (KIND, game.frame_stat, cost) if key}
    sorts = {"name": _("Name"), "number": _("Number"), "count": _("Count")}
    menus = {
        "group": {**stats, "none": _("No groups")},
        "sort": {cost: stats[cost], **sorts} if cost else sorts,
    }
    # Where a section takes one kind of card, grouping by kind would say nothing.
    one_kind = len(game.construction.sections[0].kinds) == 1
    defaults = {"group": game.frame_stat if one_kind else KIND, "sort": cost or "name"}
    found = {}
    for name, choices in menus.items():
        chosen = request.COOKIES.get(ORDER_COOKIE.format(name), "")
        found[name] = Order(chosen if chosen in choices else defaults[name], choices)
    return found


def deck_context(request: HttpRequest, judged: JudgedDeck, *, editable: bool) -> dict[str, Any]:
    """What the builder's panel and a deck's page both show."""
    game, pool, deck = judged.game, judged.pool, judged.deck
    layout = Layout(request, judged, editable)
    sections = {section.key: section for section in sections_of(game)}
    strays = [Section(key, same(key)) for key in deck.sections if key not in sections]
    return {
        "game": game,
        "pool": pool,
        "card_language": layout.language,
        "judged": judged,
        "editable": editable,
        "orders": layout.orders,
        "parts": [layout.part(section) for section in (*sections.values(), *strays)],
        "errors": sum(problem.severity == "error" for problem in judged.problems),
        "repairs": [label for label, _counts in game.construction.repairs(deck, pool)]
        if editable
        else [],
        "charts": charts_of(game, deck, pool),
        "companions": [
            (label, layout.rows(list(cards.items()), ""))
            for label, cards in game.construction.companions(deck, pool)
        ],
    }


class Layout:
    def __init__(self, request: HttpRequest, judged: JudgedDeck, editable: bool) -> None:
        self.judged, self.game, self.pool = judged, judged.game, judged.pool
        self.editable = editable
        self.language = card_language(request)
        self.orders = orders(request, self.game)
        self.flagged = {key for problem in judged.problems for key in problem.cards}

    def part(self, section: Section) -> Part:
        cards = self.judged.deck.sections.get(section.key, {})
        lines = sorted((line for line in cards.items() if line[1]), key=self._sort_key)
        by = self.orders["group"].chosen
        grouped: dict[Any, list[tuple[str, int]]] = defaultdict(list)
        for line in lines:
            card = self.pool.get(line[0])
            values = values_of(card, by) if card and section.key != MAYBE else []
            grouped[values[0] if values else None].append(line)
        stat = stat_named(self.game, KIND if by == "none" else by)
        groups = []
        for value in sorted(grouped, key=lambda value: (value is None, rank(stat, value))):
            label = _("Other") if value is None else say(term_for(stat, value).label)
            if isinstance(value, int):
                label = f"{say(stat.label)} {value}"
            lines = grouped[value]
            size, rows = sum(count for _key, count in lines), self.rows(lines, section.key)
            groups.append(Group(label if len(grouped) > 1 else "", size, lines, rows))
        size = self.game.construction.size(self.judged.deck, section.key, self.pool)
        return Part(section, size, groups)

    def rows(self, lines: list[tuple[str, int]], section: str) -> SafeString:
        draw = self.pool.remembering(_row, 1024)  # a click changes one row of many
        says_frame = self.orders["group"].chosen != self.game.frame_stat
        look = Look(self.game, self.language, interface_language(), says_frame)
        flagged = self.flagged if section not in ("", MAYBE) else ()
        stepping = section if self.editable else ""
        return mark_safe("".join(draw(look, k, n, stepping, k in flagged) for k, n in lines))

    def _sort_key(self, line: tuple[str, int]) -> tuple[Any, ...]:
        key, count = line
        card, by = self.pool.get(key), self.orders["sort"].chosen
        if card is None or by == "number":
            return (card is None, key)
        name = name_of(card, self.language).casefold()
        if by in ("name", "count"):
            return (False, -count if by == "count" else 0, name, key)
        cost = card.stats.get(by)
        return (False, (0, cost) if isinstance(cost, int) else (1, 0), name, key)


def _row(pool: Pool, look: Look, key: str, count: int, section: str, flagged: bool) -> str:
    game, language, card = look.game, look.language, pool.get(key)
    frame, frame_label = frame_of(game, card) if card else ("grey", None)
    row = {
        "key": key,
        "code": card.code if card else key,
        "name": name_in(pool, key, language),
        "cost": card.stats.get(cost_stat(game) or "") if card else None,
        "frame": frame,
        "frame_label": frame_label if look.says_frame else None,
        "count": count,
        "section": section,
        "home": game.construction.section_for(card) if card else section,
        "flagged": flagged,
    }
    return " ".join(render_to_string("decks/parts/row.html", row).split("\n"))
