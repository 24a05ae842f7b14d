"""A match as JSON values, and back."""

from typing import Any, Final

import msgspec
from msgspec import Struct
from msgspec.structs import asdict

from rules.core.agenda import agenda_type
from rules.core.cards import Pool
from rules.core.saving import check_piles, sealed
from rules.marvel_champions.engine.board import Board
from rules.marvel_champions.engine.state import NOBODY, State

FORMAT: Final = 2


def save(board: Board) -> dict[str, Any]:
    return sealed(asdict(board.state) | {"format": FORMAT, "agenda": board.agenda})


def load(pool: Pool, saved: dict[str, Any]) -> Board:
    board, agenda = Board(pool, msgspec.convert(saved, State), []), saved["agenda"]
    check_piles(board.state.zones.values(), len(board.pieces))
    if saved["format"] == 1:
        old = [] if board.state.outcome else msgspec.convert(agenda, list[_Format1Task])
        agenda = [task.upgraded() for task in old if task.did or task.op != "minion_arrives"]
    board.agenda = msgspec.convert(agenda, agenda_type(__package__))
    return board


class _Format1Task(Struct):
    """Format 1 had one record for every task, whose fields meant what its `op` liked."""

    op: str
    seat: int = NOBODY
    card: int = NOBODY
    it: int = NOBODY
    n: int = 0
    words: tuple[str, ...] = ()
    ids: tuple[int, ...] = ()
    steps: Any = ()
    ability: Any = None
    tasks: tuple["_Format1Task", ...] = ()
    did: bool = True
    after: "_Format1Task | None" = None

    def upgraded(self) -> dict[str, Any]:
        """A task that has no `seat` or `card` ignores them as it is loaded."""
        renamed = {"offer": "OfferAbilities", "behold": "ShowEncounter"}
        name = renamed.get(self.op) or self.op.title().replace("_", "")
        return {"type": name, "seat": self.seat, "card": self.card} | self._own_fields()

    def _own_fields(self) -> dict[str, Any]:
        it, n, words, ids = self.it, self.n, self.words, self.ids
        word, after = next(iter(words), ""), self.after and self.after.upgraded()
        frame = {"it": it, "steps": self.steps, "ability": self.ability, "did": self.did}
        by_op: dict[str, dict[str, Any]] = {
            "activate": {"kind": word, "steps": self.steps, "source": it},
            "after_power": {"power": word},
            "announce": {"events": words},
            "behold": {"reacted": ids},
            "brace": {"reacted": ids},
            "browse": {"deck": word, "cards": ids, "searched": "shuffle" in words},
            "carry_over": {"threat": n, "cards": ids},
            "clear_away": {"defeated": bool(words)},
            "consequences": {"damage": n},
            "defend": {"reacted": ids, "may_ask": self.did},
            "end_phase": {"spans": words},
            "enemies_activate": {"done": ids},
            "enter": {"how": word or "put", "place": it},
            "offer": {"subject": it, "waiting": list(zip(ids[::2], ids[1::2], strict=False))},
            "pay": {"cost": n, "needs": words, "after": after, "tapped": ids},
            "play_card": {"use": after},
            "put_in_order": {"uses": [task.upgraded() for task in self.tasks]},
            "renew_hand": {"tapped": ids},
            "retaliate": {"attacker": it},
            "run": frame | {"chosen": [int(w) for w in words if w.isdigit()], "discarded": ids},
            "take_seat": {"hit_points": n, "is_dealt": bool(words)},
            "turn": {"invited": ids},
            "use": {"ability": self.ability, "index": n, "it": it},
        }
        return by_op.get(self.op, {})
