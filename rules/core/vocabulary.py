"""The words in which a game describes itself to the pages, the search and the importers."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal

from rules.core.cards import Card, Pool
from rules.core.wording import Refusal, Text


@dataclass(frozen=True)
class Term:
    """A value with a name: a kind of card, a colour, a keyword, an entry of the glossary."""

    key: str
    label: Text
    aliases: tuple[str, ...] = ()  # other spellings, in any language
    meaning: Text | None = None
    color: str = ""  # of a card's frame, such as "red" or "teal"


@dataclass(frozen=True)
class Stat:
    """Something to search by. A card's value may be a list, and then any item matches."""

    key: str
    label: Text
    type: Literal["number", "word", "flag"] = "number"
    aliases: tuple[str, ...] = ()
    values: tuple[Term, ...] = ()  # the known words
    corner: Literal["cost", "main", "second", ""] = ""  # its place on a drawn card
    many: bool = False  # its value is a list
    open_ended: bool = False  # a designer may bring words beyond `values`
    drawn: bool = False  # for a word with no known values: whether a drawn card shows it


@dataclass(frozen=True)
class Rarity:
    code: str
    label: Text
    art_tier: int = 0  # 0 is the regular art


@dataclass(frozen=True)
class Setting:
    """One choice on a form: a deck's option or a table's setting."""

    key: str
    label: Text
    type: Literal["flag", "number", "choice", "choices"]
    default: Any = None
    choices: Callable[[Pool], Sequence[Term]] = lambda pool: ()
    minimum: int = 0
    maximum: int = 99
    help: Text | None = None
    on_form: bool = True  # False for one that only a campaign or the API sets
    needs: Callable[[Pool, str], Iterable[Card]] | None = None  # the cards that a choice takes

    def accepts(self, value: object, pool: Pool) -> bool:
        if self.type == "flag":
            return isinstance(value, bool)
        if self.type == "number":
            return type(value) is int and self.minimum <= value <= self.maximum
        known = [term.key for term in self.choices(pool)]
        if self.type == "choice":
            return value in known
        return isinstance(value, list) and all(item in known for item in value)


BAD_SETTING = Text("“{value}” is not a value of {label}.", "“{value}”不是{label}的有效值。")
UNKNOWN_SETTING = Text("There is no setting called “{key}”.", "没有名为“{key}”的设置。")


def settle(settings: Sequence[Setting], given: Mapping[str, Any], pool: Pool) -> dict[str, Any]:
    """The given values, checked, with defaults for the rest."""
    known = {setting.key: setting for setting in settings}
    for key, value in given.items():
        if key not in known:
            raise Refusal(UNKNOWN_SETTING.format(key=key))
        if value != known[key].default and not known[key].accepts(value, pool):
            raise Refusal(BAD_SETTING.format(value=value, label=known[key].label))
    return {key: given.get(key, setting.default) for key, setting in known.items()}
