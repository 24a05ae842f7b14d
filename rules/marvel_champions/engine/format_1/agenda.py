"""The tasks of format 1, as those of today.

The round, an activation and a reveal go on from where they stood. A payment or a basic power that
had changed nothing is taken back. What was left of a card's text is handed to the player.
"""

from typing import Any, Final

from msgspec import Struct

from rules.core.agenda import Task
from rules.marvel_champions.engine.board import Board, Proceed
from rules.marvel_champions.engine.enemies import activations, boosts, revealing, villain_phase
from rules.marvel_champions.engine.enemies.choosing_defender import Defend
from rules.marvel_champions.engine.enemies.engaging import MinionArrives
from rules.marvel_champions.engine.free_moves.on_piles import Browse
from rules.marvel_champions.engine.logic.by_hand import DoByHand
from rules.marvel_champions.engine.occurrences import enemies, harm, piles, playing, scenarios
from rules.marvel_champions.engine.piles import moving
from rules.marvel_champions.engine.piles.limits import CheckLimits
from rules.marvel_champions.engine.playing import player_phase
from rules.marvel_champions.engine.playing.pipeline import UNDER_WAY
from rules.marvel_champions.engine.records import Occurrence
from rules.marvel_champions.engine.scenarios import opening, stages, team_ups
from rules.marvel_champions.engine.state import NOBODY
from rules.marvel_champions.tree.script import TIMINGS

VILLAIN_STEPS: Final = {"escalate": 1, "deal_encounters": 3, "reveal_dealt": 4}


class OldTask(Struct):
    """One record for every task, whose fields meant what its `op` liked."""

    op: str
    seat: int = NOBODY
    card: int = NOBODY
    it: int = NOBODY
    n: int = 0
    words: tuple[str, ...] = ()
    ids: tuple[int, ...] = ()
    steps: tuple[dict[str, Any], ...] = ()
    ability: dict[str, Any] | None = None
    tasks: tuple["OldTask", ...] = ()
    did: bool = True
    after: "OldTask | None" = None

    @property
    def timing(self) -> str:
        return str((self.ability or {}).get("timing", "constant"))


class OldActivation(Struct):
    enemy: int
    seat: int
    kind: str
    defender: int = NOBODY
    bonus: int = 0
    prevented: int = 0
    keywords: tuple[str, ...] = ()
    boosts: tuple[int, ...] = ()


class OldPlayer(Struct):
    surging: list[int] = []  # dealt cards that do not wait their turn


class OldAgenda(Struct):
    players: list[OldPlayer]
    agenda: list[OldTask]  # the next task is last
    activations: list[OldActivation] = []


def resume(board: Board, old: OldAgenda) -> None:
    upgrade = _Upgrade(board, old)
    for task in reversed(old.agenda):
        upgrade.plan(task)
    board.under_way = [task.occurrence for task in reversed(upgrade.closings)]


class _Upgrade:
    def __init__(self, board: Board, old: OldAgenda) -> None:
        self.board, self.players = board, old.players
        self.activations = [self._activation(each) for each in old.activations]
        self.revealing = NOBODY
        self.closings: list[Proceed] = []
        self.is_taken_back = False

    def plan(self, old: OldTask) -> None:
        board = self.board
        if (task := _plain_task(old)) is not None:
            board.then(task)
        elif (occurrence := self._occurrence(old)) is not None:
            board.cause(occurrence)
        elif step := getattr(self, f"_on_{old.op}", None):
            step(old)

    def _occurrence(self, old: OldTask) -> Occurrence | None:
        board, seat, card = self.board, old.seat, old.card
        match old.op, old.words:
            case op, _ if op in VILLAIN_STEPS:
                return enemies.VillainStep(number=VILLAIN_STEPS[op])
            case "announce", ("round_ends",) if board.state.scenario:
                return playing.Ending(period="villain phase")
            case "end_phase", (*_, span):
                return playing.Ending(period="player phase" if span == "phase" else "round")
            case "activate", words:
                return activations.activation(board, board.pieces[card], seat, *words[:1])
            case "reveal", _:
                return enemies.Revealing(seat=seat, target=card)
            case "enter", words:
                host = old.it if "attached" in words else NOBODY
                return piles.Entering(seat=seat, target=card, host=host, played="played" in words)
            case "consequences", _:
                return harm.Damage(source=card, target=card, amount=old.n, consequential=True)
            case "next_villain", _:
                return harm.Downfall(target=card)
            case "complete_scheme", _:
                return scenarios.Completion(target=card)
        return None

    def _begun(self, occurrence: Occurrence) -> int:
        occurrence.stage = UNDER_WAY
        self.board.occurrences[self.board.numbered(occurrence).id] = occurrence
        return occurrence.id

    def _close(self, occurrence: int) -> None:
        self.closings.append(Proceed(occurrence))
        self.board.then(self.closings[-1])

    def _activation(self, old: OldActivation) -> int:
        board = self.board
        it = activations.activation(board, board.pieces[old.enemy], old.seat, old.kind)
        it.amount, it.boosts = old.bonus - old.prevented, old.boosts
        if isinstance(it, enemies.EnemyAttack):
            it.keywords, it.defender = old.keywords, old.defender
            it.basic_defense = old.defender == it.target
            it.target = it.target if old.defender == NOBODY else old.defender
        for piece in (board.pieces[card] for card in old.boosts):
            if piece.zone == "boosts":
                moving.discard(board, piece, quietly=True)
        return self._begun(it)

    def _on_take_boost(self, old: OldTask) -> None:
        it = self.board.occurrences[self.activations[-1]]
        assert isinstance(it, enemies.Activation)
        boosts.give_usual_boost(self.board, it)

    def _on_defend(self, old: OldTask) -> None:
        self.board.then(Defend(old.seat, activation=self.activations[-1], may_ask=old.did))

    def _on_follow_through(self, old: OldTask) -> None:
        self._on_flip_boosts(old)
        self.board.then(activations.FollowThrough(self.activations[-1]))

    def _on_flip_boosts(self, old: OldTask) -> None:
        self.board.then(boosts.TurnBoosts(self.activations[-1]))

    def _on_brace(self, old: OldTask) -> None:
        self.board.then(activations.Brace(old.seat, activation=self.activations[-1]))

    def _on_land(self, old: OldTask) -> None:
        self.board.then(activations.Land(self.activations[-1]))

    def _on_end_activation(self, old: OldTask) -> None:
        self._close(self.activations.pop())

    def _on_resolve_reveal(self, old: OldTask) -> None:
        self.board.then(revealing.PlaceRevealed(self._revealing(old)))

    def _on_when_revealed(self, old: OldTask) -> None:
        number = self._revealing(old)
        self.board.then(revealing.WhenRevealed(number), revealing.Surge(number))

    def _revealing(self, old: OldTask) -> int:
        self.revealing = self._begun(enemies.Revealing(seat=old.seat, target=old.card))
        return self.revealing

    def _on_follow_surge(self, old: OldTask) -> None:
        if self.revealing != NOBODY:
            self._close(self.revealing)
            self.revealing = NOBODY
        if surging := self.players[old.seat].surging:
            self.board.cause(enemies.Revealing(seat=old.seat, target=surging.pop(0)))

    def _on_villain_phase(self, old: OldTask) -> None:
        self.board.then(villain_phase.VillainPhase(), player_phase.EndRound())

    def _on_after_power(self, old: OldTask) -> None:
        piece = self.board.pieces[old.card]
        if self.is_taken_back:
            self.is_taken_back = piece.exhausted = False
        elif cost := self.board.printed(piece).number(f"{old.words[0]}_cost"):
            self.plan(OldTask("consequences", card=old.card, n=cost))

    def _on_run(self, old: OldTask) -> None:
        left = [step["op"] for step in old.steps if step["op"] not in ("finish", "as")]
        if old.timing == "basic":
            self.is_taken_back = bool(left)
        elif left == ["surge"]:
            self.board.cause(enemies.Dealing(seat=old.seat))
        elif left:
            self._on_use(old)

    def _on_use(self, old: OldTask) -> None:
        seat = self.board.state.first if old.seat == NOBODY else old.seat
        timing = old.timing if old.timing in TIMINGS else "constant"
        self.board.then(DoByHand(seat, old.card, timing))

    def _on_put_in_order(self, old: OldTask) -> None:
        for task in old.tasks:
            self._on_use(task)

    def _on_offer(self, old: OldTask) -> None:
        """A card in hand is not named, since the log would show it."""
        board = self.board
        for card in dict.fromkeys(old.ids[::2]):
            shown = card if board.is_in_play(board.pieces[card]) else board.identity(old.seat).id
            board.then(DoByHand(old.seat, shown, "response"))

    def _on_pay(self, old: OldTask) -> None:
        if old.after and old.after.op == "run":
            self._on_use(old.after)

    def _on_play_card(self, old: OldTask) -> None:
        """It was paid for."""
        self.board.cause(playing.Playing(seat=old.seat, target=old.card, free=True))


def _plain_task(old: OldTask) -> Task | None:
    """Those that are still what they were."""
    seat, card, ids = old.seat, old.card, old.ids
    same: dict[str, Task] = {
        "player_phase": player_phase.PlayerPhase(),
        "begin_turn": player_phase.BeginTurn(seat),
        "turn": player_phase.Turn(seat, ids),
        "assist": player_phase.Assist(seat),
        "end_turn": player_phase.EndTurn(seat),
        "end_player_phase": player_phase.EndPlayerPhase(),
        "renew_hand": player_phase.RenewHand(seat, ids),
        "ready_all": player_phase.ReadyAll(),
        "end_round": player_phase.EndRound(),
        "enemies_activate": villain_phase.EnemiesActivate(seat, ids),
        "behold": revealing.ShowEncounter(seat, card=card),
        "clear_away": revealing.ClearRevealed(card),
        "check_limits": CheckLimits(),
        "browse": Browse(seat, next(iter(old.words), ""), ids, "shuffle" in old.words),
        "carry_over": opening.CarryOver(old.n, ids),
        "take_seat": opening.TakeSeat(seat, old.n, bool(old.words)),
        "opening_hand": opening.OpeningHand(seat),
        "hero_setup": opening.HeroSetup(seat),
        "open_stage": stages.OpenStage(seat, card),
        "next_scheme": stages.NextScheme(card),
        "turn_scheme": stages.TurnScheme(max(seat, 0), card),
        "offer_swap": team_ups.OfferSwap(seat, card),
        "put_away": team_ups.RemoveSpare(card),
    }
    return MinionArrives(card) if old.op == "minion_arrives" and old.did else same.get(old.op)
