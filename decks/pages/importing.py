"""One box for any list: a paste, a code, a link, or any number of files."""

from collections.abc import Iterator
from itertools import islice
from typing import Any, NamedTuple
from urllib.parse import urlsplit

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.template.loader import render_to_string
from django.urls import resolve
from django.utils.text import Truncator
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods

from cards.drawing.wording import languages_of
from decks import limits
from decks.browsing import library
from decks.browsing.library import JudgedDeck
from decks.formats.archives import is_zip
from decks.formats.base import Unread
from decks.formats.batches import Batch
from decks.formats.deck_file import DeckFile
from decks.formats.reading import ReadList, text_of_file
from decks.formats.registry import formats_of
from decks.formats.uploads import keep_uploads, read_batch_upload
from decks.pages.listing import deck_context
from longbox.web.errors import status_of
from longbox.web.language import card_language, say
from rules.core.cards import Pool
from rules.core.game import Game
from rules.core.wording import EN, Refusal

SHOWN_QUESTIONS = 100
SHOWN_IN_FULL = 3  # decks


class Candidate(NamedTuple):
    value: str
    card: str  # its key, if it is a card
    words: str  # what tells it from its namesakes; or its name, if it is an option's value


@require_http_methods(["GET", "HEAD", "POST"])
def import_list(request: HttpRequest, game: Game) -> HttpResponse:
    context: dict[str, Any] = {
        "text": request.POST.get("text", ""),
        "formats": [each for each in formats_of(game) if each.writes and not each.binary],
    }
    status = 200
    if request.method == "POST":
        try:
            files = request.FILES.getlist("file")
            if len(files) == 1 and not is_zip(files[0].name):
                content = files.pop().read(limits.LIST_BYTES + 1)  # into the box, to be mended
                context["text"], context["notes"] = text_of_file(content)
            text = _text(request, game, context["text"])
            batch = read_batch_upload(request, text, files, game, request.POST.dict())
            left_out = set(request.POST.getlist("leave_out"))
            wanted = [f.read for n, f in enumerate(batch.decks) if str(n) not in left_out]
            if "save" in request.POST and wanted:
                return _save(request, game, wanted, batch)
            context |= {"batch": batch, "wanted": len(wanted)}
            context["previews"] = [*_previews(request, game, batch, left_out)]
        except Refusal as refusal:
            context["refusal"] = say(refusal.text)
            # The page's own script asks as the user types, and shows a refusal like any preview.
            status = 200 if "live" in request.POST else status_of(refusal)
    return render(request, "decks/import.html", context, status=status)


def _save(request: HttpRequest, game: Game, lists: list[ReadList], batch: Batch) -> HttpResponse:
    saved = keep_uploads(request, game, lists)
    if len(batch.decks) == 1 and not batch.broken:
        return redirect("decks:edit", game=game, ref=saved[0].id)
    messages.success(request, _("Decks imported: %d.") % len(saved))
    if batch.broken:
        names = Truncator("; ".join(each.source for each in batch.broken)).chars(500)
        messages.error(request, _("Not imported: %s") % names)
    return redirect("decks:list", game=game)


def _previews(request: HttpRequest, game: Game, batch: Batch, left_out: set[str]) -> Iterator[str]:
    """Of many decks, each is shown without its cards."""
    language, room = languages_of(card_language(request))[0], SHOWN_QUESTIONS
    several = len(batch.decks) > 1
    for number, (source, read, suffix) in enumerate(batch.decks):
        judged = JudgedDeck("", game, read.deck)
        asked = [(id_ + suffix, line) for id_, line in islice(read.questions.items(), room)]
        room -= len(asked)
        context = deck_context(request, judged, editable=False) | {
            "read": read,
            "source": source,
            "number": number if several else None,
            "is_left_out": str(number) in left_out,
            "is_brief": len(batch.decks) > SHOWN_IN_FULL,
            "questions": [
                (
                    id_,
                    line,
                    request.POST.get(id_),
                    [*_candidates(line, game, judged.pool, language)],
                )
                for id_, line in asked
            ],
        }
        yield render_to_string("decks/parts/import_preview.html", context, request)


def _candidates(line: Unread, game: Game, pool: Pool, language: str) -> Iterator[Candidate]:
    if line.setting:
        labels = {term.key: say(term.label) for term in line.setting.choices(pool)}
        for value in line.candidates:
            yield Candidate(value, "", ", ".join(labels[key] for key in value.split(",")))
        return
    frames = next((stat.values for stat in game.stats if stat.key == game.frame_stat), ())
    for key in filter(pool.__contains__, line.candidates):
        card = pool[key]
        terms = [term for term in game.kinds if term.key == card.kind]
        terms += [term for term in frames if term.key == card.stats.get(game.frame_stat or "")]
        words = (card.text_in(language).subname, *(say(term.label) for term in terms), key)
        yield Candidate(key, key, " · ".join(filter(None, words)))


def _text(request: HttpRequest, game: Game, text: str) -> str:
    """A link to a deck on this site stands for that deck's file."""
    if not text.strip().startswith(request.build_absolute_uri("/")) or len(text.split()) > 1:
        return text
    try:
        ref = resolve(urlsplit(text.strip()).path).kwargs.get("ref", "")
        judged = library.find(request.user, ref, game)
    except Http404 as error:
        raise Refusal(_("That link leads to no deck of this game that you can see.")) from error
    return DeckFile().write(judged.annotated, game, judged.pool, EN)
