"""From a request to a running simulation, within each user's limits."""

import secrets

from django.conf import settings
from django.db import transaction
from django.http import HttpRequest
from django.utils import timezone
from django.utils.translation import gettext as _
from msgspec import json
from msgspec.structs import replace

from cards.catalogue import pool_of
from decks.building import history
from lab import opponents, scenarios, tasks, tuning
from lab.models import Simulation
from lab.shapes import GivenDeck, NewRun, NewSimulation, NewTuning, describe
from longbox.accounts.guests import account_for
from longbox.accounts.models import User
from longbox.web.errors import TooFast, TooLarge
from longbox.web.limits import spend
from playtest import frozen_cards
from playtest.deck_choice import deck_for
from rules.core.bots import default_bot
from rules.core.decks import Deck
from rules.core.game import Game
from rules.core.simulation.checking import cards_needed, checked
from rules.core.simulation.plan import Plan
from rules.core.simulation.tuning import limits
from rules.core.wording import Refusal
from rules.games import game_named

MAX_GAMES = 100_000
MAX_SLOW_GAMES = 200
HOSTED_SHARE = 10  # a hosted site allows each user this fraction of those
AT_ONCE = 2
KEPT = 200
AN_HOUR = 60


def game_limit(is_slow: bool, is_tuning: bool = False) -> int:
    most = (MAX_SLOW_GAMES if is_slow else MAX_GAMES) // (HOSTED_SHARE if settings.HOSTED else 1)
    return min(most, limits.MAX_GAMES) if is_tuning else most


def playing_on(plan: Plan) -> Plan:
    """The plan, with leave to play until its answer is clear or the limit is reached."""
    most = game_limit(plan.is_slow) // plan.games_a_shuffle
    return replace(plan, most_games=max(most, plan.games))


def start(request: HttpRequest, asked: NewSimulation) -> Simulation:
    game = game_named(asked.game)
    plan = _plan(request.user, game, asked)
    if asked.compare_with is not None:
        plan.versions.append(_deck(request.user, game, asked.compare_with))
    _check_size(plan, is_tuning=False)
    plan = checked(game, playing_on(plan) if asked.until_clear else plan, pool_of(game))
    return _begin(request, game, plan)


def start_tuning(request: HttpRequest, asked: NewTuning) -> Simulation:
    game = game_named(asked.game)
    limits.check_tunable(game)
    plan = _plan(request.user, game, asked)
    _check_size(plan, is_tuning=True)
    spend(request, "tuning", AN_HOUR, 3600)  # even one that is refused has had its cards checked
    plan = tuning.planned(request.user, game, pool_of(game), plan, asked)
    source = asked.deck.partition("@")[0] if isinstance(asked.deck, str) else ""
    return _begin(request, game, plan, source)


def play_on(request: HttpRequest, simulation: Simulation) -> None:
    """Take up a run where it was stopped, or carry a finished one on until its answer is clear."""
    spend(request, "simulation", AN_HOUR, 3600)
    with transaction.atomic():
        simulation.owner.lock()
        simulation.refresh_from_db(fields=["state", "tally_json"])
        if simulation.state == Simulation.State.RUNNING:
            return
        if not describe(simulation).can_play_on:
            raise Refusal(_("This simulation has no more games to play."))
        _check_turn(simulation.owner)
        if simulation.state == Simulation.State.DONE:
            plan = playing_on(simulation.plan)
            simulation.plan_json = json.encode(plan).decode()
            if not tasks.open_stage(simulation.pk, plan, 1, simulation.tally):
                raise TooLarge(_("It has played as many games as one simulation may."))
        simulation.open_shards.update(leased_until=timezone.now())
        simulation.state, simulation.stirred = Simulation.State.RUNNING, timezone.now()
        simulation.save(update_fields=["state", "stirred", "plan_json"])
    tasks.set_going(simulation.pk)


def _plan(user: object, game: Game, asked: NewRun) -> Plan:
    listed = opponents.whole_list(user, game, asked.against_list)
    opponents.check_count(len(asked.against) + len(listed))
    deck = _deck(user, game, asked.deck)
    names = [asked.scenario] if isinstance(asked.scenario, str) else asked.scenario
    return Plan(
        game=game.slug,
        versions=[deck],
        scenarios=scenarios.named(user, game, filter(None, names), asked.settings, deck),
        teammates=[_deck(user, game, given) for given in asked.teammates],
        opponents=[*(_deck(user, game, given) for given in asked.against)]
        + [judged.deck for judged in listed],
        games=asked.games,
        seed=secrets.randbits(31) if asked.seed is None else asked.seed,
        bot=asked.bot or default_bot(game),
        opponent_bot=asked.opponent_bot,
        settings=asked.settings,
    )


def _check_size(plan: Plan, is_tuning: bool) -> None:
    games = plan.games if is_tuning else plan.total_games
    if games > (limit := game_limit(plan.is_slow, is_tuning)):
        raise TooLarge(
            _("That is %(games)s games in all, and the limit with these bots is %(limit)s.")
            % {"games": games, "limit": limit}
        )


def _check_turn(owner: User) -> None:
    if owner.simulations.filter(state=Simulation.State.RUNNING).count() >= AT_ONCE:
        raise TooFast(
            _("You can run %(limit)s simulations at once. Wait for one, or cancel it.")
            % {"limit": AT_ONCE}
        )


def _begin(request: HttpRequest, game: Game, plan: Plan, source: str = "") -> Simulation:
    spend(request, "simulation", AN_HOUR, 3600)
    pool, owner = pool_of(game), account_for(request)
    cards = frozen_cards.pack_cards(pool, cards_needed(game, plan, pool))
    with transaction.atomic():
        owner.lock()
        _check_turn(owner)
        if owner.simulations.filter(binned=None).count() >= KEPT:
            raise TooLarge(_("You have %(limit)s results. Delete some first.") % {"limit": KEPT})
        simulation = owner.simulations.create(
            game=plan.game, plan_json=json.encode(plan).decode(), cards=cards, source=source
        )
        tasks.open_stage(simulation.pk, plan, 0, simulation.tally)
    tasks.set_going(simulation.pk)
    return Simulation.objects.defer("cards").get(pk=simulation.pk)


def _deck(user: object, game: Game, given: GivenDeck) -> Deck:
    """A deck file, a deck's id, or an earlier version's address."""
    deck = deck_for(user, game, given, history.find_version)
    assert deck is not None
    version = given.partition("@")[2] if isinstance(given, str) else ""
    return replace(deck, name=f"{deck.name} · v{version}") if version else deck
