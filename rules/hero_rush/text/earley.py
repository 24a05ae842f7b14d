"""Lark's Earley parser, fed ready-made words and made to look one word ahead."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from threading import Lock
from typing import Any

from lark import Lark, Token
from lark.lexer import Lexer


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
        for rule in rules:  # no rule of the grammar is empty
            for terminal in first[rule.expansion[0]]:
                self._by_word[terminal.name][str(rule.origin.name)].append(rule)
        self._open: dict[str, list[Any]] = {}

    def expect(self, terminal: str) -> None:
        self._open = dict(self._by_word[terminal])

    def __getitem__(self, symbol: Any) -> list[Any]:
        return self._open.pop(symbol.name, [])


class Earley:
    def __init__(self, grammar: Path, starts: list[str]) -> None:
        source = grammar.read_text(encoding="utf-8")
        self._lark = Lark(
            source, start=starts, lexer=_Prelexed, ambiguity="forest", ordered_sets=False
        )
        self.fixed_words = {term.pattern.value: term.name for term in self._lark.terminals}
        parser = self._lark.parser.parser
        self._predictions = parser.predictions = _Predictions(self._lark.rules, parser.FIRST)
        self._busy = Lock()

    def forest(self, names: Sequence[str], start: str) -> Any:
        """The parse forest of a run of word names. Each token's text is its index in the run."""
        terminals = [self.fixed_words.get(name, name) for name in names]

        def tokens() -> Any:
            for index, terminal in enumerate(terminals):
                if index:
                    self._predictions.expect(terminal)
                yield Token(terminal, str(index))
            self._predictions.expect("$END")

        with self._busy:
            self._predictions.expect(terminals[0])
            return self._lark.parse(tokens(), start=start)
