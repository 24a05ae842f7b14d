"""`python -m longbox.translations` lists untranslated and unused messages."""

import sys

from longbox.translations.audit import faults

sys.exit("\n".join(faults()) or 0)
