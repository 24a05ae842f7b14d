"""Loads a game's real cards, from their sources or from a folder."""

import shutil
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from django.utils.translation import gettext as _

from cards.catalogue import pool_of, replaced
from cards.images.downloading import Art, copy_art, download_art
from cards.loading import OWN
from cards.models import Source
from cards.search.index import Index
from cards.sources import Found, has_importer, importer_of
from cards.sources.files import skipped, some_of
from cards.storing import store
from cards.storing.checks import faults
from cards.storing.replacing import Replacements, former_keys, replacements
from longbox.jobs.progress import Progress, unwatched
from longbox.runtime.scratch import scratch_folder
from longbox.web.language import bilingual, say
from rules.core.cards import FORMER_KEYS, Pool
from rules.core.game import Game
from rules.core.wording import Refusal, Text


class Outcome(NamedTuple):
    summary: Text
    warnings: list[Text]  # what was skipped, is missing or gave way


def check_syncable(game: Game) -> None:
    if not has_importer(game):
        raise Refusal(
            _("%s has no published card list. Use its practice cards, or import your own.")
            % say(game.name)
        )


@dataclass
class Sync:
    """The cards are saved all together or not at all. Their art follows."""

    game: Game
    folder: Path | None = None  # to read, instead of downloading
    save: Path | None = None  # where to keep what was downloaded
    art: bool = False
    force: bool = False  # take a source that would damage cards
    report: Progress = unwatched
    # Told, as the cards are committed, what to say if the sync goes no further.
    saved: Callable[[Outcome], object] = lambda outcome: None

    def run(self) -> Outcome:
        check_syncable(self.game)
        if self.folder:
            if not self.folder.is_dir():
                raise Refusal(_("There is no folder at %s.") % self.folder)
            return self._load(self.folder, [])
        if self.save:
            self.save.mkdir(parents=True, exist_ok=True)
        with scratch_folder() as downloads:
            warnings = importer_of(self.game).download(downloads, self.report)
            return self._load(downloads, warnings)

    def _load(self, folder: Path, warnings: list[Text]) -> Outcome:
        game, importer, pool = self.game, importer_of(self.game), pool_of(self.game)
        published = Pool(card for card in pool if not card.practice and not card.data.get(OWN))
        self.report(0, 1, bilingual("Reading the card list"))
        found = importer.read(folder, published)
        odd = dict(faults(found.cards))
        found.cards = [card for card in found.cards if card.code not in odd]
        pairs = replacements(pool, found.cards, importer.identities)
        keys = found.tables[FORMER_KEYS] = former_keys(pool, pairs, found.cards)
        warnings += [*found.warnings, *map(skipped, odd, odd.values())]
        warnings += [_gave_way(pairs)] if pairs else []
        outcome = Outcome(_summary(game, found), warnings)
        unfinished = [_art_unfinished()] if self.art else []
        store(
            game,
            found,
            Source.SYNC,
            self.report,
            replacing=tuple(own.code for own, card in pairs),
            sparing=() if self.force else published,
            committing=lambda: self.saved(Outcome(outcome.summary, warnings + unfinished)),
        )
        if keys:  # all of them, in case an earlier sync was killed just here
            replaced.send(Sync, game=game, keys=keys)
        if self.save:
            shutil.copytree(folder, self.save, dirs_exist_ok=True)
        if self.art:
            outcome = _with_art(outcome, download_art(game, found.cards, folder, self.report))
        if self.art and self.save:
            copy_art(game, self.save)
        pool_of(game).derived(Index).prebuild()
        return outcome


def _summary(game: Game, found: Found) -> Text:
    return bilingual(
        "%(game)s: %(cards)d cards in %(printings)d printings and %(sets)d sets.",
        game=game.name,
        cards=len(found.cards),
        printings=sum(len(card.printings) for card in found.cards),
        sets=len(found.sets),
    )


def _gave_way(pairs: Replacements) -> Text:
    moves = (own.code if own.code == c.code else f"{own.code} → {c.code}" for own, c in pairs)
    return bilingual(
        "These own cards gave way to the published ones, in decks and collections too: %s.",
        some_of(moves),
    )


def _art_unfinished() -> Text:
    return bilingual("The cards were saved, but not all of their art. Sync again to resume.")


def _with_art(outcome: Outcome, art: Art) -> Outcome:
    said = {"cards": outcome.summary, "fetched": art.fetched, "missing": len(art.missing)}
    summary = bilingual(
        "%(cards)s Pictures: %(fetched)d downloaded, %(missing)d not available.", **said
    )
    missing = bilingual("These have no picture: %s.", some_of(art.missing))
    if failure := next(filter(None, art.missing.values()), None):
        missing = Text(*map(" ".join, zip(missing, failure, _art_unfinished(), strict=True)))
    return Outcome(summary, [*outcome.warnings, missing] if art.missing else outcome.warnings)
