"""JSON through msgspec, which is about ten times as fast as the standard library."""

import msgspec
from django.utils.functional import Promise


def _as_text(value: object) -> str:
    if isinstance(value, str | Promise):
        return "".join(str(value))  # a plain str, from a subclass or a lazy translation
    raise NotImplementedError(type(value))


encode = msgspec.json.Encoder(enc_hook=_as_text).encode
