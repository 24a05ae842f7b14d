"""Everything that is stored with a card about its text."""

import msgspec
from msgspec.structs import replace

from rules.core.cards import Card, Reading
from rules.core.wording import EN, ZH, Text
from rules.hero_rush.text import english
from rules.hero_rush.text import tree as t
from rules.hero_rush.text.comparing import notices
from rules.hero_rush.text.compiler import compile_text
from rules.hero_rush.text.damage import lacks_level
from rules.hero_rush.text.english.names import KNOWN
from rules.hero_rush.text.tagging import tags_of

NO_CHINESE = Text("The card has no Chinese text to play from.", "此卡没有可供执行的中文效果文本。")
LOST_LEVEL = Text("The Chinese text has lost its “Lv”.", "中文效果文本缺失了“Lv”。")


def reading_of(card: Card) -> Reading:
    chinese, translation = card.texts.get(ZH), card.texts.get(EN)
    if not chinese:
        return Reading(NO_CHINESE if card.text_in(ZH).text.strip() else None)
    if chinese.origin == "official" and lacks_level(chinese.text, card.text_in(EN).text):
        return Reading(LOST_LEVEL)
    program, failures = compile_text(chinese.text)
    names = _own_names(card) | KNOWN
    abilities = tuple(replace(a, english=english.render(a, names)) for a in program.abilities)
    program = t.Program(program.keywords, abilities)
    traits = () if translation else tuple(KNOWN.get(trait, trait) for trait in chinese.traits)
    if failures:  # a text is played whole or not at all
        kept = t.Program(program.keywords)
        reason = failures[0].stop.explained(failures[0].line)
        return Reading(reason, msgspec.to_builtins(kept), literal_traits=traits, tags=tags_of(kept))
    lines = [english.keyword_line(program.keywords), *(each.english for each in abilities)]
    is_official = translation and translation.origin == "official" and translation.text.strip()
    return Reading(
        program=msgspec.to_builtins(program),
        literal="\n".join(filter(None, lines)),
        literal_traits=traits,
        tags=tags_of(program),
        notices=notices(program, translation.text) if translation and is_official else (),
    )


def _own_names(card: Card) -> dict[str, str]:
    """A text often asks for its own card's traits or hero, whose English the card itself has."""
    chinese, translation = card.text_in(ZH), card.text_in(EN)
    hero, in_english = (text.name.rpartition("」")[2].strip() for text in (chinese, translation))
    return {hero: in_english, **dict(zip(chinese.traits, translation.traits, strict=False))}
