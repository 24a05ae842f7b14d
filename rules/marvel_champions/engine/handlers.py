"""The registers in which each topic says what its nodes and occurrences do."""

from collections.abc import Callable
from typing import Any, Final, Generic, TypeVar

F = TypeVar("F", bound=Callable[..., Any])
R = TypeVar("R")


class Register(dict[type, Callable[..., R]], Generic[R]):
    """Functions by the class that each is for. Calling it gives the decorator that adds one."""

    def __call__(self, *kinds: type) -> Callable[[F], F]:
        def add(function: F) -> F:
            for kind in kinds:
                if self.setdefault(kind, function) is not function:
                    raise TypeError(f"{kind.__name__} is handled twice.")
            return function

        return add


# Phrases. Each function takes (scene, node).
finds_cards: Final[Register[list[Any]]] = Register()  # every card that it could mean
describes: Final[Register[bool]] = Register()  # (..., piece); without one, `finds_cards` decides
finds_players: Final[Register[list[int]]] = Register()
finds_piles: Final[Register[list[str]]] = Register()
counts: Final[Register[int]] = Register()
tests: Final[Register[bool]] = Register()

# Effects. Each function takes (scene, effect).
carries_out: Final[Register[None]] = Register()  # its cards and players are chosen by then
affects: Final[Register[bool]] = Register()  # (..., piece): whether that is a valid `target`
is_possible: Final[Register[bool]] = Register()  # (..., in_full): what it needs besides targets
prepares: Final[Register[None]] = Register()  # as its ability begins, for words that look back

# Occurrences. Each function takes (board, occurrence).
can_happen: Final[Register[bool]] = Register()  # asked at first, and again after each window
before_window: Final[Register[None]] = Register()  # (..., window), as tough goes before interrupts
happens: Final[Register[None]] = Register()  # responses wait for the tasks that it plans
follows: Final[Register[None]] = Register()  # once the responses are over

ENFORCED: Final[set[type]] = set()  # the rules that some part of the engine looks for

# The few tasks that any topic may plan, such as `Do`, are run by modules that need all the rest.
runs: Final[Register[None]] = Register()

# Whether the engine can play a node just as it stands. It takes (node, the face's kind).
supports: Final[Register[bool]] = Register()

# For each event: the occurrences that may answer to it, and (scene, event, occurrence).
EVENTS: Final[dict[type, tuple[tuple[type, ...], Callable[..., bool]]]] = {}


def matches(event: type, *occurrences: type) -> Callable[[F], F]:
    def add(function: F) -> F:
        EVENTS[event] = (occurrences, function)
        return function

    return add


def enforces(*rules: type) -> Callable[[F], F]:
    """Marks the function that makes these rules hold."""
    ENFORCED.update(rules)
    return lambda function: function
