import os
import socket
import time
from socketserver import StreamRequestHandler, ThreadingTCPServer
from threading import Thread

import pytest
from django.utils.http import http_date

from cards.sources.fetching import Fetcher
from rules.core.wording import Refusal

URL = "https://cards.example/cards.json"


@pytest.mark.parametrize("when", [lambda: "1", lambda: http_date(time.time() + 2)])
def test_retry_after_is_waited_out_and_the_job_is_kept_alive(mirror, when):
    times, reports = [], []

    def refuse_at_first(request):
        times.append(time.monotonic())
        return times[-1] < times[0] + 0.9 and request.answer(429, headers=[("Retry-After", when())])

    mirror.mischief = refuse_at_first
    with Fetcher() as web:
        assert web.get(URL, lambda *progress: reports.append(progress))
    assert len(mirror.asked) == 2 and len(reports) > 3


def test_a_server_that_asks_for_an_hour_is_left_alone(mirror):
    mirror.mischief = lambda request: request.answer(429, headers=[("Retry-After", "3630")])
    with Fetcher() as web:
        for _ in range(2):
            with pytest.raises(Refusal, match="60 minutes"):
                web.get(URL)
    assert len(mirror.asked) == 1


@pytest.fixture
def proxy_at(monkeypatch):
    for name in [name for name in os.environ if name.lower().endswith("_proxy")]:
        monkeypatch.delenv(name)
    return lambda address: monkeypatch.setenv("ALL_PROXY", address)


def test_a_socks_proxy_is_used(mirror, proxy_at):
    wanted = []

    class Socks(StreamRequestHandler):
        """Carries one request, always to the mirror."""

        def handle(self):
            self.request.recv(99)
            self.wfile.write(b"\5\0")
            wanted.append(int.from_bytes(self.request.recv(99)[-2:]))
            self.wfile.write(b"\5\0\0\1" + bytes(6))
            with socket.create_connection(mirror.server_address) as onward:
                onward.sendall(self.request.recv(9999))
                self.wfile.write(onward.makefile("rb").read())

    with ThreadingTCPServer(("127.0.0.1", 0), Socks) as proxy:
        Thread(target=proxy.handle_request, daemon=True).start()
        proxy_at(f"socks5://127.0.0.1:{proxy.server_address[1]}")
        with Fetcher() as web:
            assert web.get(URL) == mirror.files["cards.json"]
    assert wanted == [mirror.server_port]


def test_a_proxy_of_an_unknown_kind_is_explained(mirror, proxy_at):
    proxy_at(mirror.url.replace("http", "socks4"))
    with pytest.raises(Refusal, match="socks5://"):
        Fetcher()
