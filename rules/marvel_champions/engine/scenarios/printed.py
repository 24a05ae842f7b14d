"""The keywords that setup must read before there is a board to ask."""

from rules.marvel_champions.engine.definitions import Definition
from rules.marvel_champions.terms import plain_name


def printed_keywords(face: Definition) -> dict[str, tuple[str, ...]]:
    """Each with the names in its brackets."""
    nodes = (node for rule in face.script.rules for node in (rule, *rule.parts()))
    found = {
        node.word: tuple(map(plain_name, getattr(node, "details", ())))
        for node in nodes
        if type(node).__name__ == "Keyword" and hasattr(node, "word")
    }
    return found | ({"permanent": ()} if face.data.get("permanent") else {})
