"""A deck's Sample hand and Odds pages. The address holds the whole question."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from cards.drawing.wording import name_of
from decks import limits
from decks.browsing import library
from decks.odds import questions
from decks.odds.questions import Chance, HandQuestion, OddsQuestion
from decks.pages.deck import heading
from decks.pages.plots import Plot, Point, plot
from longbox.api.inputs import from_page
from longbox.web.language import card_language, say
from longbox.web.limits import spend
from rules.core.game import Game
from rules.core.wording import Refusal


@require_safe
def hand(request: HttpRequest, game: Game, ref: str) -> HttpResponse:
    judged, asked = library.find(request.user, ref, game), from_page(request.GET, HandQuestion)
    opening, dealt = questions.opening_of(judged), questions.sample_hand(judged, asked)
    seen = len(dealt.hand) + sum(map(len, dealt.turns))
    left = len(opening.pile) - seen - (0 if opening.mulligan_returns else len(dealt.put_away))
    context = {
        **heading(request, judged),
        "opening": opening,
        "asked": asked,
        "dealt": dealt,
        "can_mulligan": opening.mulligan and left and not (asked.put_away or asked.turns),
        "can_draw": left and asked.turns < questions.MOST_TURNS,
        "left": left,
    }
    return render(request, "odds/hand.html", context)


@require_safe
def deck(request: HttpRequest, game: Game, ref: str) -> HttpResponse:
    spend(request, "odds", *limits.ODDS)
    judged, asked = library.find(request.user, ref, game), from_page(request.GET, OddsQuestion)
    opening, language = questions.opening_of(judged), card_language(request)
    cards = sorted(
        (name_of(judged.pool[code], language), code, copies)
        for code, copies in questions.copies_in(judged).items()
    )
    if cards and not (asked.card or asked.q.strip()):
        asked.card = [max(cards, key=lambda card: card[2])[1]]
    wanted, refusal = {}, ""
    try:
        wanted = questions.wanted_cards(judged, asked, request.user)
    except Refusal as error:
        refusal = say(error.text)
    chances = questions.chances(opening, sum(wanted.values()), asked)
    context = {
        **heading(request, judged),
        "opening": opening,
        "asked": asked,
        "cards": cards,
        "refusal": refusal,
        "wanted": wanted,
        "hits": sum(wanted.values()),
        "chances": chances,
        "plot": _plot(chances),
        "studies": questions.studies(judged, asked),
    }
    return render(request, "odds/deck.html", context)


def _plot(chances: list[Chance]) -> Plot | None:
    series: dict[str, dict[int, float | None]] = {
        _("Keeping the hand"): {each.turn: each.keeping for each in chances},
        _("With a mulligan"): {each.turn: each.with_mulligan for each in chances},
    }
    points = {
        label: {turn: Point(odds, odds, odds) for turn, odds in values.items() if odds is not None}
        for label, values in series.items()
    }
    drawn = {label: line for label, line in points.items() if line}
    return plot(_("Chance by each turn"), _("Turn"), drawn, lambda share: f"{share:.0%}")
