"""The results that games at the table give."""

from collections.abc import Iterator

from django.utils import timezone

from plays.columns import EXPERT, STANDARD
from plays.models import Play
from playtest.history import Moment
from playtest.models import Seat, Table


def keep_in_step(table: Table, now: Moment) -> None:
    """The table's present game has a result just while it is over: an ending can be undone."""
    table.plays.filter(deal=now.step.deal).delete()
    is_practice = any(seat.kind == Seat.Kind.GOLDFISH for seat in table.seating)
    if now.match.outcome and table.origin == "decks" and not (table.lesson or is_practice):
        Play.objects.bulk_create(_plays(table, now))


def _plays(table: Table, now: Moment) -> Iterator[Play]:
    rules, winners = table.game.table, now.match.outcome.winners if now.match.outcome else ()
    scenario, expert = rules.scenario_of(now.match)
    if rules.cooperative and not scenario:
        return
    for seat in table.seating:
        plays_both_sides = not rules.cooperative and table.seats_of(seat.user_id)[1:]
        if seat.user_id is None or not seat.is_a_persons or plays_both_sides:
            continue
        lost = "lost" if winners or rules.cooperative else "drawn"
        play = Play(
            owner_id=seat.user_id,
            game=table.slug,
            date=timezone.localdate(),
            result="won" if seat.index in winners else lost,
            deck=(seat.deck_name or table.seating[0].deck_name * rules.shared_deck)[:200],
            table=table,
            deal=now.step.deal,
        )
        if rules.cooperative:
            play.hero = (seat.deck or {}).get("options", {}).get("hero") or ""
            play.scenario, play.mode = scenario, EXPERT if expert else STANDARD
        else:
            others = (other.deck_name for other in table.seating if other is not seat)
            play.against = ", ".join(filter(None, others))[:200]
        yield play
