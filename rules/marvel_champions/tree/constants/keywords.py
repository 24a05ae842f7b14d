"""Keywords, and the icons that cards gain and lose in the same way."""

from typing import Final

from rules.core.wording import Text, same
from rules.marvel_champions.glossary import GLOSSARY
from rules.marvel_champions.terms import SCHEME_ICONS
from rules.marvel_champions.tree.base import Rule, Value
from rules.marvel_champions.tree.saying import filled

NUMBERED: Final = frozenset({"hinder", "incite", "retaliate", "uses"})  # these add up
ICONS: Final = frozenset(term.key for term in SCHEME_ICONS)

_NAMES: Final = {term.key: term.label for term in GLOSSARY} | {
    term.key: Text("{icon} icon", "{icon}图标").format(icon=term.label) for term in SCHEME_ICONS
}
_NAMES["unit cost"] = Text("Unit Cost", "单位费用")


def name_of(word: str) -> Text:
    return _NAMES.get(word) or same(word.title())


class Keyword(Rule, frozen=True):
    word: str
    amount: Value | None = None
    details: tuple[str, ...] = ()  # what stands in its brackets

    def say(self) -> Text:
        says = Text("{name}[ {amount}][ ({details})]", "{name}[{amount}][（{details}）]")
        if self.word == "uses":
            says = Text(
                "{name} ({amount} {details} counters)", "{name}（{amount}个{details}指示物）"
            )
        return filled(says, self, name=name_of(self.word))
