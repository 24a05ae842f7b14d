import os
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from cards.catalogue import pool_of
from cards.sources import has_importer, importer_of
from decks.formats.reading import read_whole
from longbox import commands
from rules.core.bots import coach_of
from rules.core.cards import Pool
from rules.core.decks import Deck
from rules.core.game import Game
from rules.core.simulation.checking import checked
from rules.core.simulation.plan import Plan
from rules.core.wording import Refusal, same

SAVE_EVERY = 10  # batches


class Command(commands.Command):
    help = "Train the network of the learned and master bots by self-play."

    def add_arguments(self, parser: ArgumentParser) -> None:
        self.add_game(parser)
        add = parser.add_argument
        add("decks", type=Path, nargs="+", metavar="DECK", help="one named twice counts twice")
        add("--out", type=Path, required=True, metavar="FILE", help="where the weights go")
        add("--from", type=Path, metavar="DIR", help="cards as sync reads them, not the catalogue")
        add("--without-set", action="append", default=[], metavar="CODE", help="repeatable")
        add("--games", type=commands.positive, default=20_000, metavar="N")
        add("--seed", type=commands.positive, default=1, metavar="S")
        add("--checkpoint", type=Path, metavar="FILE", help="kept up to date, and resumed from")
        add("--workers", type=commands.positive, default=min(os.cpu_count() or 1, 2), metavar="N")

    def run(self, **options: Any) -> None:
        from rules.core.learning.training import Trainer  # `longbox --help` imports every command

        game, checkpoint, games = options["game"], options["checkpoint"], options["games"]
        if coach_of(game) is None:
            raise Refusal(same(f"{game.name.en} has no bots to train."))
        pool = _without(_cards(game, options["from"]), options["without_set"])
        decks = [_deck(path, game, pool) for path in options["decks"]]
        trainer = Trainer(game, pool, decks, options["seed"])
        if checkpoint and checkpoint.exists():
            trainer.resume(checkpoint)
        for batch, figures in enumerate(trainer.train(games, options["workers"]), 1):
            if batch % SAVE_EVERY == 0 or trainer.games == games:
                if checkpoint:
                    trainer.save_checkpoint(checkpoint)
                trainer.save_weights(options["out"])
                shown = ", ".join(f"{name} {value:.3f}" for name, value in figures.items())
                self.stdout.write(f"{trainer.games} games: {shown}")


def _cards(game: Game, folder: Path | None) -> Pool:
    if folder is None:
        return pool_of(game)
    if not has_importer(game):
        raise Refusal(same(f"{game.name.en} has no published cards to read: leave out --from."))
    found = importer_of(game).read(folder)
    return Pool(game.read(found.cards), found.sets, found.tables)


def _without(pool: Pool, sets: list[str]) -> Pool:
    """The pool without the cards that only these sets have."""
    if unknown := set(sets) - set(pool.sets):
        raise Refusal(same(f"There is no set {min(unknown)}. Try {', '.join(pool.sets)}."))
    kept = (
        card
        for card in pool
        if not card.printings or any(p.set not in sets for p in card.printings)
    )
    return Pool(kept, pool.sets.values(), pool.tables)


def _deck(path: Path, game: Game, pool: Pool) -> Deck:
    deck = read_whole(path, game, pool)
    checked(game, Plan(game=game.slug, versions=[deck], bot="greedy"), pool)
    return deck
