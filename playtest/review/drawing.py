"""Draws one step of a replay, and lays out the chart of its analysis."""

from typing import Any

from django.template.loader import render_to_string
from django.utils.safestring import SafeString
from msgspec.structs import replace

from cards.drawing.wording import spoken
from playtest import proposals
from playtest.board import Board
from playtest.drawing import draw_log, game_in_play
from playtest.names import seat_names
from playtest.review import answers
from playtest.review.analysing import Findings, TurningPoint
from playtest.review.replays import Replay, Standpoint
from rules.core.cards import Pool


def draw_step(at: Standpoint, card_language: str) -> SafeString:
    table, viewer, names = at.table, answers.viewer_at(at), seat_names(at.table)
    view, pool, log = viewer.view, viewer.pool, viewer.log
    assert view and pool and log
    if view.prompt:
        view.prompt = replace(view.prompt, choices=[])  # so that nothing is lit
    context = game_in_play(viewer, Board(table.game, pool, view, card_language))
    context |= {
        "at": at,
        "viewer": viewer,
        "table": table,
        "clock": {"turn": view.turn, "round": at.moment.match.round_number()},
        "lines": draw_log(log.lines, names, at.seat, pool, card_language),
        "deciding": "" if view.to_act is None else names[view.to_act],
    }
    if (proposal := proposals.pending(table)) and proposal.action == "disclose":
        context |= {"proposal": proposal, "proposer": names[proposal.seat]}
    if found := answers.findings(at):
        so_far = [point for point in found.chances if point.step <= at.step] or found.chances
        context["chance"] = so_far[-1].chance
        here = (point for point in found.turning_points if point.step == at.step)
        context["point"] = next((_told(point, pool, card_language) for point in here), None)
    return render_to_string("playtest/review/step.html", context)


def chart(replay: Replay, found: Findings, pool: Pool, card_language: str) -> dict[str, Any]:
    """Places are in hundredths of the chart, from its top left corner."""

    def place(step: int, chance: float) -> tuple[str, str]:
        along = (step - replay.first) / max(replay.last - replay.first, 1)
        return f"{100 * along:.1f}", f"{100 * (1 - chance):.1f}"

    return {
        "line": " ".join(",".join(place(point.step, point.chance)) for point in found.chances),
        "points": [
            {**_told(point, pool, card_language), "place": place(point.step, point.before)}
            for point in found.turning_points
        ],
    }


def _told(point: TurningPoint, pool: Pool, card_language: str) -> dict[str, Any]:
    return {
        "facts": point,
        "played": point.played and spoken(pool, point.played.label, card_language),
        "best": spoken(pool, point.best.label, card_language),
        "reason": spoken(pool, point.reason, card_language),
    }
