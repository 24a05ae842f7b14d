"""The part of the table's page that is drawn afresh after every change."""

from functools import cache
from html import escape
from typing import Any

from django.contrib.staticfiles import finders
from django.template.loader import render_to_string, select_template
from django.utils.safestring import SafeString, mark_safe
from msgspec import json

from cards.catalogue import pool_of
from cards.drawing.tiles import tile
from cards.drawing.wording import side_of, spoken, text_of
from longbox.web.language import interface_language, say
from longbox.web.vocabulary import matching_print
from playtest import proposals
from playtest.board import HAND, Board, Side, card_name
from playtest.names import seat_names
from playtest.viewers import Line, Viewer
from rules.core.cards import Pool
from rules.core.free_moves import free_move_named
from rules.core.game import Game
from rules.core.markup import plain
from rules.core.views import Choice, View
from rules.core.wording import MENTION

RECENT_LINES = 30
MAX_FACES = 200
LONG_QUESTION = 110  # letters of English. A longer one quotes the ability that it asks about


def draw(viewer: Viewer, card_language: str, origin: str) -> SafeString:
    """`origin` is the site's scheme and host, for the links that the host hands out."""
    table = viewer.table
    names = seat_names(table)
    context: dict[str, Any] = {"viewer": viewer, "table": table, "origin": origin}
    if proposal := proposals.pending(table):
        context |= {"proposal": proposal, "proposer": names[proposal.seat]}
        if proposal.verb:
            context["free_move"] = free_move_named(table.game.table.free_moves, proposal.verb)
    if viewer.view and viewer.pool and viewer.log:
        context |= game_in_play(viewer, Board(table.game, viewer.pool, viewer.view, card_language))
        lines = viewer.log.lines[-RECENT_LINES:]
        context["log"] = draw_log(lines, names, viewer.seat, viewer.pool, card_language)
        if lines:
            actor = "" if lines[-1].seat is None else names[lines[-1].seat]
            context["latest"] = f"{actor} {spoken(viewer.pool, lines[-1].text, card_language)}"
        if cue := viewer.cue:
            context |= {"cue": cue, "coaching": spoken(viewer.pool, cue.words, card_language)}
            context["marked"] = viewer.view.prompt and cue.move and json.encode(cue.move).decode()
        context["waiting_for"] = "" if table.to_act is None else names[table.to_act]
        context["waits_in_vain"] = any(seat.index == table.to_act for seat in viewer.absent)
        if viewer.view.outcome:
            winners = viewer.view.outcome.winners
            results = {seat in winners for seat in viewer.seats}
            context |= {"won": results == {True}, "lost": bool(winners) and results == {False}}
    return render_to_string("playtest/state.html", context)


def draw_log(
    lines: list[Line], names: list[str], viewer: int, pool: Pool, card_language: str
) -> SafeString:
    """List items in which each card's name opens the card."""
    language = interface_language()

    def link(key: str) -> str:
        name = card_name(pool, key, card_language) if key in pool else key
        return f'<button class="mention" data-code="{key}">{name}</button>'

    items = []
    for line in lines:
        who = "" if line.seat is None else f"<b>{escape(names[line.seat])}</b> "
        words = MENTION.sub(lambda found: link(found[1]), escape(line.text.for_reader(language)))
        whose = "" if line.seat is None else " mine" if line.seat == max(viewer, 0) else " theirs"
        items.append(
            f'<li class="line-{line.kind}{whose}" data-step="{line.step}">{who}{words}</li>'
        )
    return mark_safe("".join(items))


def draw_faces(game: Game, kept: Pool, codes: list[str], card_language: str) -> dict[str, Any]:
    """Any catalogue card is answered, so that asking cannot reveal what another seat plays."""
    drawn = {}
    for code in codes[:MAX_FACES]:
        pool = kept if code in kept else pool_of(game)
        if card := pool.get(code):
            with matching_print(game):
                html = tile(game, pool, code, card_language, art=False)
            drawn[code] = {"html": html, "manual": card.reading.manual and say(card.reading.manual)}
    return drawn


@cache
def mat_stylesheet(game: Game) -> str:
    path = f"css/playtest/mats/{game.slug}.css"
    return path if finders.find(path) else ""


def game_in_play(viewer: Viewer, board: Board) -> dict[str, Any]:
    view, prompt = board.view, board.view.prompt
    me, *others = _sides(viewer, view)
    hand = board.zone(me.seat, HAND, "row")
    template = select_template([f"games/{board.game.slug}/table.html", "playtest/plain_mat.html"])
    sides = {"me": me, "foe": others[0] if others else None, "others": others}
    mat = template.render({"board": board, "view": view, "game": board.game, **sides})
    owners = [(None, ""), *((side.seat, side.name) for side in [*others, me])]
    strays = [(name, mark_safe(chips)) for seat, name in owners if (chips := board.leftovers(seat))]
    context = {"view": view, "mat": mat, "hand": mark_safe(hand), "strays": strays}
    context["zone_names"] = _zone_names(view, [me, *others])
    if view.outcome:
        context["reason"] = spoken(board.pool, view.outcome.reason, board.card_language)
        context["winners"] = [seat_names(viewer.table)[seat] for seat in view.outcome.winners]
    if prompt:
        context["shown"] = mark_safe("".join(map(board.spot, prompt.shown)))
        context["question"] = spoken(board.pool, prompt.text, board.card_language)
        on_board = [choice for choice in prompt.choices if board.is_on_board(choice)]
        loose = [c for c in prompt.choices if c.ends or not (c.repeats or board.is_on_board(c))]
        context["board_choices"] = _buttons(board, on_board)
        context["reasons"] = [
            (card, spoken(board.pool, why, board.card_language))
            for card, why in prompt.reasons.items()
        ]
        context["loose_choices"] = _buttons(board, sorted(loose, key=lambda choice: choice.ends))
        context["quotes_source"] = len(prompt.text.en) > LONG_QUESTION
        context["source"] = _source(board, prompt.source)
    return context


def _sides(viewer: Viewer, view: View) -> list[Side]:
    """Every seat, starting from the viewer's."""
    seats, names = viewer.table.seating, seat_names(viewer.table)
    own = [] if viewer.table.is_replay else viewer.seats
    near = max(viewer.seat, 0)  # a watcher stands behind the first seat
    return [
        Side(
            seat.index,
            names[seat.index],
            seat.deck_name,
            is_active=seat.index == view.active and not view.outcome,
            is_viewer=seat.index == viewer.seat and seat.index in own,
        )
        for seat in seats[near:] + seats[:near]
    ]


def _buttons(board: Board, choices: list[Choice]) -> SafeString:
    buttons = []
    for choice in choices:
        subject = ""
        if choice.card is not None:
            subject = f' data-for-card="{choice.card}"'
        elif choice.zone:
            subject = f' data-for-zone="{choice.zone}"'
        move = escape(json.encode(choice.move).decode())
        label = escape(spoken(board.pool, choice.label, board.card_language))
        classes = "button primary ends" if choice.ends else "button"
        buttons.append(f'<button class="{classes}" data-move="{move}"{subject}>{label}</button>')
    return mark_safe("".join(buttons))


def _source(board: Board, key: str | None) -> dict[str, str] | None:
    """The card whose text is being carried out."""
    card = board.pool.get(key) if key else None
    if not (key and card):
        return None
    with matching_print(board.game):
        words = text_of(side_of(card, key), board.card_language)
    return {"code": key, "name": plain(words.name), "text": plain(words.text, board.game.icons)}


def _zone_names(view: View, sides: list[Side]) -> SafeString:
    """Options for a free move's destination, the viewer's own zones first."""
    owners = [*((side.seat, f"{side.name}: ") for side in sides), (None, "")]
    language = interface_language()
    return mark_safe(
        "".join(
            f'<option value="{zone.key}">{escape(owner + zone.label.for_reader(language))}</option>'
            for seat, owner in owners
            for zone in view.zones
            if zone.seat == seat
        )
    )
