"""Compares the messages that the source uses with those that are translated."""

from collections.abc import Iterator
from io import BytesIO

from babel.messages.extract import DEFAULT_KEYWORDS, extract
from django.utils.translation import templatize

from longbox import OUR_APPS
from longbox.runtime import paths
from longbox.translations.compiling import merged

KEYWORDS = {
    **DEFAULT_KEYWORDS,
    **{f"{name}_lazy": DEFAULT_KEYWORDS[name] for name in ("gettext", "ngettext", "pgettext")},
    "gettext_noop": None,
    "bilingual": None,
}

Key = tuple[str | None, str]  # a message's context and its singular


def _sources() -> Iterator[tuple[str, str]]:
    root = paths.PACKAGE.parent
    for package in (app for app in OUR_APPS if "." not in app):
        for path in (root / package).rglob("*.py"):
            yield str(path.relative_to(root)), path.read_text(encoding="utf-8")
    for path in paths.TEMPLATES.rglob("*.*"):
        lines = templatize(path.read_text(encoding="utf-8")).splitlines()
        yield str(path.relative_to(root)), "\n".join(line.strip() for line in lines)


def _key(context: str | None, message: str | tuple[str, ...] | list[str]) -> Key:
    return context, message if isinstance(message, str) else message[0]


def faults() -> list[str]:
    used = {
        _key(context, message): name
        for name, source in _sources()
        for _, message, _, context in extract("python", BytesIO(source.encode()), KEYWORDS)
    }
    known = {_key(m.context, m.id) for m in merged(paths.LOCALE) if m.id and m.string}
    return [
        *(f"untranslated in {name}: {key[1]}" for key, name in used.items() if key not in known),
        *sorted(f"unused: {key[1]}" for key in known - used.keys()),
    ]
