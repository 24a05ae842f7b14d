"""Effects that ask the player whether, which, or how many."""

from functools import partial
from typing import Final

from msgspec.structs import replace

from rules.core.agenda import SeatTask
from rules.core.wording import Text, capitalised, same
from rules.marvel_champions import terms
from rules.marvel_champions.engine.board import Board
from rules.marvel_champions.engine.decisions import Ask, Decision, ending, option, worded_later
from rules.marvel_champions.engine.handlers import carries_out, is_possible
from rules.marvel_champions.engine.nouns.choosing import can_do
from rules.marvel_champions.engine.nouns.prompting import in_words
from rules.marvel_champions.engine.scene import Scene, scene_for
from rules.marvel_champions.engine.wording import DONE
from rules.marvel_champions.tree.base import Effect
from rules.marvel_champions.tree.logic import flow as f
from rules.marvel_champions.tree.nouns.cards import means_each
from rules.marvel_champions.tree.piles.in_play import Exhaust
from rules.marvel_champions.tree.playing.resources import Spend

HIGHEST_X: Final = 30
NAMED_KIND: Final = "kind"
NAMEABLE: Final = (
    *terms.DECK_KINDS,
    terms.MINION,
    terms.TREACHERY,
    terms.ATTACHMENT,
    terms.SIDE_SCHEME,
    terms.ENVIRONMENT,
    terms.OBLIGATION,
)

CHOOSE = Text("{card}: choose one.", "{card}：选择一项。")
MAY = Text("{card}: you may {effect}.", "{card}：你可以{effect}。")
WHAT_X = Text("{card}: what is X? You will {effect}.", "{card}：X是多少？你将{effect}。")
WHICH_KIND = Text("{card}: name a card type.", "{card}：说出一种卡牌类型。")
NAMES = Text("names the type {named}.", "说出类型：{named}。")
NUMBERED = Text("{n}. {what}", "{n}. {what}")
NO = Text("No", "不执行")


def as_label(scene: Scene, effect: Effect) -> Text:
    said = in_words(scene, effect)
    return Text(capitalised(said.en), said.zh)


def _numbered(scene: Scene, n: int, effect: Effect) -> Text:
    return NUMBERED.format(n=n, what=as_label(scene, effect))


def _may(scene: Scene, effect: Effect) -> Text:
    return scene.board.words(MAY, card=scene.card, effect=in_words(scene, effect))


def _is_offered(scene: Scene, effect: Effect) -> bool:
    """An option must be one that can be paid for and does something."""
    if isinstance(effect, f.Paying) and scene.board.definition(scene.card).is_encounter:
        return can_do(scene, effect.cost, in_full=True)
    exhausts_so_many = isinstance(effect, Exhaust) and not means_each(effect.target)
    return can_do(scene, effect, in_full=exhausts_so_many or isinstance(effect, Spend))


@carries_out(f.May)
def may(scene: Scene, effect: f.May) -> None:
    scene.board.then(AskWhether(scene.actor, scene.use.id, effect.effect))


class AskWhether(Decision, frozen=True):
    use: int
    effect: Effect

    def ask(self, board: Board) -> Ask:
        scene = scene_for(board, self)
        label = partial(as_label, scene, self.effect)
        yes = worded_later(("option", "1"), label, scene.doing(self.effect))
        no = option(("option", "2"), NO, Decline(self.seat, self.use))
        text = partial(_may, scene, self.effect)
        is_of_use = _is_offered(scene, self.effect) and can_do(scene, self.effect)
        return Ask(text, [yes, no] if is_of_use else [no], scene.card.id)


class Decline(SeatTask, frozen=True):
    use: int

    def run(self, board: Board) -> None:
        scene_for(board, self).fall_short()


@carries_out(f.ChooseOption)
def choose_option(scene: Scene, effect: f.ChooseOption) -> None:
    count = scene.number(effect.count) if effect.count else 1
    scene.board.then(AskWhich(scene.actor, scene.use.id, effect, count))


@is_possible(f.ChooseOption)
def has_an_option(scene: Scene, effect: f.ChooseOption, in_full: bool) -> bool:
    return any(can_do(scene, each, in_full) for each in effect.options)


class AskWhich(Decision, frozen=True):
    use: int
    choice: f.ChooseOption
    left: int
    taken: tuple[int, ...] = ()

    def ask(self, board: Board) -> Ask | None:
        if self.left <= 0:
            return None
        scene = scene_for(board, self)
        options = [
            worded_later(
                ("option", str(n)),
                partial(_numbered, scene, n, each),
                scene.doing(each),
                replace(self, left=self.left - 1, taken=(*self.taken, n)),
            )
            for n, each in enumerate(self.choice.options, 1)
            if (self.choice.repeating or n not in self.taken) and _is_offered(scene, each)
        ]
        if self.choice.up_to:
            options.append(ending("done", DONE))
        elif (
            not options
        ):  # as much as possible is done of the last, which is the one to fall back on
            last = f.Nothing() if self.taken else self.choice.options[-1]
            board.then(scene.doing(last), Decline(self.seat, self.use))
            return None
        text = board.wording(CHOOSE, card=scene.card)
        return Ask(text, options, scene.card.id, cancellable=True)


@carries_out(f.NameNumber)
def name_number(scene: Scene, effect: f.NameNumber) -> None:
    scene.board.then(AskNumber(scene.actor, scene.use.id, effect.effect))


def _payable(scene: Scene, cost: Effect, n: int) -> bool:
    noted = scene.use.noted
    scene.note("X", n)
    payable = can_do(scene, cost, in_full=True)
    scene.use.noted = noted
    return payable


@is_possible(f.NameNumber)
def can_name_number(scene: Scene, effect: f.NameNumber, in_full: bool) -> bool:
    return _payable(scene, effect.effect, 1)


class AskNumber(Decision, frozen=True):
    use: int
    cost: Effect

    def ask(self, board: Board) -> Ask:
        scene, options = scene_for(board, self), []
        for n in range(1, HIGHEST_X + 1):
            if n > 1 and not _payable(scene, self.cost, n):
                break
            noting = Note(self.seat, self.use, "X", n)
            options.append(option(("option", str(n)), same(str(n)), noting, scene.doing(self.cost)))
        text = board.words(WHAT_X, card=scene.card, effect=self.cost.say())
        return Ask(text, options, scene.card.id, cancellable=True)


class Note(SeatTask, frozen=True):
    use: int
    name: str
    value: int | str

    def run(self, board: Board) -> None:
        scene_for(board, self).note(self.name, self.value)
        if self.name == NAMED_KIND:
            board.say(
                NAMES, self.seat, named=next(t.label for t in terms.KINDS if t.key == self.value)
            )


@carries_out(f.NameKind)
def name_kind(scene: Scene, effect: f.NameKind) -> None:
    scene.board.then(AskKind(scene.actor, scene.use.id))


class AskKind(Decision, frozen=True):
    use: int

    def ask(self, board: Board) -> Ask:
        card = scene_for(board, self).card
        kinds = [term for term in terms.KINDS if term.key in NAMEABLE]
        options = [
            option(("option", str(n)), term.label, Note(self.seat, self.use, NAMED_KIND, term.key))
            for n, term in enumerate(kinds, 1)
        ]
        return Ask(board.words(WHICH_KIND, card=card), options, card.id)
