"""Loads a game's real cards, from their sources or from a folder."""

from pathlib import Path
from tempfile import TemporaryDirectory

from cards.images.downloading import download_art
from cards.models import Source
from cards.sources import has_importer, importer_of
from cards.storing import store
from longbox.jobs.progress import Progress, unwatched
from rules.core.cards import CardList
from rules.core.game import Game
from rules.core.wording import Refusal, Text

NOTHING_TO_SYNC = Text(
    "{game} has no published card list. Use its practice cards, or import your own.",
    "{game}没有公开的卡表。请使用练习卡，或导入自制卡牌。",
)
NO_FOLDER = Text("There is no folder at {folder}.", "找不到文件夹{folder}。")
READING = Text("Reading the card list", "正在读取卡表")
SYNCED = Text(
    "{game}: {cards} cards in {printings} printings and {sets} sets.",
    "{game}：{cards}张卡牌，{printings}个版本，{sets}个系列。",
)
WITH_ART = Text(
    "{cards} Pictures: {fetched} downloaded, {missing} not available.",
    "{cards}卡图：已下载{fetched}张，{missing}张暂时无法取得。",
)


def check_syncable(game: Game) -> None:
    if not has_importer(game):
        raise Refusal(NOTHING_TO_SYNC.format(game=game.name))


def sync(
    game: Game, folder: Path | None = None, art: bool = False, report: Progress = unwatched
) -> Text:
    """Returns a line that says what was loaded. The cards are saved all together or not at all."""
    check_syncable(game)
    found = _card_list(game, folder, report)
    store(game, found, Source.SYNC, report)
    summary = SYNCED.format(
        game=game.name,
        cards=len(found.cards),
        printings=sum(len(card.printings) for card in found.cards),
        sets=len(found.sets),
    )
    if not art:
        return summary
    return WITH_ART.format(cards=summary, **download_art(game, found.cards, report)._asdict())


def _card_list(game: Game, folder: Path | None, report: Progress) -> CardList:
    importer = importer_of(game)
    if folder is None:
        with TemporaryDirectory(prefix="longbox-") as downloads:
            importer.download(Path(downloads), report)
            return _card_list(game, Path(downloads), report)
    if not folder.is_dir():
        raise Refusal(NO_FOLDER.format(folder=folder))
    report(0, 1, READING)
    return importer.read(folder)
