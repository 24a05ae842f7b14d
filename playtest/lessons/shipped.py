"""The lessons in `fixtures/GAME/lessons/`: scenarios with a title and a coach's words."""

from dataclasses import dataclass
from functools import cache

from cards.catalogue import pool_of
from longbox.runtime import paths
from rules.core.cards import Pool
from rules.core.game import Game
from rules.core.scenarios import Run, Scenario, ScenarioError, read_scenarios, run_scenario
from rules.core.wording import Text, same


@dataclass(frozen=True)
class Lesson:
    game: Game
    id: str
    scenario: Scenario

    @property
    def title(self) -> Text:
        return self.scenario.title or same(self.id)

    @property
    def following(self) -> "Lesson | None":
        lessons = lessons_of(self.game)
        return next((lesson for key, lesson in lessons.items() if key > self.id), None)

    def rehearsal(self) -> Run | None:
        """Its steps, played through. None if they fail with the cards as they are today."""
        return pool_of(self.game).derived(_rehearse, self.game, self.id)


@cache
def lessons_of(game: Game) -> dict[str, Lesson]:
    """In the order of their files' names."""
    files = sorted((paths.FIXTURES / game.slug / "lessons").glob("*.yaml"))
    return {f.stem: Lesson(game, f.stem, read_scenarios(f.read_bytes())[0]) for f in files}


def _rehearse(pool: Pool, game: Game, key: str) -> Run | None:
    try:
        return run_scenario(lessons_of(game)[key].scenario, game, pool)
    except ScenarioError:
        return None
