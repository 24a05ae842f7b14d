"""Made-up cards for the catalogue's tests, and a loopback mirror of the sources."""

import json
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from io import BytesIO
from threading import Event, Thread
from urllib.parse import parse_qsl, urlsplit

from PIL import Image

from rules.core.cards import Card, CardText, Printing
from rules.games import game_named

HERO_RUSH = game_named("hero-rush")


def character(code, english, chinese, text="", *, printings=None, traits=(), **stats):
    english_traits, chinese_traits = zip(*traits, strict=True) if traits else ((), ())
    return Card(
        code,
        "character",
        {
            "en": CardText(english, text, english_traits),
            "zh-hans": CardText(chinese, "", chinese_traits),
        },
        {"level": 1, "power": 1000, "range": 1, "color": "red"} | stats,
        printings=printings or (Printing(code, code.partition("-")[0], "R"),),
    )


def record(number, language, **fields):
    """One printing, in the shape of the publisher's list."""
    words = {
        "en": {"name": f"「No. {number}」Tester", "attribute": "Red", "feature": "Human"},
        "zh-CN": {"name": f"「{number}号」试验员", "attribute": "红", "feature": "人类"},
    }
    return {
        "id": f"{number} {language} {fields.get('rarity')}",
        "card_no": number,
        "card_type": "character",
        "level": "2",
        "power": "1500",
        "attack_range": "1",
        "effect": " ",
        "rarity": "R",
        "product_series": number.partition("-")[0],
        **words[language],
        **fields,
    }


def write_sources(folder, english, chinese, community=()):
    files = {
        "publisher.en.json": english,
        "publisher.zh-CN.json": chinese,
        "community.zh.json": {"cards": list(community)},
    }
    for name, content in files.items():
        (folder / name).write_text(json.dumps(content), encoding="utf-8")
    return folder


def picture(seed=0):
    """A detailed PNG of a card's size, inside a transparent margin."""
    detail = Image.effect_mandelbrot((744, 1040), (-0.8 + seed / 50, 0, -0.6, 0.3), 40)
    image = Image.new("RGBA", (800, 1100))
    image.paste(detail.convert("RGB"), (28, 30))
    file = BytesIO()
    image.save(file, "PNG", compress_level=1)
    return file.getvalue()


class Mirror(ThreadingHTTPServer):
    """Serves the publisher's list in pages, the community file, and any `files` by name.

    `mischief(request)` may answer in its place, and returns True if it did.
    """

    daemon_threads = True

    def __init__(self, cards=5):
        super().__init__(("127.0.0.1", 0), _Request)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.lists = {
            language: [record(f"ZZ01-{n:03}", language) for n in range(1, cards + 1)]
            for language in ("en", "zh-CN")
        }
        self.files = {"cards.json": b'{"cards": []}'}
        self.asked = []
        self.mischief = lambda request: False
        self.closing = Event()

    def __enter__(self):
        Thread(target=self.serve_forever, args=[0.01], daemon=True).start()
        return self

    def __exit__(self, *error):
        self.closing.set()
        self.shutdown()
        self.server_close()


class _Request(BaseHTTPRequestHandler):
    def do_GET(self):
        address = urlsplit(self.path)
        self.name = address.path.rpartition("/")[2]
        self.query = dict(parse_qsl(address.query))
        self.server.asked.append(self.name)
        if self.server.mischief(self):
            return
        if self.name == "list":
            self.send_page()
        else:
            self.answer(
                200 if self.name in self.server.files else 404,
                self.server.files.get(self.name, b""),
            )

    def send_page(self, change=lambda records: records):
        records, size = self.server.lists[self.query["language"]], int(self.query["page_size"])
        start = (int(self.query["page"]) - 1) * size
        page = {"list": change(records[start : start + size]), "total": len(records)}
        return self.answer(200, json.dumps(page).encode())

    def answer(self, status, body=b"", length=None, headers=()):
        self.send_response(status)
        for name, value in headers:
            self.send_header(name, value)
        self.send_header("Content-Length", str(length or len(body)))
        self.end_headers()
        self.wfile.write(body)
        return True

    def log_message(self, *message):
        pass
