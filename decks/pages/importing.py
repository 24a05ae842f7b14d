"""One box for any list: a paste, a file, a code or a link."""

from dataclasses import replace
from typing import Any
from urllib.parse import urlsplit

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import resolve
from django.views.decorators.http import require_http_methods
from msgspec import structs

from cards.catalogue import pool_of
from decks import limits
from decks.browsing import library
from decks.browsing.library import JudgedDeck
from decks.building import editing
from decks.building.edits import Change, changed
from decks.formats.deck_file import DeckFile
from decks.formats.registry import ReadList, decode, formats_of
from decks.formats.uploads import read_upload
from decks.models import new_id
from decks.pages.listing import deck_context
from longbox.accounts.guests import account_for
from longbox.web.errors import status_of
from longbox.web.language import say
from longbox.web.limits import spend
from rules.core.game import Game
from rules.core.wording import EN, Refusal, Text

NO_SUCH_DECK = Text(
    "That link leads to no deck of this game that you can see.",
    "该链接没有指向你可以查看的本游戏卡组。",
)


@require_http_methods(["GET", "HEAD", "POST"])
def import_list(request: HttpRequest, game: Game) -> HttpResponse:
    context: dict[str, Any] = {
        "text": request.POST.get("text", ""),
        "key": request.POST.get("key") or new_id(),
        "formats": [each for each in formats_of(game) if each.writes and not each.binary],
    }
    status = 200
    if request.method == "POST":
        try:
            if file := request.FILES.get("file"):
                context["text"] = decode(file.read(limits.LIST_BYTES + 1))
            read = read_upload(request, _text(request, game, context["text"]), game)
            settled = _with_choices(request, game, read)
            if "save" in request.POST:
                spend(request, "new deck", *limits.NEW_DECKS)
                saved = editing.keep(account_for(request), game, settled, context["key"])
                return redirect("decks:edit", game=game, ref=saved.id)
            context |= deck_context(request, JudgedDeck("", game, settled.deck), editable=False)
            context |= {
                "read": read,
                "left_out": len(settled.unread),
                "unread": [(line, request.POST.get(f"line-{line.number}")) for line in read.unread],
            }
        except Refusal as refusal:
            context["refusal"] = say(refusal.text)
            # The page's own script asks as the user types, and shows a refusal like any preview.
            status = 200 if "live" in request.POST else status_of(refusal)
    return render(request, "decks/import.html", context, status=status)


def _text(request: HttpRequest, game: Game, text: str) -> str:
    """A link to a deck on this site stands for that deck's file."""
    if not text.strip().startswith(request.build_absolute_uri("/")) or len(text.split()) > 1:
        return text
    try:
        ref = resolve(urlsplit(text.strip()).path).kwargs.get("ref", "")
        judged = library.find(request.user, ref, game)
    except Http404 as error:
        raise Refusal(NO_SUCH_DECK) from error
    return DeckFile().write(judged.file, game, judged.pool, EN)


def _with_choices(request: HttpRequest, game: Game, read: ReadList) -> ReadList:
    """The list with the candidate that the user picked for each unread line."""
    pool, changes, unread = pool_of(game), [], []
    for line in read.unread:
        if (key := request.POST.get(f"line-{line.number}", "")) in line.candidates:
            section = line.section or game.construction.section_for(pool[key])
            changes.append(Change(section, key, line.copies))
        else:
            unread.append(line)
    deck = structs.replace(read.deck, sections=changed(read.deck.sections, changes))
    return replace(read, deck=deck, unread=unread)
