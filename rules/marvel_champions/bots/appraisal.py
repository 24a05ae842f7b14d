"""What an effect would be worth to the players here and now. It never looks at a hidden card."""

from collections.abc import Callable
from copy import copy
from functools import lru_cache
from typing import Any, Final

from rules.marvel_champions import terms
from rules.marvel_champions.bots import nominal
from rules.marvel_champions.bots.outlook import Outlook
from rules.marvel_champions.engine import zones
from rules.marvel_champions.engine.constants.queries import hit_points, keyword, stat
from rules.marvel_champions.engine.harm.statuses import STOPPED_BY, has_status
from rules.marvel_champions.engine.nouns.choosing import valid_cards
from rules.marvel_champions.engine.occurrences.enemies import EnemyAttack
from rules.marvel_champions.engine.occurrences.harm import Damage, ThreatPlacing
from rules.marvel_champions.engine.scene import Scene
from rules.marvel_champions.engine.state import Piece
from rules.marvel_champions.tree.base import Cards, Effect, Itself, Node, Number, Place, Value
from rules.marvel_champions.tree.harm import changes, effects
from rules.marvel_champions.tree.harm.effects import AllOfIt
from rules.marvel_champions.tree.logic import flow
from rules.marvel_champions.tree.nouns.cards import Choose, Described, EndOfPile, is_chosen
from rules.marvel_champions.tree.nouns.pronouns import PlayerPronoun, Pronoun
from rules.marvel_champions.tree.piles import in_play, moves
from rules.marvel_champions.tree.piles.decks import Draw, Search
from rules.marvel_champions.tree.playing.resources import Spend
from rules.marvel_champions.tree.script import Ability

# Nodes that ask after hidden cards, or after what has yet to happen.
UNKNOWABLE: Final = frozenset(
    {"DoneThisWay", "HarmDone", "Happened", "Result", "ThatMany", "Variable", "PaidWith", "Already"}
)

OnCard = Callable[["Appraiser", Any, Piece], float]
_ON_CARD: Final[dict[type, OnCard]] = {}


def on_card(*kinds: type) -> Callable[[OnCard], OnCard]:
    def add(function: OnCard) -> OnCard:
        _ON_CARD.update(dict.fromkeys(kinds, function))
        return function

    return add


@lru_cache(maxsize=2048)
def _is_unknowable(node: Node) -> bool:
    return any(
        isinstance(each, EndOfPile | Place) or type(each).__name__ in UNKNOWABLE
        for each in node.walk()
    )


@lru_cache(maxsize=2048)
def _pronouns(node: Node) -> list[str]:
    return [each.refers_to for each in node.walk() if isinstance(each, Pronoun | PlayerPronoun)]


class Appraiser:
    """It makes its choices in a copy of the use, so that "it" means what it would choose."""

    def __init__(self, outlook: Outlook, scene: Scene) -> None:
        self.outlook, self.board = outlook, scene.board
        self.scene = Scene(scene.board, copy(scene.use), scene.actor)
        self.touched: int | None = None  # how many cards the latest effect was aimed at

    def ability(self, ability: Ability) -> float:
        if ability.by_hand:  # a bot makes no free moves
            return -1
        if self._is_circular(ability):
            return -1
        cost = self.effect(ability.cost) if ability.cost else 0
        doer = self.scene.doer
        for label in ability.labels:
            if label in STOPPED_BY and has_status(self.board, doer, STOPPED_BY[label]):
                return cost + 1  # it would only shed the status
        return cost + self.effect(ability.effect)

    def _is_circular(self, ability: Ability) -> bool:
        """It can be bought again and again, and would fetch what the player has already."""
        if ability.limits or not isinstance(ability.cost, Spend):
            return False
        sought = [node.sought for node in ability.effect.walk() if isinstance(node, Search)]
        held = [*self.board.cards("hand", self.outlook.seat), *self.board.in_play()]
        return any(self.scene.fits(cards, piece.id) for cards in sought for piece in held)

    def knows(self, node: Node) -> bool:
        bound = self.scene.use.bound
        return not _is_unknowable(node) and all(name in bound for name in _pronouns(node))

    def number(self, value: Value | None) -> float:
        if isinstance(value, AllOfIt):
            return 20
        if isinstance(value, Number) or (value and self.knows(value)):
            return self.scene.number(value)
        nodes = list(value.walk()) if value else []
        if self.touched is not None and any(type(n).__name__ == "DoneThisWay" for n in nodes):
            return self.touched * max([1, *(n.n for n in nodes if isinstance(n, Number))])
        return nominal.UNKNOWN_NUMBER + 1 if value else 1

    def effect(self, effect: Effect) -> float:
        match effect:
            case flow.If() | flow.Provided() if self.knows(effect.condition):
                taken = effect.effect if self.scene.holds(effect.condition) else effect.otherwise
                return self.effect(taken) if taken else 0
            case flow.If() | flow.Provided() | flow.Unless():
                return 0.5 * sum(map(self.effect, _inner(effect)))
            case flow.ChooseOption():
                return max(map(self.effect, effect.options))
            case flow.May():
                return max(self.effect(effect.effect), 0)
            case flow.Following(link="otherwise" | "cannot" | "did not"):
                return self.effect(effect.first) or self.effect(effect.second)
            case flow.Repeat():
                return self.number(effect.times) * self.effect(effect.effect)
            case flow.Instead():
                return self.pending_harm(99) + self.effect(effect.effect)
            case Draw(amount=Value() as amount):
                return nominal.CARD * min(self.number(amount), 4)
            case Spend():
                return self.outlook.thrift * nominal.worth(effect)
            case changes.Prevent():
                return self.pending_harm(self.number(effect.amount))
            case effects.TakeDamage(target=None) | effects.TakeIndirectDamage():
                return self.outlook.damage_worth(self.outlook.identity, self.number(effect.amount))
        if inner := _inner(effect):
            return sum(map(self.effect, inner))
        target = getattr(effect, "target", None)
        if isinstance(target, Cards) and self.knows(target) and _has_rule(effect):
            return self._aimed(effect, target)
        return nominal.worth(effect)

    def _aimed(self, effect: Effect, target: Cards) -> float:
        scene = self.scene
        is_settled = target.binding in scene.use.bound
        pieces = scene.cards(target) if is_settled else valid_cards(scene, effect, "target", target)
        self.touched = min(len(pieces), 1)
        if not pieces:
            return 0 if self.board.state.scenario else max(nominal.worth(effect), 0)
        if isinstance(effect, Choose) and is_settled:
            return 0
        worths = {piece.id: self.on(effect, piece) for piece in pieces}
        cards = sorted(worths, key=worths.__getitem__, reverse=True)
        if is_chosen(target) and not is_settled:
            cards = cards[
                : int(self.number(target.count if isinstance(target, Described) else None))
            ]
        self.touched = len(cards)
        if target.binding:
            scene.bind(target.binding, *cards)
        return 0 if isinstance(effect, Choose) else sum(map(worths.__getitem__, cards))

    def on(self, effect: Effect, piece: Piece) -> float:
        """Of an effect on this one card, with all that follows for it if it is chosen."""
        target = getattr(effect, "target", None)
        if isinstance(effect, Choose) and isinstance(target, Described) and target.later:
            return sum(self.on(each, piece) for each in target.later)
        if piece.down and not piece.acts_as:
            return 0
        if rule := _ON_CARD.get(type(effect)):
            return rule(self, effect, piece)
        is_good = nominal.worth(effect) >= 0
        weight = abs(self.weight(piece)) + 2 * (piece is self.outlook.identity)
        return 0.1 * weight * (1 if is_good == self.outlook.is_ours(piece) else -1)

    def weight(self, piece: Piece) -> float:
        """What the players lose with a card."""
        if self.board.is_in_play(piece):
            fixed = piece.zone in ("villain", "main_scheme") or piece.zone.endswith("identity")
            return 0 if fixed else self.outlook.standing(piece)
        if zones.name_of(piece.zone) == "hand":
            return self.outlook.thrift * nominal.CARD + 0.2 * self.outlook.keeping(piece)
        return 0.1 * self.outlook.card_worth(piece)

    def pending_harm(self, most: float) -> float:
        """Of stopping so much of what the ability has interrupted."""
        it, outlook, pieces = self.scene.trigger, self.outlook, self.board.pieces
        if isinstance(it, Damage):
            piece, n = pieces[it.target], it.suffered
            return outlook.damage_worth(piece, max(n - most, 0)) - outlook.damage_worth(piece, n)
        if isinstance(it, ThreatPlacing):
            return outlook.threat_cost(it.amount) - outlook.threat_cost(max(it.amount - most, 0))
        if isinstance(it, EnemyAttack):
            blow = outlook.strength(pieces[it.source], "attack")
            return -outlook.life_worth(outlook.identity, -min(most, blow))
        return min(most, 3)


def _inner(effect: Effect) -> list[Effect]:
    return [part for part in effect.parts() if isinstance(part, Effect)]


def _has_rule(effect: Effect) -> bool:
    return type(effect) in _ON_CARD or isinstance(effect, Choose)


@on_card(effects.DealDamage, effects.TakeDamage, effects.PlaceDamage)
def _damage(appraiser: Appraiser, effect: effects.DealDamage, piece: Piece) -> float:
    board, outlook = appraiser.board, appraiser.outlook
    worth = outlook.damage_worth(piece, appraiser.number(effect.amount))
    if "attack" in appraiser.scene.use.labels and not outlook.is_ours(piece):
        worth += outlook.damage_worth(appraiser.scene.doer, keyword(board, piece, "retaliate"))
    return worth


@on_card(effects.RemoveThreat)
def _remove_threat(appraiser: Appraiser, effect: effects.RemoveThreat, piece: Piece) -> float:
    if appraiser.board.kind(piece) in (
        terms.MAIN_SCHEME,
        terms.SIDE_SCHEME,
        terms.PLAYER_SIDE_SCHEME,
    ):
        return appraiser.outlook.removal_worth(piece, appraiser.number(effect.amount))
    return -0.4


@on_card(effects.PlaceThreat)
def _place_threat(appraiser: Appraiser, effect: effects.PlaceThreat, piece: Piece) -> float:
    n = appraiser.number(effect.amount)
    if piece.zone == "main_scheme":
        return -appraiser.outlook.threat_cost(n)
    return -0.7 * n if piece.zone == "side_schemes" else 0.7 * n


@on_card(effects.Heal)
def _heal(appraiser: Appraiser, effect: effects.Heal, piece: Piece) -> float:
    n, outlook = min(appraiser.number(effect.amount), piece.damage), appraiser.outlook
    if piece.zone.endswith("identity"):
        return outlook.life_worth(piece, n)
    return n * (1.2 if outlook.is_ours(piece) else -1)


@on_card(effects.GiveStatus)
def _status(appraiser: Appraiser, effect: effects.GiveStatus, piece: Piece) -> float:
    outlook, worth = appraiser.outlook, 0.0
    for status in effect.statuses:
        if status == "tough":
            worth += 2.8 if outlook.is_ours(piece) else -2
            if piece is outlook.identity:
                worth += 0.5 * outlook.relief(shields=outlook.forecast.shields + 1)
        elif outlook.is_ours(piece):
            worth -= 2
        else:  # a status keeps until it is needed
            power = "attack" if status == "stunned" else "scheme"
            worth += 0.45 * outlook.strength(piece, power) + 0.7 * outlook.respite(piece, power)
    return worth


@on_card(effects.DiscardStatus)
def _shed(appraiser: Appraiser, effect: effects.DiscardStatus, piece: Piece) -> float:
    held = [each for each in effect.statuses or piece.statuses if piece.statuses.get(each)]
    worth = max((-2.8 if status == "tough" else 2.0 for status in held), default=0)
    return worth if appraiser.outlook.is_ours(piece) else -worth


@on_card(in_play.Ready, in_play.Exhaust)
def _turn(appraiser: Appraiser, effect: Effect, piece: Piece) -> float:
    board = appraiser.board
    if board.kind(piece) in (terms.HERO, terms.ALLY):
        attack, thwart = stat(board, piece, "attack"), stat(board, piece, "thwart")
        power = max(attack, thwart, appraiser.outlook.power_worth(attack, thwart))
        worth = power * (0.6 if board.kind(piece) == terms.ALLY else 1)
    elif board.kind(piece) == terms.ALTER_EGO:
        worth = 2
    else:
        worth = 0 if piece is appraiser.scene.card else nominal.yields(board.definition(piece))[1]
    return worth if isinstance(effect, in_play.Ready) else -worth


@on_card(moves.Discard, moves.RemoveFromGame, effects.DefeatCard)
def _lose(appraiser: Appraiser, effect: Effect, piece: Piece) -> float:
    if piece is appraiser.scene.card and appraiser.outlook.is_ours(piece):
        return (
            -0.6 * max(appraiser.weight(piece), 0)
            if isinstance(getattr(effect, "target", None), Itself)
            else 0
        )
    return -appraiser.weight(piece)


@on_card(in_play.PutIntoPlay, in_play.TakeControl)
def _gain(appraiser: Appraiser, effect: Effect, piece: Piece) -> float:
    if isinstance(effect, in_play.TakeControl):
        return abs(appraiser.outlook.standing(piece)) + hit_points(appraiser.board, piece)
    return appraiser.outlook.standing(piece)


@on_card(moves.AddTo, moves.ReturnTo)
def _to_hand(appraiser: Appraiser, effect: Effect, piece: Piece) -> float:
    in_hand = nominal.CARD * len(
        appraiser.board.printed(piece).resources
    ) + 0.3 * appraiser.outlook.keeping(piece)
    return in_hand - appraiser.weight(piece) * appraiser.board.is_in_play(piece)
