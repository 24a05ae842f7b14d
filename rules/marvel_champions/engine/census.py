"""What there is on a game's cards, wherever they are, so that rules which none has cost nothing."""

from collections import Counter
from collections.abc import Callable
from functools import cached_property
from itertools import chain
from operator import attrgetter
from typing import Any, TypeVar

from rules.marvel_champions.engine.definitions import Definition
from rules.marvel_champions.engine.memo import Memo

T = TypeVar("T")


class Census:
    """It holds nothing of a position, so the copies of a board share it."""

    def __init__(
        self, cards: list[tuple[Definition, ...]], earlier: "Census | None" = None
    ) -> None:
        """Where cards have only changed places, much of an `earlier` one is still true."""
        self.cards = cards  # the faces of each, by its id
        self.faces = set(chain.from_iterable(cards))
        self.kinds: frozenset[type]  # of node
        self._unions: dict[Any, Any]
        if earlier and earlier.faces == self.faces:
            self.kinds, self._unions = earlier.kinds, earlier._unions
        else:
            self.kinds = frozenset().union(*map(attrgetter("node_kinds"), self.faces))
            self._unions = {}
        self.recalled = Memo(self)
        self._bearers: dict[type, list[int]] = {}

    def union(self, work_out: Callable[[Definition], set[T]]) -> set[T]:
        """Of what each face recalls."""
        if work_out not in self._unions:
            self._unions[work_out] = set().union(*[face.recalled[work_out] for face in self.faces])
        found: set[T] = self._unions[work_out]
        return found

    def cards_with(self, kind: type) -> list[int]:
        """Those that have such a node on any face."""
        if kind not in self._bearers:
            self._bearers[kind] = self.cards_of({f for f in self.faces if kind in f.node_kinds})
        return self._bearers[kind]

    def cards_of(self, faces: set[Definition]) -> list[int]:
        if not faces:
            return []
        return [card for card, sides in enumerate(self.cards) if not faces.isdisjoint(sides)]

    @cached_property
    def namesakes(self) -> dict[tuple[str, str], Definition]:
        """The faces by their set and their name."""
        return {(face.group, face.short_name): face for sides in self.cards for face in sides}

    @cached_property
    def shared_names(self) -> set[str]:
        """Those that different cards bear."""
        names = Counter(name for name, *_ in {(f.name, f.kind, f.subtitle) for f in self.faces})
        return {name for name, cards in names.items() if cards > 1}
