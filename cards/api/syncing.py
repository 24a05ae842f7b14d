from msgspec import Struct
from msgspec.structs import asdict
from rest_framework.permissions import IsAdminUser
from rest_framework.request import Request

from cards import tasks
from cards.syncing import check_syncable
from longbox.accounts.guests import account_for
from longbox.api.endpoints import Accepted, Endpoint
from longbox.jobs.api import JobAnswer
from longbox.web.limits import spend
from rules.core.game import Game

SYNCS_AN_HOUR = 20


class Sync(Struct):
    art: bool = False
    force: bool = False  # take a source that would damage cards
    save: bool = False  # offer the downloaded lists as the job's file


class SyncView(Endpoint):
    permission_classes = [IsAdminUser]

    def post(self, request: Request, game: Game, body: Sync) -> Accepted[JobAnswer]:
        """Start downloading the real cards. Only the owner and staff can."""
        check_syncable(game)
        spend(request, "sync", SYNCS_AN_HOUR, 3600)
        return JobAnswer.of(tasks.sync.start(account_for(request), slug=game.slug, **asdict(body)))
