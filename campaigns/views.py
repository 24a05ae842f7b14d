from typing import Any

import msgspec
from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods

from campaigns import actions, keeping, seating
from campaigns.models import Campaign
from cards.catalogue import pool_of
from cards.drawing.wording import spoken
from decks.browsing import library as shelf
from decks.browsing.choosing import grouped
from longbox.receipts.middleware import KEY_FIELDS
from longbox.web.language import card_language
from rules.core.game import Game
from rules.core.wording import Refusal, Text
from rules.marvel_champions import GAME
from rules.marvel_champions.campaign import setup
from rules.marvel_champions.campaign.cards import SCENARIOS
from rules.marvel_champions.campaign.journal import MAX_SEATS
from rules.marvel_champions.engine.scenarios.catalogue import scenario
from rules.marvel_champions.library import library

LIST_FIELDS = ("modular", "friends")
ANSWER_TYPES: dict[str, Any] = {"flag": bool, "number": int, "choice": str, "choices": list[str]}


@require_http_methods(["GET", "HEAD", "POST"])
def campaign_list(request: HttpRequest, game: Game) -> HttpResponse:
    _check_game(game)
    given, status = request.POST, 200
    if request.method == "POST":
        decks = list(filter(None, given.getlist("deck")))
        new = actions.NewCampaign(decks[: MAX_SEATS + 1], given.get("name", ""), "expert" in given)
        try:
            return redirect(keeping.start(request, new))
        except Refusal as refusal:
            _complain(request, refusal)
            status = 400
    context = {
        "campaigns": keeping.campaigns_of(request.user),
        "has_cards": keeping.has_cards(),
        "groups": grouped(shelf.choices(request.user, GAME)),
        "picks": [*given.getlist("deck"), *[""] * MAX_SEATS][:MAX_SEATS],
        "given": given,
    }
    return render(request, "campaigns/list.html", context, status=status)


@require_http_methods(["GET", "HEAD", "POST"])
def campaign_log(request: HttpRequest, game: Game, pk: str) -> HttpResponse:
    _check_game(game)
    campaign = keeping.find(request.user, pk)
    if request.method != "POST":
        return render(request, "campaigns/log.html", _log_page(request, campaign))
    try:
        action = _action(request.POST, campaign)
        campaign = keeping.act(request.user, pk, action)
    except Refusal as refusal:
        _complain(request, refusal)
        return redirect(campaign)
    if isinstance(action, actions.OpenTable) and campaign.table:
        return redirect(campaign.table)
    return redirect(campaign)


def _check_game(game: Game) -> None:
    if game is not GAME:
        raise Http404


def _complain(request: HttpRequest, refusal: Refusal) -> None:
    messages.error(request, spoken(pool_of(GAME), refusal.text, card_language(request)))


def _action(form: QueryDict, campaign: Campaign) -> actions.AnyAction:
    """A form's fields are all text, so they are converted more leniently than JSON."""
    fields: dict[str, Any] = {
        key: form.getlist(key) if key in LIST_FIELDS else form[key]
        for key in form
        if key not in KEY_FIELDS
    }
    try:
        if fields.get("action") == "answer":
            question = campaign.journal.question
            kind = question.type if question and question.key == form.get("question") else "choices"
            given = form.getlist("answer") if kind == "choices" else form.get("answer")
            fields["answer"] = msgspec.convert(given, ANSWER_TYPES[kind], strict=False)
        action: actions.AnyAction = msgspec.convert(fields, actions.AnyAction, strict=False)
    except msgspec.ValidationError as error:
        raise Refusal(_("The request is not valid: %s.") % error) from error
    return action


def _usual_sets(villain_set: str) -> list[Text]:
    pool = pool_of(GAME)
    if not library(pool).group(villain_set):
        return []
    usual = scenario(pool, villain_set, expert=False).sets
    codes = (villain_set, *usual.required, *usual.modular, "standard")
    return [library(pool).group_name(code) for code in codes]


def _log_page(request: HttpRequest, campaign: Campaign) -> dict[str, Any]:
    journal, pool = campaign.journal, pool_of(GAME)
    log, decks = journal.log, seating.judged_decks(campaign)
    choices = shelf.choices(request.user, GAME) if log.status == "editing" or None in decks else []
    seats = [
        {
            "number": number,
            "log": seat,
            "deck": deck,
            "spares": [
                spare
                for spare in choices
                if spare.file.options.get("hero") == seat.hero
                and not (deck and spare.ref == deck.ref)
            ],
        }
        for number, (seat, deck) in enumerate(zip(log.seats, decks, strict=True), 1)
    ]
    question = journal.question
    options = question.options if question else {}
    return {
        "campaign": campaign,
        "journal": journal,
        "log": log,
        "seats": seats,
        "villains": SCENARIOS.values(),
        "decks_are_legal": all(deck and deck.legal for deck in decks),
        "question": question,
        "options": [(answer, label, answer in pool) for answer, label in options.items()],
        "awaits_game": keeping.awaits_game(campaign),
        "instructions": setup.instructions(log),
        "table": keeping.table_in_play(campaign),
        "unrecorded": keeping.unrecorded_result(campaign),
        "usual_sets": _usual_sets(log.villain_set),
        "modular_sets": library(pool).groups("modular"),
    }
