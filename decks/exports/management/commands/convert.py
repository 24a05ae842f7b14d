import sys
from argparse import ArgumentParser
from functools import partial
from pathlib import Path
from typing import Any, get_args

from django.utils.translation import gettext as _

from cards.catalogue import pool_of
from cards.drawing.wording import languages_of
from cards.images.painting.style import Art
from decks.exports.formats import Printed
from decks.exports.orders import Choices, Order, PaperSize
from decks.exports.sheets import SheetPlan
from decks.formats.deck_file import AnnotatedDeck
from decks.formats.reading import one_of, read_decks
from decks.formats.registry import all_formats, format_named, with_names, write_deck
from longbox import commands
from longbox.web.language import CARD_LANGUAGES
from rules.core.cards import Pool
from rules.core.game import Game
from rules.core.wording import EN, Refusal


class Command(commands.Command):
    help = "Read a deck in any format and write it in another."

    def add_arguments(self, parser: ArgumentParser) -> None:
        self.add_game(parser)
        known = ", ".join(each.key for each in all_formats() if each.writes)
        parser.add_argument("file", type=Path, metavar="FILE")
        parser.add_argument("--to", required=True, metavar="FORMAT", help=known)
        parser.add_argument("--deck", default="", metavar="NAME", help="of a file with several")
        parser.add_argument("--output", type=Path, metavar="F", help="instead of standard output")
        parser.add_argument(
            "--lang", choices=CARD_LANGUAGES, default=EN, help="the cards' language"
        )
        parser.add_argument("--art", choices=get_args(Art), default="full", help="for pictures")
        parser.add_argument("--paper", choices=get_args(PaperSize), default="a4", help="for a PDF")

    def run(self, **options: Any) -> None:
        game, output = options["game"], options["output"]
        pool, target = pool_of(game), format_named(game, options["to"])
        if target.binary and not output and sys.stdout.isatty():
            raise Refusal(_("The format %s is not text: name a file with --output.") % target.key)
        read = one_of(read_decks(options["file"], game, pool, download=True), options["deck"])
        if read.unread:  # writing the rest would drop that line
            raise Refusal(with_names(read.problems[0].message, pool))
        if isinstance(target, Printed):
            choices = Choices(options["lang"], options["art"], options["paper"])
            publish = partial(_save_sheet, output.parent if output else Path(), game, pool)
            content = target.make(Order(game, pool, read.deck, choices, publish=publish))
        else:
            deck = AnnotatedDeck.of(read.deck, read.description, read.tags)
            content = write_deck(target, deck, game, pool, languages_of(options["lang"])[0])
        for note in filter(None, (*(pool.say(note, EN) for note in read.notes), target.omits)):
            self.stderr.write(str(note))
        if output:
            output.write_bytes(content)
        elif target.binary:
            sys.stdout.buffer.write(content)
        else:
            self.stdout.write(content.decode())


def _save_sheet(folder: Path, game: Game, pool: Pool, plan: SheetPlan) -> str:
    """A Tabletop Simulator object that is made here has no site to fetch its sheets from."""
    path = folder.resolve() / f"sheet-{plan.digest(game, pool)}.jpg"
    path.write_bytes(plan.paint(game, pool))
    return path.as_uri()
