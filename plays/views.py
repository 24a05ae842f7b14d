from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods
from msgspec import Struct

from decks.models import SavedDeck
from longbox.accounts.guests import account_for
from longbox.api.inputs import from_page
from longbox.web.errors import status_of
from longbox.web.language import say
from plays import record, sheets, summary
from plays.columns import columns_of
from rules.core.game import Game
from rules.core.wording import Refusal

PAGE_SIZE = 50


class Deletion(Struct):
    delete: str


@require_http_methods(["GET", "HEAD", "POST"])
def play_list(request: HttpRequest, game: Game) -> HttpResponse:
    status = 200
    if request.method == "POST":
        try:
            _act(request, game)
            return redirect(request.path)
        except Refusal as refusal:
            messages.error(request, say(refusal.text))
            status = status_of(refusal)
    plays, columns = record.plays_of(request.user, game), columns_of(game)
    page = Paginator(plays, PAGE_SIZE).get_page(request.GET.get("page"))
    given = {"date": timezone.localdate().isoformat(), **request.POST.dict()}
    decks = SavedDeck.objects.filter(owner=request.user.pk or 0, game=game.slug, binned=None)
    context = {
        "columns": [(column, given.get(column.key, "")) for column in columns],
        "page": page,
        "rows": [(p, [column.shown(getattr(p, column.key)) for column in columns]) for p in page],
        "breakdowns": summary.breakdowns(game, plays),
        "deck_names": decks.values_list("name", flat=True)[:200],
    }
    return render(request, "plays/list.html", context, status=status)


def _act(request: HttpRequest, game: Game) -> None:
    if file := request.FILES.get("file"):
        imported = sheets.take_in(request, game, file)
        counts = {"added": imported.added, "known": imported.already_there}
        done = _("Plays added: %(added)d. Already in the record: %(known)d.") % counts
        messages.success(request, " ".join([done, *imported.notes]))
    elif "delete" in request.POST:
        unwanted = from_page(request.POST, Deletion).delete
        record.plays_of(request.user, game).filter(pk=unwanted).delete()
    else:
        entry = from_page(request.POST, record.Entry)
        record.add(account_for(request), game, entry)
