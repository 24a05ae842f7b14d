from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from cards import tasks
from cards.catalogue import has_real_cards, pool_of
from cards.drawing.tiles import frame_of, tile
from cards.drawing.wording import languages_of
from cards.search.finding import search
from cards.sources import has_importer
from longbox.api.json import encode
from longbox.jobs.api import JobAnswer
from longbox.jobs.models import Job
from longbox.web.language import card_language
from rules.core.game import Game
from rules.games import all_games

FANNED = 3  # cards on show for each game
LOOKED_AT = 200


@require_safe
def home(request: HttpRequest) -> HttpResponse:
    # A sync outlives the page that started it, so a reload shows its progress again.
    syncs = Job.objects.filter(kind=tasks.sync.kind, owner_id=request.user.pk or 0).unfinished()
    jobs = {job.arguments["slug"]: job for job in syncs} if request.user.is_staff else {}
    language = languages_of(card_language(request))[0]
    shelves = [_shelf(game, language, jobs.get(game.slug)) for game in all_games().values()]
    return render(request, "home.html", {"shelves": shelves})


def _shelf(game: Game, language: str, job: Job | None) -> dict[str, Any]:
    pool = pool_of(game)
    everything = search(game, pool, "")
    by_color: dict[str, str] = {}
    for hit in everything[:LOOKED_AT]:
        by_color.setdefault(frame_of(game, hit.card)[0], hit.key)
        if len(by_color) == FANNED:
            break
    return {
        "game": game,
        "count": len(everything),
        "tiles": [tile(game, pool, key, language) for key in by_color.values()],
        "syncs": has_importer(game),
        "synced": has_real_cards(pool),
        "job": job and encode(JobAnswer.of(job)).decode(),
    }
