"""From a request to a running simulation, within each user's limits."""

import secrets
from typing import Any

from django.conf import settings
from django.db import transaction
from django.http import HttpRequest
from django.utils.translation import gettext as _
from msgspec import json, structs
from rest_framework.request import Request

from cards.catalogue import pool_of
from decks.building import history
from lab import tasks
from lab.models import OpenShard, Simulation
from lab.shapes import NewSimulation
from longbox.accounts.guests import account_for
from longbox.accounts.models import User
from longbox.web.errors import TooFast, TooLarge
from longbox.web.limits import spend
from playtest import frozen_cards
from playtest.deck_choice import deck_for
from rules.core.decks import Deck
from rules.core.game import Game
from rules.core.simulation.checking import cards_needed, checked
from rules.core.simulation.plan import Plan
from rules.games import game_named

MAX_GAMES = 100_000
MAX_SLOW_GAMES = 200
HOSTED_SHARE = 10  # a hosted site allows each user this fraction of those
AT_ONCE = 2
KEPT = 200
AN_HOUR = 60


def game_limit(is_slow: bool) -> int:
    return (MAX_SLOW_GAMES if is_slow else MAX_GAMES) // (HOSTED_SHARE if settings.HOSTED else 1)


def start(request: HttpRequest | Request, asked: NewSimulation) -> Simulation:
    game = game_named(asked.game)
    versions = [asked.deck] if asked.compare_with is None else [asked.deck, asked.compare_with]
    plan = Plan(
        game=game.slug,
        versions=[_deck(request.user, game, given) for given in versions],
        opponents=[_deck(request.user, game, given) for given in asked.against],
        games=asked.games,
        seed=secrets.randbits(31) if asked.seed is None else asked.seed,
        bot=asked.bot,
        opponent_bot=asked.opponent_bot,
        settings=asked.settings,
    )
    if plan.total_games > (limit := game_limit(plan.is_slow)):
        raise TooLarge(
            _("That is %(games)s games in all, and the limit with these bots is %(limit)s.")
            % {"games": plan.total_games, "limit": limit}
        )
    pool = pool_of(game)
    plan = checked(game, plan, pool)
    spend(request, "simulation", AN_HOUR, 3600)
    simulation = _store(
        account_for(request), plan, frozen_cards.pack_cards(pool, cards_needed(game, plan, pool))
    )
    tasks.set_going(simulation.pk)
    simulation.refresh_from_db()
    return simulation


@transaction.atomic
def _store(owner: User, plan: Plan, cards: bytes) -> Simulation:
    owner.lock()
    if owner.simulations.filter(state=Simulation.State.RUNNING).count() >= AT_ONCE:
        raise TooFast(
            _("You can run %(limit)s simulations at once. Wait for one, or cancel it.")
            % {"limit": AT_ONCE}
        )
    if owner.simulations.filter(binned=None).count() >= KEPT:
        raise TooLarge(_("You have %(limit)s results. Delete some first.") % {"limit": KEPT})
    simulation = owner.simulations.create(
        game=plan.game, plan_json=json.encode(plan).decode(), cards=cards
    )
    OpenShard.objects.bulk_create(
        OpenShard(simulation=simulation, **shard._asdict()) for shard in plan.shards()
    )
    return simulation


def _deck(user: object, game: Game, given: str | dict[str, Any]) -> Deck:
    """A deck file, a deck's id, or an earlier version's address."""
    deck = deck_for(user, game, given, history.find_version)
    assert deck is not None
    version = given.partition("@")[2] if isinstance(given, str) else ""
    return structs.replace(deck, name=f"{deck.name} · v{version}") if version else deck
