"""Planning a hero's turn: what to play and pay with, whom to send where, and in which form to end."""

from collections.abc import Iterator
from typing import Final

from rules.core.bots.coach import Option as Rated
from rules.core.wording import Text
from rules.marvel_champions import terms
from rules.marvel_champions.bots import nominal, reasons
from rules.marvel_champions.bots.appraisal import Appraiser
from rules.marvel_champions.bots.outlook import GAME_ITSELF, Outlook, risk
from rules.marvel_champions.engine.abilities import UseAbility, in_form
from rules.marvel_champions.engine.constants.queries import hit_points, keyword, stat
from rules.marvel_champions.engine.decisions import Option
from rules.marvel_champions.engine.harm import powers
from rules.marvel_champions.engine.harm.statuses import STOPPED_BY, has_status
from rules.marvel_champions.engine.occurrences.playing import Payment
from rules.marvel_champions.engine.playing import permissions, prices
from rules.marvel_champions.engine.playing.player_phase import ChangeFormFreely
from rules.marvel_champions.engine.playing.plays import PlayCard
from rules.marvel_champions.engine.playing.sources import sources
from rules.marvel_champions.engine.playing.using import is_set_off, scene_of
from rules.marvel_champions.engine.state import Piece
from rules.marvel_champions.tree.script import Ability

LONGEST_TURN: Final = 500  # records; only an ability without a limit gets so far
FIRST: Final = 8  # added to what should come before the rest, as a draw does
PREPARING: Final = frozenset({"Draw", "DrawUpToHandSize", "AddTo", "ChangeNextCost", "Search"})


def use_worth(outlook: Outlook, task: UseAbility) -> float:
    scene = scene_of(outlook.board, task)
    is_set_off(scene, task.ability)
    return Appraiser(outlook, scene).ability(task.ability)


def play_worth(outlook: Outlook, task: PlayCard) -> float:
    """Before its cost."""
    board = outlook.board
    piece = board.pieces[task.card]
    if task.ability:
        return use_worth(outlook, UseAbility(task.seat, task.card, task.ability, task.trigger))
    worth = outlook.standing(piece)
    allies = board.cards("allies", task.seat)
    if board.kind(piece) == terms.ALLY and len(allies) >= stat(
        board, outlook.identity, "ally_limit"
    ):
        worth -= min(map(outlook.standing, allies), default=worth)
    return worth


def price_of(outlook: Outlook, piece: Piece) -> int:
    board = outlook.board
    cost = prices.shown(board, permissions.playing_of(board, piece, outlook.seat))
    return cost if isinstance(cost, int) else nominal.UNKNOWN_NUMBER


def keeping(outlook: Outlook, piece: Piece) -> float:
    """As `Outlook.keeping`, but knowing what an Action would do now."""
    board, seat = outlook.board, outlook.seat
    face = board.printed(piece)
    if face.kind != terms.EVENT:
        return outlook.keeping(piece)
    worths = (
        use_worth(outlook, UseAbility(seat, piece.id, each))
        if each.timing == "action" and in_form(board, each, seat) and board.state.phase == "player"
        else 0.6 * nominal.use_worth(each)
        for each in face.script.abilities
    )
    return outlook.keeping(piece, max(worths, default=0))


def power_worth(outlook: Outlook, piece: Piece, power: str, target: Piece) -> float:
    board = outlook.board
    n = stat(board, piece, powers.stat_used(board, target))
    if power == "thwart":
        return outlook.removal_worth(target, n)
    retaliation = outlook.damage_worth(piece, keyword(board, target, "retaliate"))
    return outlook.damage_worth(target, n) + retaliation


def rated(outlook: Outlook, options: list[Option]) -> Iterator[Rated]:
    state = outlook.board.state
    is_endless = state.serial - state.began.get("turn", 0) > LONGEST_TURN
    plays: list[tuple[Option, float]] = []
    for option in options:
        move, task = option.choice.move, option.then[0] if option.then else None
        if option.choice.ends:
            yield (GAME_ITSELF * 9 if is_endless else 0), move, reasons.NOTHING_LEFT
        elif isinstance(task, PlayCard):
            plays.append((option, play_worth(outlook, task)))
        elif isinstance(task, UseAbility):
            worth = use_worth(outlook, task)
            yield worth + FIRST * (worth > 0 and _prepares(task.ability)), move, reasons.FREE_GAIN
        elif isinstance(task, powers.BasicPower):
            worth, reason = _basic_power(outlook, task)
            yield worth, move, reason
        elif isinstance(task, ChangeFormFreely):
            worth, reason = _change_form(outlook, task)
            yield worth, move, reason
    yield from _planned(outlook, plays)


def _prepares(ability: Ability | None) -> bool:
    nodes = ability.effect.walk() if ability else ()
    return any(type(node).__name__ in PREPARING for node in nodes)


def _planned(outlook: Outlook, plays: list[tuple[Option, float]]) -> Iterator[Rated]:
    """The cards that give most for the hand's resources are played, and the others pay."""
    board, seat = outlook.board, outlook.seat
    if not plays:
        return
    best: dict[int, int] = {}
    for source in sources(board, seat, Payment(seat=seat, card=outlook.identity.id)):
        best[source.piece.id] = max(best.get(source.piece.id, 0), len(source.icons))
    left = sum(best.values())
    takes = {}
    for option, _ in plays:
        card = option.choice.card or 0
        takes[option.choice.move] = price_of(outlook, board.pieces[card]) + best.get(card, 0)
    by_yield = sorted(plays, key=lambda play: -play[1] / max(takes[play[0].choice.move], 1))
    for rank, (option, worth) in enumerate(by_yield):
        move, task = option.choice.move, option.then[0]
        assert isinstance(task, PlayCard)
        if worth <= 0.4 or (takes[move] > left and rank):
            yield min(-0.5, worth / 10 - 1.5), move, reasons.BEST_USE
            continue
        left -= takes[move]
        early = FIRST * _prepares(task.ability) + (0 if task.ability else 3)
        yield worth + early, move, reasons.BEST_USE if task.ability else reasons.BUILDS


def _basic_power(outlook: Outlook, task: powers.BasicPower) -> tuple[float, Text]:
    board, power = outlook.board, task.power
    piece = board.pieces[task.card]
    if power == "recover":
        worth = min(stat(board, piece, "recover"), piece.damage) * outlook.life_price(piece)
        can_act = not board.state.players[outlook.seat].flipped
        return (worth + FIRST if worth > 1.9 * can_act else -1), reasons.HEALS
    if has_status(board, piece, STOPPED_BY[power]):
        return 1.5, reasons.FREE_GAIN
    targets = powers.targets_of(board, piece, power)
    target = max(targets, key=lambda each: power_worth(outlook, piece, power, each), default=None)
    if target is None:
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
    return worth, reasons.WINS if worth > GAME_ITSELF / 2 else reasons.HURTS


def _wear(outlook: Outlook, ally: Piece, damage: int) -> float:
    """An ally's last hit point is kept to take a blow, unless another ally can."""
    board = outlook.board
    if damage < hit_points(board, ally) or ally.statuses.get("tough"):
        return 0.3 * damage
    others = (each for each in board.cards("allies", outlook.seat) if each is not ally)
    if any(hit_points(board, other) == 1 for other in others):
        return 1
    return (
        max(outlook.activations("attack"), default=0) * outlook.life_price(outlook.identity) + 0.3
    )


def _change_form(outlook: Outlook, task: ChangeFormFreely) -> tuple[float, Text]:
    board = outlook.board
    face = board.definitions[outlook.identity.code][task.face]
    is_hero = board.is_hero(outlook.seat)
    if is_hero and face.kind == terms.HERO:
        return 0.02, reasons.FREE_GAIN
    lead = _cost_as_alter_ego(outlook) - _cost_as_hero(outlook)
    if is_hero:  # last of all, once the hero has acted
        rested = min(face.number("recover"), outlook.identity.damage) * outlook.life_price(
            outlook.identity
        )
        gain = 1.0 * rested - 2.0 - lead
        return (0.05 if gain > 0 else max(gain / 4, -3) - 0.1), reasons.TO_SAFETY
    return (FIRST - 1 if lead + 7.0 > 0 else -1), reasons.TO_HERO


def _cost_as_hero(outlook: Outlook) -> float:
    board, identity = outlook.board, outlook.identity
    blows = sorted(outlook.activations("attack"), reverse=True)
    shields = len(board.pile("allies", outlook.seat)) + identity.statuses.get("tough", 0)
    damage = sum(blows[shields:])
    defense = max(face.number("defense") for face in board.definitions[identity.code])
    margin = outlook.life - max(damage - defense, 0) - 2.2  # an encounter card may add to it
    return (
        damage * outlook.life_price(identity) * 0.8
        + 1.5 * min(shields, len(blows))
        + GAME_ITSELF * risk(margin, 1.6)
    )


def _cost_as_alter_ego(outlook: Outlook) -> float:
    """Some encounter cards make the villain scheme again."""
    threat = sum(outlook.activations("scheme"))
    again = outlook.strength(outlook.villains[0], "scheme") if outlook.villains else 0
    return 0.9 * outlook.threat_cost(threat) + 0.12 * outlook.threat_cost(threat + again)
