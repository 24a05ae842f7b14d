"""What the table API answers: a Sight as JSON, in the reader's language."""

from dataclasses import fields, is_dataclass
from typing import Any

from msgspec import Struct, structs

from cards.catalogue import pool_of
from longbox.web.language import interface_language, say
from playtest import tables
from playtest.models import Seat, Table
from playtest.sight import Log, Sight, seat_name
from rules.core.bots import bots_for
from rules.core.cards import Pool
from rules.core.game import Game
from rules.core.wording import Text


def summary(table: Table, user_id: int) -> dict[str, Any]:
    return {
        "id": table.pk,
        "game": table.slug,
        "name": table.name,
        "url": table.get_absolute_url(),
        "version": table.version,
        "status": "over" if table.is_over else "playing" if table.is_dealt else "waiting",
        "turn": table.turn,
        "to_act": table.to_act,
        "updated": table.updated,
        "seats": [
            {
                "kind": seat.kind,
                "name": say(seat_name(table, seat)),
                "deck_name": seat.deck_name,
                "yours": seat.user_id == user_id,
                "open": seat.is_open,
                "handovers": seat.handovers,
            }
            for seat in table.seating
        ],
    }


def state(sight: Sight, origin: str) -> dict[str, Any]:
    table = sight.table
    return {
        **summary(table, sight.user_id),
        "seat": sight.seat,
        "settings": table.settings,
        "step": table.step,
        "last_step": table.last_step,
        "proposal": table.proposal
        and {k: v for k, v in table.proposal.items() if k != "arguments"},
        "bot_to_act": sight.bot_to_act,
        "invitations": [
            {"seat": seat.index, "url": origin + seat.invitation_url} for seat in sight.invitations
        ],
        "view": sight.pool and worded(sight.view, sight.pool),
        "log": sight.pool and log(sight.log, sight.pool),
    }


def log(page: Log, pool: Pool) -> dict[str, Any]:
    lines = [worded(line._asdict(), pool) for line in page.lines]
    return {"lines": lines, "earlier": page.earlier}


def invitation(seat: Seat) -> dict[str, Any]:
    table = seat.table
    return {
        "game": table.slug,
        "seat": seat.index,
        "open": seat.is_open,
        "handovers": seat.handovers,
        "needs_deck": tables.needs_deck(table, seat),
    }


def options(game: Game) -> dict[str, Any]:
    rules, pool = game.table, pool_of(game)
    settings = [
        {**vars(setting), "choices": setting.choices(pool) if setting.choices else []}
        for setting in rules.settings
    ]
    described = {
        "seat_counts": list(rules.seat_counts),
        "shared_deck": rules.shared_deck,
        "cooperative": rules.cooperative,
        "bots": {} if rules.cooperative else {k: bot.label for k, bot in bots_for(game).items()},
        "settings": settings,
        "free_moves": rules.free_moves,
    }
    return worded(described, pool)


def worded(value: Any, pool: Pool) -> Any:
    """The value as JSON, with each Text in it turned into a sentence."""
    language = interface_language()

    def word(item: Any) -> Any:
        if item is None or isinstance(item, str | int):
            return item
        if isinstance(item, Text):
            return pool.say(item, language)
        if isinstance(item, list | tuple):
            return [word(each) for each in item]
        if isinstance(item, Struct):
            item = structs.asdict(item)
        elif is_dataclass(item):
            item = {field.name: getattr(item, field.name) for field in fields(item)}
        return {key: word(each) for key, each in item.items()}

    return word(value)
