"""Lark's Earley parser, fed ready-made words and made to look one word ahead."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from threading import Lock
from typing import Any

from lark import Lark, Token
from lark.exceptions import UnexpectedInput, UnexpectedToken
from lark.lexer import Lexer

from rules.core.parsing.errors import AMBIGUOUS, UNEXPECTED, UNFINISHED, Stopped
from rules.core.parsing.syntax import Syntax

MAX_PARSES = 64

Parts = tuple[Syntax, ...]


class _Prelexed(Lexer):
    def __init__(self, _configuration: object) -> None:
        pass

    def lex(self, tokens: Any) -> Iterator[Token]:  # type: ignore[override]
        return iter(tokens)


class _Predictions:
    """Stands in for lark's table of the rules to try where a symbol is expected.

    Lark offers every rule that could ever begin the symbol, each time it is asked. This offers
    those that can begin with the coming word, once, which is many times faster.
    """

    def __init__(self, rules: Sequence[Any], first: dict[Any, set[Any]]) -> None:
        self._by_word: dict[str, dict[str, list[Any]]] = defaultdict(lambda: defaultdict(list))
        for rule in rules:
            for terminal in first[rule.expansion[0]]:
                self._by_word[terminal.name][str(rule.origin.name)].append(rule)
        self._open: dict[str, list[Any]] = {}

    def expect(self, terminal: str) -> None:
        self._open = dict(self._by_word[terminal])

    def __getitem__(self, symbol: Any) -> list[Any]:
        return self._open.pop(symbol.name, [])


class Earley:
    """No rule of the grammar may match nothing."""

    def __init__(self, grammar: Path, starts: list[str]) -> None:
        source = grammar.read_text(encoding="utf-8")
        self._lark = Lark(
            source, start=starts, lexer=_Prelexed, ambiguity="forest", ordered_sets=False
        )
        self.fixed_words = {term.pattern.value: term.name for term in self._lark.terminals}
        parser = self._lark.parser.parser
        self._predictions = parser.predictions = _Predictions(self._lark.rules, parser.FIRST)
        self._busy = Lock()

    def parses(self, words: Sequence[Syntax], rule: str) -> list[Syntax]:
        """Every way to read all of the words as `rule`. Raises Stopped if there is none."""
        terminals = [self.fixed_words.get(word.name, word.name) for word in words]

        def tokens() -> Any:
            """Each token's text is its word's index."""
            for index, terminal in enumerate(terminals):
                if index:
                    self._predictions.expect(terminal)
                yield Token(terminal, str(index))
            self._predictions.expect("$END")

        with self._busy:
            self._predictions.expect(terminals[0])
            try:
                forest = self._lark.parse(tokens(), start=rule)
            except UnexpectedToken as error:
                raise Stopped(UNEXPECTED, words[int(error.token)].at) from None
            except UnexpectedInput:
                raise Stopped(UNFINISHED, words[-1].at) from None
        return [parts[0] for parts in _Unpacker(words).readings(forest)]


class _Unpacker:
    """Lists the trees in a parse forest, and gives up before their number can explode."""

    def __init__(self, words: Sequence[Syntax]) -> None:
        self.words = words
        self.known: dict[int, list[Parts]] = {}

    def readings(self, node: Any) -> list[Parts]:
        """What the node may add to its parent's parts. A rule named `_x` adds its own parts."""
        if node is None:
            return [()]
        if hasattr(node, "token"):
            return [(self.words[int(node.token)],)]
        if id(node) not in self.known:
            found = []
            for packed in node.children:
                rights, rule = self.readings(packed.right), packed.rule
                options = [left + right for left in self.readings(packed.left) for right in rights]
                name = str(rule.origin.name)
                if not node.is_intermediate and not name.startswith("_"):
                    options = [(Syntax(name, p[0].at, rule.alias or name, p),) for p in options]
                found += options
            if len(found) > MAX_PARSES:
                raise Stopped(AMBIGUOUS, self.words[node.start].at)
            self.known[id(node)] = found
        return self.known[id(node)]
