"""Card text as it is pasted from a post or a photo: with its name above it, and wrapped."""

import re
from collections.abc import Callable

from cards.search.folding import HAN, name_key

# An epithet marks a name. Any other short line could be a keyword that we do not know.
NAME_LINE = re.compile(r"(?:[A-Za-z]+\d*-\d+\s*)?([「『][^」』]{1,40}[」』][^:：。，【]{1,38})")
SENTENCE_ENDS = (*".!?。！？)）",)


def split_name(lines: list[str], name: str) -> tuple[str, list[str]]:
    """The name in the first line, if it has one, and the other lines."""
    if lines and (found := NAME_LINE.fullmatch(lines[0])):
        return found[1].replace("『", "「").replace("』", "」"), lines[1:]
    if lines and name_key(name) and name_key(lines[0]) == name_key(name):
        return name, lines[1:]
    return "", lines


def unwrapped(lines: list[str], is_readable: Callable[[str], bool], longest: int) -> list[str]:
    """One ability to a line. Two lines that can each be read are never joined."""
    abilities: list[str] = []
    for line in reversed(lines):
        while abilities:
            rest = abilities[0]
            joined = f"{line}{'' if HAN.search(line + rest) else ' '}{rest}"
            if len(joined) > longest or (is_readable(line) and is_readable(rest)):
                break
            is_cut = not (line.endswith(SENTENCE_ENDS) or is_readable(line) or is_readable(rest))
            if not (is_cut or is_readable(joined)):
                break
            line, abilities = joined, abilities[1:]
        abilities.insert(0, line)
    return abilities
