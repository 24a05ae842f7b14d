"""Where the files that ship with Longbox are."""

from pathlib import Path

PACKAGE = Path(__file__).resolve().parents[1]
# A wheel carries these folders inside the package; a checkout has them beside it.
IS_CHECKOUT = not (PACKAGE / "templates").is_dir()
_ROOT = PACKAGE.parent if IS_CHECKOUT else PACKAGE

TEMPLATES = _ROOT / "templates"
STATIC = _ROOT / "static"
FIXTURES = _ROOT / "fixtures"
LOCALE = _ROOT / "locale"
