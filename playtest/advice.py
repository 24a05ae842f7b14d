"""What a table tells a player who asks: a hint, and why a move is not open to them."""

from random import Random

from playtest import history
from playtest.lessons import coaching
from playtest.models import Table
from rules.core import bots
from rules.core.match import GAME_OVER, NOT_OFFERED, NOT_YOUR_DECISION, Match
from rules.core.views import Choice, Move
from rules.core.wording import Refusal, Text


def hint(table: Table, seat: int) -> tuple[Choice, Text]:
    """A suggested answer, and the reason for it."""
    now = history.present(table)
    prompt = now.match.view(seat).prompt
    if prompt is None:
        raise Refusal(GAME_OVER if table.is_over else NOT_YOUR_DECISION)
    if (cue := coaching.cue(table, now)) and cue.move:
        move, reason = cue.move, cue.words
    else:
        rng = Random(f"{table.pk}/{table.version}")  # asking twice gives the same hint
        move, reason = bots.hint(table.game, now.match, seat, rng)
    return next(choice for choice in prompt.choices if choice.move == move), reason


def why_not(match: Match, seat: int, move: Move) -> Text:
    """A move that names a card which the seat cannot read gets no reason, for it might tell."""
    if match.to_act != seat:
        return GAME_OVER if match.to_act is None else NOT_YOUR_DECISION
    view = match.view(seat)
    mine = {card.id for zone in view.zones if zone.seat == seat for card in zone.cards}
    known = {card.id for card in view.cards() if card.code or card.id in mine}
    if any(isinstance(word, int) and word not in known for word in move):
        return NOT_OFFERED
    try:
        return match.why_not(seat, move)
    except (LookupError, TypeError, ValueError):  # not even shaped like one of the game's moves
        return NOT_OFFERED
