"""Text that changes a form, asks about one, or waits for a change."""

from collections.abc import Iterator
from contextlib import contextmanager

from msgspec.structs import replace

from rules.core.wording import Text, mention
from rules.marvel_champions.engine.board import Board
from rules.marvel_champions.engine.decisions import Ask, Decision, option
from rules.marvel_champions.engine.handlers import (
    can_happen,
    carries_out,
    is_possible,
    matches,
    prepares,
    tests,
)
from rules.marvel_champions.engine.nouns.filters import passes
from rules.marvel_champions.engine.occurrences.playing import FormChange
from rules.marvel_champions.engine.occurrences.scenarios import Flipping
from rules.marvel_champions.engine.playing.forms import CHANGE_TO, family_of, form_upgrades
from rules.marvel_champions.engine.scene import Scene, scene_for
from rules.marvel_champions.engine.state import NOBODY, Piece
from rules.marvel_champions.terms import ALTER_EGO, HERO, VILLAIN, plain_name
from rules.marvel_champions.tree.base import Cards
from rules.marvel_champions.tree.nouns.cards import Described
from rules.marvel_champions.tree.playing.forms import (
    ChangeForm,
    ChangesForm,
    Form,
    InForm,
    ShowingForm,
    TurnFormsDown,
    WasInForm,
)

WHICH_FORM = Text("{card}: change to which form?", "{card}：切换为哪个形态？")

TURNED_DOWN = Text("{card} is turned face down.", "{card}被翻至背面。")

SIDES = {"hero": HERO, "alter_ego": ALTER_EGO}


def _meant(scene: Scene, who: Cards | None) -> list[Piece]:
    if who:
        return scene.cards(who)
    return [scene.board.identity(scene.actor)] if scene.actor != NOBODY else []


def _bearers(board: Board, character: Piece, form: Form) -> list[Piece]:
    """The cards that show a character's forms of this kind."""
    if not form.family:
        return [character]
    if board.kind(character) in (HERO, ALTER_EGO):
        return form_upgrades(board, character.seat, form.family)
    return [piece for piece in board.on(character) if family_of(board, piece) == form.family]


def is_form(scene: Scene, form: Form, piece: Piece, face: int) -> bool:
    board = scene.board
    side = board.definitions[piece.code][face]
    if form.yours:
        return side.kind == board.kind(board.identity(scene.seat))
    return (
        (not form.this or (piece is scene.card and face == piece.face))
        and (not form.side or side.kind == SIDES[form.side])
        and (not form.name or side.name == plain_name(form.name.title))
        and (not form.trait or plain_name(form.trait.word) in side.traits)
    )


@tests(InForm)
def is_in_form(scene: Scene, condition: InForm | WasInForm) -> bool:
    return any(
        not piece.down and is_form(scene, condition.form, piece, piece.face)
        for character in _meant(scene, condition.who)
        for piece in _bearers(scene.board, character, condition.form)
    )


@prepares(WasInForm)
def note_form(scene: Scene, condition: WasInForm) -> None:
    scene.note(condition.say().en, is_in_form(scene, condition))


@tests(WasInForm)
def was_in_form(scene: Scene, condition: WasInForm) -> bool:
    return bool(scene.use.noted.get(condition.say().en))


def _changes(scene: Scene, form: Form, character: Piece) -> Iterator[FormChange | Flipping]:
    board = scene.board
    is_villain = board.kind(character) == VILLAIN
    for piece in _bearers(board, character, form):
        shown = not piece.down and is_form(scene, form, piece, piece.face)
        if shown and not form.other:
            return
        for face, side in enumerate(board.definitions[piece.code]):
            is_new = piece.down or face != piece.face
            is_side = form.family or side.kind in (HERO, ALTER_EGO, VILLAIN)
            if is_new and is_side and is_form(scene, form, piece, face):
                it = Flipping(face=face, changes_form=True) if is_villain else FormChange(face=face)
                it.seat, it.source, it.target = character.seat, character.id, piece.id
                it.card = scene.card.id
                if can_happen[type(it)](board, it):
                    yield it


@is_possible(ChangeForm)
def may_change(scene: Scene, effect: ChangeForm, in_full: bool) -> bool:
    return any(any(_changes(scene, effect.form, each)) for each in _meant(scene, effect.who))


@carries_out(ChangeForm)
def change_form(scene: Scene, effect: ChangeForm) -> None:
    for character in _meant(scene, effect.who):
        seat = scene.actor if character.owner == NOBODY else character.seat
        scene.board.then(ChooseForm(seat, scene.use.id, effect.form, character.id))


class ChooseForm(Decision, frozen=True):
    use: int
    form: Form
    character: int
    chosen: int = NOBODY

    def ask(self, board: Board) -> Ask | None:
        scene = scene_for(board, self)
        changes = list(_changes(scene, self.form, board.pieces[self.character]))
        if not changes:
            scene.fall_short()
            return None
        if self.chosen != NOBODY:
            scene.cause(changes[self.chosen])
            return None
        options = []
        for n, it in enumerate(changes):
            code = board.definitions[board.pieces[it.target].code][it.face].code
            move = ("choose", it.target) if self.form.family else ("flip", it.target, code)
            label = CHANGE_TO.format(name=mention(code))
            options.append(option(move, label, replace(self, chosen=n)))
        return Ask(board.words(WHICH_FORM, card=scene.card), options, scene.card.id)


@carries_out(TurnFormsDown)
def turn_down(scene: Scene, effect: TurnFormsDown) -> None:
    board = scene.board
    for piece in form_upgrades(board, scene.actor, effect.family):
        if not piece.down:
            board.say(TURNED_DOWN, card=piece)
            piece.down = True
    board.changed()


@matches(ChangesForm, FormChange, Flipping)
def changes_form(scene: Scene, event: ChangesForm, it: FormChange | Flipping) -> bool:
    """A change of a further form is a change of form too, however its card came to be flipped."""
    board, form = scene.board, event.form
    piece = board.pieces[it.target]
    family = family_of(board, piece)
    if form.family not in ("", family) or not (
        family or piece.zone.endswith(("identity", VILLAIN))
    ):
        return False
    character = piece
    if family:  # an enemy's is attached to it
        character = board.identity(piece.seat) if piece.host == NOBODY else board.pieces[piece.host]
    if not is_form(scene, form, piece, it.face):
        return False
    if isinstance(it, FormChange) and it.happened and isinstance(event.who, Described):
        with _showing(board, piece, it.was):  # a hero who changed is a hero no longer
            return scene.fits(event.who, character.id)
    return scene.fits(event.who, character.id)


@contextmanager
def _showing(board: Board, piece: Piece, face: int) -> Iterator[None]:
    present, piece.face = piece.face, face
    board.changed()
    try:
        yield
    finally:
        piece.face = present
        board.changed()


@passes(ShowingForm)
def shows_form(scene: Scene, word: ShowingForm, piece: Piece) -> bool:
    return family_of(scene.board, piece) == word.family
