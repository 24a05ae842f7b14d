"""The campaign log at one moment."""

from typing import Any, Literal

from msgspec import Struct, field

from rules.marvel_champions.campaign.cards import SCENARIOS

LAST_SCENARIO = len(SCENARIOS)

Status = Literal["editing", "setup", "playing", "won", "lost"]


class Seat(Struct):
    hero: str
    printed_hit_points: int
    own_allies: tuple[str, ...] = ()  # those of the hero's set, which can be imprisoned
    tech: str = ""
    condition: str = ""
    improved: bool = False
    allies: list[str] = field(default_factory=list)
    obligations: list[str] = field(default_factory=list)
    hit_points: int | None = None  # carried over in an expert campaign; None is full
    engaged: bool = False

    @property
    def is_eliminated(self) -> bool:
        return self.hit_points == 0

    @property
    def condition_side(self) -> str:
        """The number of the Condition upgrade's side that is up."""
        return f"{self.condition[:-1]}b" if self.improved else self.condition


class Log(Struct):
    seats: list[Seat]
    expert: bool  # the expert campaign, which is not the expert mode of a single game
    seed: int
    scenario: int = 1
    status: Status = "editing"
    defeats: int = 0
    experimental: list[str] = field(default_factory=list)
    delay: int = 0
    removed: list[str] = field(default_factory=list)
    answers: dict[str, Any] = field(default_factory=dict)  # to the questions under way

    @property
    def villain_set(self) -> str:
        return list(SCENARIOS)[self.scenario - 1]

    @property
    def villain(self) -> str:
        return SCENARIOS[self.villain_set]

    def taking_part(self) -> dict[int, Seat]:
        """The seats, by their number from 1, whose heroes are still standing."""
        return {n: seat for n, seat in enumerate(self.seats, 1) if not seat.is_eliminated}

    def granted(self, seat: Seat) -> list[str]:
        held = (seat.tech, seat.condition, *seat.allies, *seat.obligations)
        return [code for code in held if code and code not in self.removed]

    def deck_context(self, seat: Seat) -> dict[str, Any]:
        """The `campaign` option under which this seat's deck is judged."""
        return {"hero": seat.hero, "granted": self.granted(seat), "struck": list(self.removed)}
