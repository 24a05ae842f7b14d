"""One face's text, paragraph by paragraph, as a script."""

import re
from contextlib import suppress
from typing import Final

from msgspec.structs import replace

from rules.marvel_champions.text.clauses import Steps
from rules.marvel_champions.text.constants import CONSTANTS, STANDING_INTERRUPTS
from rules.marvel_champions.text.nouns import IT, SELF
from rules.marvel_champions.text.passages import instructions
from rules.marvel_champions.text.phrases import paragraphs, sentences
from rules.marvel_champions.text.script import BY_HAND, Ability, Script, Unread
from rules.marvel_champions.text.soundness import is_announced, is_sound
from rules.marvel_champions.text.triggers import TRIGGERS

TIMINGS: Final = {
    "action": "action",
    "resource": "resource",
    "interrupt": "interrupt",
    "response": "response",
    "when revealed": "revealed",
    "when defeated": "defeated",
    "when completed": "completed",
    "boost": "boost",
    "setup": "setup",
    "special": "special",
    "contents": "contents",
}
HEADING: Final = re.compile(
    r"(?:[^:]{1,40}? [—–−-] )?(?:(hero|alter-ego) |scenario )?(forced )?"
    rf"({'|'.join(TIMINGS)}) ?(?:\(([\w/ -]+)\))? ?(?::+|(?<=Action )|(?=When |After )) ?(.*)",
    re.I,
)
LIMIT: Final = re.compile(
    r" ?\((?:limit|max) once per (round|phase)( for each aspect)?\.?\)\.?", re.I
)
# A second ability that is printed as a later sentence of the first.
LATER: Final = re.compile(r"(?<=\.) When ([^,.]{1,40}) is defeated, ")
SEE_RULES: Final = re.compile(r" ?\(see [^()]*\)", re.I)
KNOWN_ASIDES: Final = {"", "attack", "thwart", "defense", "hero", "alter-ego"}
LONGEST_TEXT: Final = 3000


def read_face(text: str, name: str, kind: str) -> Script:
    script = Script()
    if len(text) > LONGEST_TEXT:
        return Script(unread=1)
    for paragraph in _abilities_apart(paragraphs(text, name), kind):
        if heading := HEADING.fullmatch(paragraph):
            _add_ability(script, kind, *heading.groups())
        elif paragraph.startswith("When attached"):
            _add_ability(script, kind, None, "forced", "interrupt", None, paragraph)
        elif kind == "obligation" and "•" in paragraph:
            _add_obligation(script, kind, paragraph)
        else:
            _add_constants(script, paragraph)
    return script


def _abilities_apart(lines: list[str], kind: str) -> list[str]:
    def separate(found: re.Match[str]) -> str:
        if found[1] == "this scheme":
            return "\nWhen Defeated: "
        return f"\nForced Response: After {found[1]} is defeated, "

    text = SEE_RULES.sub("", LATER.sub(separate, "\n".join(lines)))
    if kind == "main-scheme" and "Setup" in text:
        start = text.index("Setup")  # a scenario's setup runs on over paragraphs
        text = text[:start] + re.sub(r"\n(?!When )", " ", text[start:])
    return text.splitlines()


def _add_constants(script: Script, paragraph: str) -> None:
    for sentence in sentences(paragraph):
        try:
            CONSTANTS.read(sentence)(script)
        except Unread:
            script.unread += 1


def _add_obligation(script: Script, kind: str, paragraph: str) -> None:
    """An obligation's choice has no heading, but is made when it is revealed."""
    if recipient := re.match(r"Give to the .+? player\. ?", paragraph, re.I):
        _add_constants(script, recipient[0])
    body = paragraph[recipient.end() if recipient else 0 :]
    body = f"Choose: {body}" if body.startswith("•") else body
    _add_ability(script, kind, None, None, "when revealed", None, body)


def _add_ability(
    script: Script,
    kind: str,
    form: str | None,
    forced: str | None,
    word: str,
    aside: str | None,
    body: str,
) -> None:
    timing = TIMINGS[word.lower()]
    if timing == "contents":
        return  # `engine.scenarios` reads the names of the sets
    if timing == "interrupt":
        with suppress(Unread):
            script.statics.append(STANDING_INTERRUPTS.read(body))
            return
    if forced and timing == "action":
        script.unread += 1  # it is offered like any Action, and nothing makes its player take it
    labels = tuple((aside or "").lower().replace("_", "-").split("/"))
    form = (form or (labels[0] if timing == "revealed" else "")).lower()
    limit = LIMIT.search(body)
    ability = Ability(
        timing,
        form=form if form in ("hero", "alter-ego") else "",
        forced=bool(forced) and timing != "action",
        labels=tuple(label for label in labels if label in ("attack", "thwart", "defense")),
        limit=limit[1].lower() if limit else "",
        per_aspect=bool(limit and limit[2]),
    )
    with suppress(Unread):  # whatever was read before the unknown wording still holds
        if not set(labels) <= KNOWN_ASIDES:
            raise Unread(aside)
        body = LIMIT.sub("", body)
        if timing in ("interrupt", "response"):
            opening, _, body = body.partition(", ")
            with suppress(Unread):
                trigger = TRIGGERS.read(opening)
                if is_announced(trigger, kind, ability.forced):
                    ability = replace(ability, trigger=trigger)
        if "→" in body and "•" not in body:
            cost, _, body = body.partition("→")
            if cost.endswith(" and choose a player "):
                cost, body = cost.removesuffix(" and choose a player "), f"Choose a player.{body}"
            ability = replace(ability, costs=_costs(cost))
        read = replace(ability, effects=instructions(body))
        ability = read if is_sound(read, kind) else ability
    if timing == "resource" and ability.effects == (BY_HAND,):
        ability = replace(ability, timing="interrupt")  # used whenever its player says so
    script.abilities.append(ability)


def _costs(printed: str) -> Steps:
    """Resources first: until they are paid, the player can still back out."""
    steps = instructions(printed)
    if any(step.op == "if" for step in steps):
        raise Unread(printed)  # the condition is on the whole ability, not on its cost
    if steps and steps[0].target == SELF:  # "exhaust this card and remove a counter from it"
        steps = tuple(replace(s, target=SELF) if s.target == IT else s for s in steps)
    return tuple(sorted(steps, key=lambda step: step.op != "spend"))
