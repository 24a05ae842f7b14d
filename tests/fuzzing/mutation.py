"""Makes odd inputs out of sound ones, a word, a clause or a value at a time."""

import base64
import binascii
import re
from copy import deepcopy
from io import BytesIO
from zipfile import ZipFile

TOKEN = re.compile(r"[A-Za-z]+|\d+|\s+|.", re.DOTALL)
CLAUSE = re.compile(r"[^，。：；,.:;\n]*[，。：；,.:;\n]?")
BASE64 = re.compile(r"[\w+/-]{16,}", re.ASCII)

NUMBERS = ["0", "1", "-1", "00", "99", "1000", "1e999", "1.5", "²", "٣", "９", "½", "〇", "X"]
NUMBERS += [str(2**31), str(2**63), "9" * 30, "9" * 5000]
CHARACTERS = [*"\0\t\r\n\x1b\x85\u2028\u200b\u202e\ufeff\uffff\U0001f0cfİßﷺ\u0301"]
CHARACTERS += [*"\"'`\\/()[]{}<>「」【】（）:：=!-+*#@%&|,;.。、$^?", "{0}", "%s", "<b>", "</i>"]
VALUES = [None, True, False, 0, -1, 7, 2**31, 2**70, 1.5, "", " ", "x", "²", "\0", "x" * 5000]
VALUES += [[], {}, [[]], [None], [{}], [1, "a"], {"": None}, {"a": {"b": []}}]


class Mutator:
    """Pieces come from the seeds themselves, so that most results are nearly grammatical."""

    def __init__(self, seeds, rng):
        self.seeds, self.rng = seeds, rng

    def text(self, seed=None):
        text = self.rng.choice(self.seeds) if seed is None else seed
        for _ in range(self.rng.choice((1, 1, 1, 2, 3, 6))):
            text = self._edited(text)[:200_000]
        return text

    def code(self):
        """Changes what a deck code says, as well as how it is spelt."""
        seed = self.rng.choice(self.seeds)
        return BASE64.sub(self._recoded, seed) if self.rng.random() < 0.6 else self.text(seed)

    def value(self, document, others=()):
        """A JSON value with a part removed, repeated, renamed or replaced."""
        rng, document = self.rng, deepcopy(document)
        for _ in range(rng.choice((1, 1, 2, 3))):
            if not (places := _places(document)):
                break
            holder, key = rng.choice(places)
            donor, donor_key = rng.choice(_places(rng.choice(others or [document])))
            match rng.randrange(6):
                case 0:
                    del holder[key]
                case 1:
                    holder[key] = deepcopy(donor[donor_key])
                case 2 if isinstance(holder, dict):
                    holder[str(donor_key)] = deepcopy(rng.choice((donor[donor_key], holder[key])))
                case 2:
                    holder += deepcopy(holder[key : key + 1]) * rng.choice((1, 9, 60))
                case 3 if isinstance(holder[key], str):
                    holder[key] = self.text(holder[key])
                case _:
                    holder[key] = deepcopy(rng.choice(VALUES))
        return document

    def archive(self, content):
        """A zip file with one of its parts changed, or with damaged bytes."""
        if self.rng.random() < 0.3:
            return self._damaged(content)
        source, result = ZipFile(BytesIO(content)), BytesIO()
        chosen = self.rng.choice(source.namelist())
        with ZipFile(result, "w") as archive:
            for name in source.namelist():
                part = source.read(name)
                archive.writestr(name, self.text(part.decode()) if name == chosen else part)
        return result.getvalue()

    def _edited(self, text):
        rng = self.rng
        pattern = rng.choice((TOKEN, TOKEN, CLAUSE))
        parts, donor = pattern.findall(text) or [""], pattern.findall(rng.choice(self.seeds))
        start, taken = rng.randrange(len(parts)), rng.randrange(len(donor) + 1)
        span = slice(start, start + rng.choice((1, 1, 2, 4)))
        match rng.randrange(9):
            case 0:
                del parts[span]
            case 1 | 2:
                parts[span] = donor[taken : taken + rng.choice((1, 1, 2, 4))]
            case 3:
                parts[start:start] = donor[taken : taken + rng.choice((1, 2, 4))]
            case 4:
                parts[start:] = donor[taken:]
            case 5:
                parts[span] *= rng.choice((2, 2, 3, 5, 9, 20, 50, 300, 3000))
            case 6:
                parts.insert(start, rng.choice(CHARACTERS))
            case _:
                numbers = [place for place, part in enumerate(parts) if part.isdigit()]
                parts[rng.choice(numbers or [start])] = rng.choice(NUMBERS)
        return "".join(parts)

    def _recoded(self, found):
        try:
            content = base64.urlsafe_b64decode(found[0] + "===")
        except binascii.Error:
            return found[0]
        if content.isascii():
            content = self.text(content.decode()).encode()
        else:
            content = self._damaged(content)
        return base64.urlsafe_b64encode(content).decode().rstrip("=")

    def _damaged(self, content):
        start = self.rng.randrange(len(content))
        noise = self.rng.randbytes(self.rng.choice((0, 1, 1, 1, 4)))
        return content[:start] + noise + content[start + self.rng.choice((len(noise), 1)) :]


def _places(value):
    """Each (container, key) in a JSON value."""
    if not isinstance(value, dict | list):
        return []
    keys = value if isinstance(value, dict) else range(len(value))
    return [place for key in keys for place in [(value, key), *_places(value[key])]]
