from rules.core.markup import Span, plain, spans
from rules.core.vocabulary import Term
from rules.core.wording import same

SUN = Term("sun", same("Sun"))


def test_text_is_split_into_styled_runs():
    assert list(spans("<b>Pay [sun]</b> [[Fog]]<hr>[moon]<u>", [SUN])) == [
        Span("Pay ", bold=True),
        Span("[sun]", bold=True, icon=SUN),
        Span(" "),
        Span("Fog", bold=True, italic=True),
        Span("", rule=True),
        Span("[moon]"),
        Span("<u>"),
    ]


def test_plain_text_keeps_words_and_icon_names():
    assert plain("<i>Glow</i>: a [[Fog]] card pays [sun].") == "Glow: a Fog card pays [sun]."
