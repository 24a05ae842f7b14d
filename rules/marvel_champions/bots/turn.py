"""Planning a turn: what to play and pay with, whom to send where, and in which form to end."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Final

from rules.core.bots.coach import Option as Rated
from rules.core.wording import Text
from rules.marvel_champions import terms
from rules.marvel_champions.bots import nominal, reasons
from rules.marvel_champions.bots.appraisal import Appraiser
from rules.marvel_champions.bots.outlook import BLOCK, GAME_ITSELF, Buy, Outlook, Plan, once
from rules.marvel_champions.engine.abilities import UseAbility, in_form
from rules.marvel_champions.engine.constants.queries import hit_points, keyword, stat
from rules.marvel_champions.engine.decisions import Option
from rules.marvel_champions.engine.harm import powers
from rules.marvel_champions.engine.harm.statuses import STOPPED_BY, has_status
from rules.marvel_champions.engine.occurrences.playing import Payment
from rules.marvel_champions.engine.playing import offers, permissions, prices
from rules.marvel_champions.engine.playing.player_phase import ChangeFormFreely, Turn
from rules.marvel_champions.engine.playing.plays import PlayCard
from rules.marvel_champions.engine.playing.sources import Source, sources
from rules.marvel_champions.engine.playing.using import is_set_off, scene_of
from rules.marvel_champions.engine.state import NOBODY, Piece
from rules.marvel_champions.tree.script import Ability

LONGEST_TURN: Final = 500  # records; only an ability without a limit gets so far
FIRST: Final = 8  # added to what should come before the rest, as a draw does
PREPARING: Final = frozenset(
    {"Draw", "DrawUpToHandSize", "AddTo", "ChangeNextCost", "Search", "Play"}
)
POWERS: Final = ("attack", "thwart")
READYING: Final = frozenset({"Ready"})


def use_worth(outlook: Outlook, task: UseAbility) -> float:
    scene = scene_of(outlook.board, task)
    is_set_off(scene, task.ability)
    return Appraiser(outlook, scene).ability(task.ability)


@once
def play_worth(outlook: Outlook, task: PlayCard) -> float:
    """Before its cost."""
    board = outlook.board
    piece = board.pieces[task.card]
    if task.ability:
        return use_worth(outlook, UseAbility(task.seat, task.card, task.ability, task.trigger))
    worth = outlook.standing(piece)
    if board.kind(piece) != terms.ALLY:
        return worth
    allies = board.cards("allies", task.seat)
    if len(allies) >= stat(board, outlook.identity, "ally_limit"):
        return worth - min(map(outlook.standing, allies), default=worth)
    power = outlook.power_worth(*map(board.definition(piece).number, POWERS))
    urgency = max(power - 2.5, 0) + 0.7 * outlook.relief(shields=outlook.forecast.shields + 1)
    return worth + urgency


def price_of(outlook: Outlook, piece: Piece) -> int:
    board = outlook.board
    cost = prices.shown(board, permissions.playing_of(board, piece, outlook.seat))
    return cost if isinstance(cost, int) else nominal.UNKNOWN_NUMBER


def _can_play(outlook: Outlook, task: PlayCard) -> bool:
    board = outlook.board
    if isinstance(board.agenda[-1], Turn):  # the prompt has worked it out
        return any(task in option.then for option in board.asked.options)
    if task.ability:
        return bool(offers.offer_of(board, UseAbility(task.seat, task.card, task.ability)))
    return not permissions.why_unplayable(board, board.pieces[task.card], task.seat)


def _worth_this_turn(outlook: Outlook, piece: Piece) -> float:
    """Of a card in hand, if it can be played now or once the alter-ego has changed form."""
    board, seat = outlook.board, outlook.seat
    face = board.printed(piece)
    if face.kind != terms.EVENT:
        task = PlayCard(seat, piece.id)
        return play_worth(outlook, task) if _can_play(outlook, task) else 0
    will_flip = not board.is_hero(seat) and not board.state.players[seat].flipped
    worths = (
        play_worth(outlook, PlayCard(seat, piece.id, each))
        for each in face.script.abilities
        if each.timing == "action"
        and (
            _can_play(outlook, PlayCard(seat, piece.id, each))
            if in_form(board, each, seat)
            else will_flip
        )
    )
    return max(worths, default=0)


@once
def budget(outlook: Outlook) -> dict[int, int]:
    """The resources that each card can give, whatever they are for."""
    payment = Payment(seat=outlook.seat, card=outlook.identity.id)
    return _by_card(sources(outlook.board, outlook.seat, payment))


def _by_card(found: list[Source]) -> dict[int, int]:
    return {s.piece.id: len(s.icons) for s in sorted(found, key=lambda s: len(s.icons))}


@once
def _takes(outlook: Outlook, piece: Piece) -> int:
    """Out of the budget. Some sources give more, or give at all, only for certain cards."""
    gives = budget(outlook)
    payment = Payment(seat=outlook.seat, card=piece.id, target=piece.id)
    own = gives.get(piece.id, 0)
    at_hand = sum(_by_card(sources(outlook.board, outlook.seat, payment)).values())
    return max(price_of(outlook, piece) - (at_hand + own - sum(gives.values())), 0) + own


@once
def buys(outlook: Outlook, but: int) -> list[Buy]:
    """The cards in hand that are worth playing in this turn."""
    hand = (piece for piece in outlook.board.cards("hand", outlook.seat) if piece.id != but)
    return [
        Buy(piece.id, worth - 0.3, _takes(outlook, piece))
        for piece in hand
        if (worth := _worth_this_turn(outlook, piece)) > 0.3
    ]


def best_basket(wanted: Iterable[Buy], resources: int) -> tuple[float, tuple[int, ...]]:
    """The cards that give most for so many resources, and what they give."""
    best: dict[int, tuple[float, tuple[int, ...]]] = {0: (0, ())}
    for buy in wanted:
        for spent, (worth, cards) in list(best.items()):
            total, basket = spent + buy.takes, (worth + buy.worth, (*cards, buy.card))
            if total <= resources and basket > best.get(total, (0, ())):
                best[total] = basket
    return max(best.values())


def power_worth(outlook: Outlook, piece: Piece, power: str, target: Piece) -> float:
    board = outlook.board
    n = stat(board, piece, powers.stat_used(board, target))
    if power == "thwart":
        return outlook.removal_worth(target, n)
    retaliation = outlook.damage_worth(piece, keyword(board, target, "retaliate"))
    return outlook.damage_worth(target, n) + retaliation


@once
def best_target(outlook: Outlook, piece: Piece, power: str) -> Piece | None:
    targets = powers.targets_of(outlook.board, piece, power)
    return max(targets, key=lambda each: power_worth(outlook, piece, power, each), default=None)


def plan(outlook: Outlook) -> Plan:
    if outlook.plan is None:
        resources = sum(budget(outlook).values())
        outlook.is_lethal = _is_lethal(outlook, resources)
        wanted = buys(outlook, NOBODY)
        worth, basket = best_basket(wanted, resources)
        if not basket:  # the hand is about to be drawn anew
            outlook.thrift = 0.25
        outlook.plan = Plan({buy.card: buy for buy in wanted}, basket, worth, resources)
    return outlook.plan


def is_endless(outlook: Outlook) -> bool:
    state = outlook.board.state
    return state.serial - state.began.get("turn", 0) > LONGEST_TURN


def rated(outlook: Outlook, options: list[Option]) -> Iterator[Rated]:
    """Cards come before basic powers, which can then go wherever they are still needed."""
    basket = plan(outlook).basket
    for option in options:
        move, task = option.choice.move, option.then[0] if option.then else None
        if option.choice.ends:
            yield 0, move, reasons.NOTHING_LEFT
        elif is_endless(outlook):
            continue
        elif isinstance(task, PlayCard):
            reason = reasons.BEST_USE if task.ability else reasons.BUILDS
            yield _play(outlook, task, basket), move, reason
        elif isinstance(task, UseAbility):
            worth = use_worth(outlook, task)
            early = 2 * FIRST if _says(task.ability, PREPARING) else FIRST / 4
            yield worth + early * (worth > 0), move, reasons.FREE_GAIN
        elif isinstance(task, powers.BasicPower):
            worth, reason = _basic_power(outlook, task)
            yield worth, move, reason
        elif isinstance(task, ChangeFormFreely):
            worth, reason = _change_form(outlook, task)
            yield worth, move, reason


def _is_lethal(outlook: Outlook, resources: int) -> bool:
    """Whether the ready characters and the hand have the damage to end the game."""
    board, seat, identity = outlook.board, outlook.seat, outlook.identity
    if len(outlook.villains) != 1 or board.pile("villain_stages"):
        return False
    blows = [stat(board, p, "attack") for p in board.cards("allies", seat) if not p.exhausted]
    is_hero = board.is_hero(seat) or not board.state.players[seat].flipped
    is_able = is_hero and not has_status(board, identity, "stunned")
    if is_able and not identity.exhausted:
        blows.append(stat(board, identity, "attack") or outlook.best_printed("attack"))
    if outlook.villains[0].statuses.get("tough") and blows:
        blows.remove(min(blows))
    guards = (p for p in board.cards("minions", seat) if keyword(board, p, "guard"))
    needed = outlook.villain_life + sum(hit_points(board, p) + 1 for p in guards) - sum(blows)
    strikes = [
        Buy(piece.id, n, _takes(outlook, piece))
        for piece in board.cards("hand", seat)
        if is_hero and (n := nominal.damage_of(board.printed(piece)))
    ]
    return best_basket(strikes, resources)[0] >= needed


@lru_cache(maxsize=2048)
def _says(ability: Ability | None, names: frozenset[str]) -> bool:
    nodes = ability.effect.walk() if ability else ()
    return any(type(node).__name__ in names for node in nodes)


def _play(outlook: Outlook, task: PlayCard, basket: tuple[int, ...]) -> float:
    """The basket's cards are played, and the others pay."""
    board, worth = outlook.board, play_worth(outlook, task)
    is_extra = (
        not basket and worth > 0.3
    )  # the budget missed a discount, or a card outside the hand
    if worth <= 0 or not (task.card in basket or is_extra):
        return min(-0.5, worth / 10 - 1.5)
    if _says(task.ability, READYING) and not outlook.identity.exhausted:
        return 0.2
    draws = any(_says(each, PREPARING) for each in board.script(board.pieces[task.card]).abilities)
    return worth + FIRST * (1 + draws)


def _basic_power(outlook: Outlook, task: powers.BasicPower) -> tuple[float, Text]:
    board, power = outlook.board, task.power
    piece = board.pieces[task.card]
    if power == "recover":
        worth = outlook.life_worth(piece, min(stat(board, piece, "recover"), piece.damage))
        if not board.state.players[outlook.seat].flipped:
            worth -= 1.1 * outlook.power_worth(*map(outlook.best_printed, POWERS))
        return (worth + FIRST if worth > 0 else -1), reasons.HEALS
    if has_status(board, piece, STOPPED_BY[power]):
        frees_event = power == "attack" and piece is outlook.identity and _has_heavier_blow(outlook)
        return 2.0 + 2 * FIRST * frees_event, reasons.FREE_GAIN
    if (target := best_target(outlook, piece, power)) is None:
        return stat(board, piece, power), reasons.HURTS if power == "attack" else reasons.THWARTS
    worth = power_worth(outlook, piece, power, target)
    if board.kind(piece) == terms.ALLY:
        worth = max(worth, 0) - _wear(
            outlook, piece, board.definition(piece).number(f"{power}_cost")
        )
    if power == "thwart":
        return worth, reasons.THWARTS
    if target.zone != "villain":
        return worth, reasons.CLEARS
    if target.statuses.get("tough") and worth > 0 and _has_heavier_blow(outlook):
        return worth + 2 * FIRST, reasons.HURTS
    return worth, reasons.WINS if outlook.is_lethal else reasons.HURTS


def _has_heavier_blow(outlook: Outlook) -> bool:
    """An event, which a status card should not be left to stop, unless threat comes first."""
    board = outlook.board
    if outlook.forecast.room <= 2:
        return False
    events = (p for p in board.cards("hand", outlook.seat) if board.kind(p) == terms.EVENT)
    return any(nominal.damage_of(board.printed(piece)) > 2 for piece in events)


def _wear(outlook: Outlook, ally: Piece, damage: int) -> float:
    """An ally's last hit point is kept to take a blow, unless another ally can."""
    board = outlook.board
    if damage < hit_points(board, ally) or ally.statuses.get("tough"):
        best = max(stat(board, ally, "attack"), stat(board, ally, "thwart"))
        return 0.25 * damage * best
    forecast = outlook.forecast
    if forecast.shields > len(forecast.blows) + 1:
        return 0.8
    return BLOCK + 0.6 - outlook.relief(shields=forecast.shields - 1)


def _change_form(outlook: Outlook, task: ChangeFormFreely) -> tuple[float, Text]:
    board, identity, forecast = outlook.board, outlook.identity, outlook.forecast
    face = board.definitions[identity.code][task.face]
    is_hero = board.is_hero(outlook.seat)
    if is_hero and face.kind == terms.HERO:
        return 0.02, reasons.FREE_GAIN
    gain = forecast.as_hero() - forecast.as_alter_ego()
    if not is_hero:
        tempo = 7.0 + 2.0 * (not identity.exhausted) + GAME_ITSELF * outlook.is_lethal
        must_thwart = forecast.room <= forecast.plots and forecast.completion >= GAME_ITSELF
        return (FIRST - 1 if tempo > gain or must_thwart else -1), reasons.TO_HERO
    if gain <= 0:
        return max(gain / 4, -3) - 0.1, reasons.TO_SAFETY
    if identity.exhausted:  # last of all, once the hero has acted
        return 0.05, reasons.TO_SAFETY
    return max(outlook.life_worth(identity, forecast.recovery), 0.05), reasons.TO_SAFETY
