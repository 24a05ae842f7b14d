"""What an ability would gain its player now, judged from its tree.

Each tree is turned once into functions of the state, as the engine does to play it.
"""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Final, assert_never

from rules.core.bots.coach import worth_of
from rules.hero_rush.bots import changes, guessing, outcomes, worth
from rules.hero_rush.bots.outcomes import SMALL_FAVOUR, Outcome
from rules.hero_rush.engine.abilities import Ability, Step
from rules.hero_rush.engine.definitions import Definition
from rules.hero_rush.engine.effects import operations, places, selectors, steps
from rules.hero_rush.engine.records import Scope
from rules.hero_rush.engine.state import State
from rules.hero_rush.engine.zones import DECK, HAND
from rules.hero_rush.text import tree

# None where there is nothing for the action to work on.
Gain = Callable[[State, Scope], float | None]

FULL_HAND: Final = 9
LOST_BATTLE_PHASE: Final = 1.5


class Appraisal:
    def __init__(self, ability: Ability) -> None:
        self.outcomes: dict[int, Outcome] = {}  # by the identity of the node that names the cards
        self._branches: list[list[Gain]] = []
        self.whole = self._action(ability.tree.body)
        asking = [step for step in ability.steps if isinstance(step, steps.Offer | steps.Fork)]
        # What "yes" leads to, or each option. Trees and steps both have them in reading order.
        self.branches: dict[Step, list[Gain]] = dict(zip(asking, self._branches, strict=True))

    def _action(self, node: tree.Action) -> Gain:
        match node:
            case tree.Act(verb, cards):
                return self._on(cards, outcomes.ACTS[verb])
            case tree.Put(verb, cards, to):
                return self._on(cards, outcomes.sending(to, face_down=verb == "set"))
            case tree.Give(cards, grants, duration):
                return self._on(cards, outcomes.giving(grants, lasting=duration != "turn"))
            case tree.Attach(cards, host):
                return _both(self._on(cards, outcomes.attaching), self._on(host, outcomes.hosting))
            case tree.Swap(first, second):
                return _both(*(self._on(cards, outcomes.swapping) for cards in (first, second)))
            case tree.Choose(cards):
                return self._on(cards, outcomes.mightiest)
            case tree.Draw() | tree.Score() | tree.Win() | tree.Skip() | tree.Forbid():
                return _for_players(node)
            case tree.Shuffle():
                return lambda state, scope: 0
            case tree.MoreSummons() | tree.MoreUses():
                return lambda state, scope: SMALL_FAVOUR
            case tree.Redirect():
                return _redirecting(node)
            case tree.Steps(actions):
                return _total([self._action(action) for action in actions])
            case tree.IfDone(first, then, otherwise) if otherwise:
                gain = self._action(tree.IfDone(first, then))
                self._action(otherwise)  # its choices are rated, though it is the lesser way
                return gain
            case tree.IfDone(tree.May(first), then):
                return self._action(tree.May(tree.IfDone(first, then)))
            case tree.IfDone(first, then):
                return _both(self._action(first), _total([self._action(then)]))
            case tree.If(condition, then, otherwise):
                holds, yes = guessing.condition(condition), self._action(then)
                no = self._action(otherwise or tree.Steps(()))
                return lambda state, scope: (yes if holds(state, scope) else no)(state, scope)
            case tree.May(action):
                return self._best_of([action], least=0)
            case tree.OneOf(options):
                return self._best_of(options, least=None)
            case tree.ForEach(cards, _, action):
                return _both(self._on(cards, outcomes.neutral), _total([self._action(action)]))
            case tree.AsPlayer(action=action):
                self._action(action)  # its choices are rated, though not whom it will befall
                return lambda state, scope: SMALL_FAVOUR
            case _:
                assert_never(node)

    def _best_of(self, actions: Sequence[tree.Action], least: float | None) -> Gain:
        branches: list[Gain] = []
        self._branches.append(branches)
        branches += map(self._action, actions)

        def gain(state: State, scope: Scope) -> float | None:
            gains = [least, *(branch(state, scope) for branch in branches)]
            return max((each for each in gains if each is not None), default=None)

        return gain

    def _on(self, cards: tree.Cards, outcome: Outcome) -> Gain:
        """The outcome on the cards that the player would choose, which it binds for later."""
        self.outcomes[id(cards)] = outcome
        if isinstance(cards, tree.Together):
            return _total([self._on(part, outcome) for part in cards.parts])
        if isinstance(cards, tree.This):
            return lambda state, scope: outcome(state, scope, scope.source)
        pick = cards.pick if isinstance(cards, tree.Select) else None
        count = guessing.quantity(pick.count) if pick and pick.count is not None else None
        if any(isinstance(n, tree.Place) and guessing.is_hidden(n) for n in tree.walk(cards)):
            return _on_unseen(cards, outcome, count)
        find, name = selectors.finder(cards), getattr(cards, "bind", "")
        may_stop = pick is not None and (pick.up_to or count is None)

        def gain(state: State, scope: Scope) -> float | None:
            rated = [(outcome(state, scope, card), card) for card in find(state, scope)]
            if not rated:
                return None
            if pick is not None:
                rated.sort(key=worth_of, reverse=pick.chooser != "enemy")
                if count is not None:
                    rated = rated[: count(state, scope)]
                if may_stop:
                    rated = [each for each in rated if each[0] > 0]
            if name:
                scope.bound[name] = tuple([c for _, c in rated if outcomes.has_face(state, c)])
            return sum(map(worth_of, rated))

        return gain


@lru_cache(maxsize=512)
def appraisal(ability: Ability) -> Appraisal:
    return Appraisal(ability)


@lru_cache(maxsize=512)
def on_entering(printed: Definition) -> list[Gain]:
    """The triggers that a card's own summon sets off."""
    return [
        appraisal(ability).whole
        for ability in printed.abilities
        if any(
            isinstance(event, tree.Arrives)
            and isinstance(event.subject, tree.This)
            and places.ZONES[event.to.zone][0] < HAND
            for event in ability.tree.events
        )
    ]


def _total(parts: list[Gain]) -> Gain:
    return lambda state, scope: sum([part(state, scope) or 0 for part in parts])


def _both(first: Gain, second: Gain) -> Gain:
    def gain(state: State, scope: Scope) -> float | None:
        if (one := first(state, scope)) is None or (other := second(state, scope)) is None:
            return None
        return one + other

    return gain


def _on_unseen(
    cards: tree.Cards, outcome: Outcome, count: Callable[[State, Scope], int] | None
) -> Gain:
    """Any unseen card of a pile stands for the others, since nothing is read from its face."""
    source = getattr(cards, "source", None)
    look_up = places.places(source.places if isinstance(source, tree.Area) else ())

    def gain(state: State, scope: Scope) -> float | None:
        number, total = count(state, scope) if count else 1, 0.0
        for place in look_up(scope):
            pile = state.zones[place] if place >= HAND else []
            unseen = next((card for card in pile if not outcomes.has_face(state, card)), None)
            if unseen is not None:
                total += number * outcome(state, scope, unseen)
                if place & ~1 == DECK and len(pile) - number <= 2:
                    total -= outcomes.signed(state, scope, unseen, worth.DECISIVE)
        return total

    return gain


def _for_players(node: tree.Draw | tree.Score | tree.Win | tree.Skip | tree.Forbid) -> Gain:
    seats, count = places.seats(node.side), guessing.quantity(getattr(node, "count", 1))

    def benefit(state: State, seat: int, number: int) -> float:
        match node:
            case tree.Draw():
                kept = max(0, min(number, FULL_HAND - len(state.zones[HAND + seat])))
                return worth.UNSEEN_CARD * kept - worth.thinning(state, seat, number)
            case tree.Score() if number < worth.points_needed(state, seat):
                return number
            case tree.Score() | tree.Win():
                return worth.DECISIVE
            case tree.Skip():
                return -LOST_BATTLE_PHASE if seat == state.active else 0
        return -SMALL_FAVOUR

    return lambda state, scope: sum(
        benefit(state, seat, count(state, scope)) * (1 if seat == scope.seat else -1)
        for seat in seats(scope)
    )


def _redirecting(node: tree.Redirect) -> Gain:
    targets = operations.other_targets(node)

    def gain(state: State, scope: Scope) -> float | None:
        if not changes.is_fighting(state):
            return None
        sign, now = 1 if scope.seat == state.active else -1, changes.at_stake(state)
        gains = (sign * (outcomes.aiming(state, new) - now) for new in targets(state, scope))
        return max(gains, default=None)

    return gain
