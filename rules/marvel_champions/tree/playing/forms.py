"""Hero and alter-ego, a villain's forms, and the further forms that an upgrade shows."""

from typing import Literal

from rules.core.wording import Text
from rules.marvel_champions.tree.base import (
    Cards,
    Condition,
    Effect,
    Event,
    Name,
    Node,
    Rule,
    Trait,
)
from rules.marvel_champions.tree.nouns.filters import Filter
from rules.marvel_champions.tree.saying import TERMS, filled

Family = Literal["", "energy", "mass", "suit"]

TERMS.update(mass=Text("mass", "质量"), suit=Text("suit", "战衣"))


class Form(Node, frozen=True):
    """With nothing set, any form."""

    SAYS = Text(
        "[{yours}your present ][{this}this ][{other}your other ][{name} ][{trait} ]"
        "[{side} ][{family} ]form",
        "[{yours}你所处的][{this}此][{other}另一个][{name}][{trait}][{side}][{family}]形态",
    )
    yours: bool = False
    this: bool = False
    other: bool = False
    name: Name | None = None
    trait: Trait | None = None
    side: Literal["", "hero", "alter_ego"] = ""
    family: Family = ""

    def as_aim(self) -> Text:
        """As it follows "change"."""
        if self == Form(other=True, family=self.family):
            return Form(family=self.family).say()
        return Text("to {form}", "为{form}").format(form=self.say())


class ShowsForm(Rule, frozen=True):
    SAYS = Text("{family} form", "{family}形态")
    family: Family


class InForm(Condition, frozen=True):
    """With nobody named, you."""

    SAYS = Text("[{who} {verb} ]in {form}", "[{who}]处于{form}")
    who: Cards | None = None
    form: Form = Form()

    def say(self) -> Text:
        is_you = self.who and self.who.say().en in ("you", "they")
        return filled(self.SAYS, self, verb="are" if is_you else "is")


class WasInForm(Condition, frozen=True):
    """As the ability began."""

    SAYS = Text("{who} was already in {form}", "{who}原本已处于{form}")
    who: Cards
    form: Form


class ChangeForm(Effect, frozen=True):
    SAYS = Text(
        "change [{who} ]{form}[{by_flipping} by flipping its upgrade over]",
        "[{by_flipping}翻转其升级，][将{who}]切换{form}",
    )
    who: Cards | None = None
    form: Form = Form(other=True)
    by_flipping: bool = False  # which is the only way

    def say(self) -> Text:
        return filled(self.SAYS, self, form=self.form.as_aim())


class TurnFormsDown(Effect, frozen=True):
    SAYS = Text(
        "turn all your {family} form upgrades facedown", "将你所有的{family}形态升级翻至背面"
    )
    family: Family


class ChangesForm(Event, frozen=True):
    SAYS = Text("{who} change {form}", "{who}切换{form}")
    who: Cards
    form: Form = Form()

    def say(self) -> Text:
        return filled(self.SAYS, self, form=self.form.as_aim())


class ShowingForm(Filter, frozen=True):
    SAYS = Text("{family} form", "{family}形态")
    family: Family
