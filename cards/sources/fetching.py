"""Downloads for the importers: retried, resumed, limited in size and time.

httpx takes proxies from the environment, and on Windows and macOS from the system's settings.
"""

import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from http import HTTPStatus
from threading import Event
from typing import Self, TypeVar

import httpx
from django.conf import settings
from django.utils.http import parse_http_date_safe
from socksio import SOCKSError

from longbox.jobs.progress import Progress, unwatched
from longbox.web.language import bilingual
from rules.core.wording import Refusal, Text

T = TypeVar("T")
R = TypeVar("R")

ATTEMPTS = 4
PAUSE_SECONDS = 0.4  # before the second attempt; it doubles each time
STALL_SECONDS = 20.0
MAX_SECONDS = 600.0
MAX_WAIT_SECONDS = 300  # of a server's Retry-After
MAX_BYTES = 100_000_000
BRIEF_SECONDS = 10.0
BRIEF_BYTES = 1_000_000
REPORT_SECONDS = 0.5
AT_ONCE = 4
FAILURES_IN_A_ROW = 8  # then the host is taken to be down


class DownloadFailed(Refusal):
    code = "download_failed"

    def __init__(self, url: object, reason: Text | str) -> None:
        address = str(url).partition("?")[0]  # the query may hold a signature
        text = bilingual(
            "Could not download %(address)s: %(reason)s.", address=address, reason=reason
        )
        super().__init__(text)


class Fetcher:
    """One pool of connections, which threads may share."""

    def __init__(self, *, brief: bool = False) -> None:
        """A `brief` one serves a waiting request: one try, a small file, and no redirects."""
        self.attempts = 1 if brief else ATTEMPTS
        self._max_bytes = BRIEF_BYTES if brief else MAX_BYTES
        self._max_seconds = BRIEF_SECONDS if brief else MAX_SECONDS
        self._quiet_until = 0.0  # a Retry-After holds back every thread
        self._closed = Event()
        try:
            self._client = httpx.Client(
                headers={"User-Agent": "Longbox"},
                timeout=min(STALL_SECONDS, self._max_seconds),
                follow_redirects=not brief,
            )
        except (ValueError, httpx.InvalidURL) as error:
            fault = bilingual("A proxy’s address must begin with http://, https:// or socks5://.")
            raise Refusal(fault) from error

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self._closed.set()
        self._client.close()

    def get(self, url: str, progress: Progress = unwatched, **params: str | int) -> bytes:
        content = self.find(url, progress, **params)
        if content is None:
            raise _answered(_address(url, {}), HTTPStatus.NOT_FOUND)
        return content

    def find(self, url: str, progress: Progress = unwatched, **params: str | int) -> bytes | None:
        """The file at an address, or None if the server says that there is none.

        `progress` is told the bytes so far, also while waiting, so that a job stays alive.
        """
        address = _address(url, params)
        received = bytearray()
        for attempt in range(self.attempts):
            self._pause(address, attempt and PAUSE_SECONDS * 2 ** (attempt - 1), progress)
            try:
                status = self._receive(address, received, progress)
            except (httpx.HTTPError, SOCKSError) as error:
                failure = _broke_off(address, error)
                continue
            if httpx.codes.is_success(status):
                return bytes(received)
            if status == HTTPStatus.NOT_FOUND:
                return None
            failure = _answered(address, status)
            if httpx.codes.is_client_error(status) and status != HTTPStatus.TOO_MANY_REQUESTS:
                break
        raise failure

    def _pause(self, address: httpx.URL, seconds: float, progress: Progress) -> None:
        until = time.monotonic() + seconds
        while (left := max(until, self._quiet_until) - time.monotonic()) > 0:
            if left > MAX_WAIT_SECONDS or self._closed.wait(min(left, REPORT_SECONDS)):
                reason = bilingual("the server asks for a wait of %d minutes", left // 60)
                raise DownloadFailed(address, reason)
            progress(0, 0)

    def _receive(self, address: httpx.URL, received: bytearray, progress: Progress) -> int:
        """Add to `received`, carrying on from where an earlier attempt broke off."""
        progress(len(received), 0)
        # A range counts the bytes as sent, so the rest must not come compressed.
        rest = {"Range": f"bytes={len(received)}-", "Accept-Encoding": "identity"}
        deadline = time.monotonic() + self._max_seconds
        with self._client.stream("GET", address, headers=rest if received else None) as response:
            if not response.is_success:
                asked = time.monotonic() + _seconds_in(response.headers.get("Retry-After", ""))
                self._quiet_until = max(self._quiet_until, asked)
                return response.status_code
            if response.status_code != HTTPStatus.PARTIAL_CONTENT:
                received.clear()
            length = min(int(response.headers.get("Content-Length", 0)), self._max_bytes)
            total = length and len(received) + length
            for chunk in response.iter_bytes():
                received += chunk
                if len(received) > self._max_bytes or time.monotonic() > deadline:
                    raise DownloadFailed(address, bilingual("it is too large or too slow"))
                progress(len(received), total)
            return response.status_code


def fetch_each(
    fetch: Callable[[T], R], items: Sequence[T], progress: Progress, doing: Text
) -> Iterator[tuple[T, R | Refusal]]:
    """Each item with what was fetched or why not, a few at a time. One failure stops no other."""
    threads, failures = ThreadPoolExecutor(AT_ONCE), list[Refusal]()
    try:
        futures = [threads.submit(fetch, item) for item in items]
        for done, (item, future) in enumerate(zip(items, futures, strict=True)):
            if len(failures) >= FAILURES_IN_A_ROW:
                future.cancel()
                yield item, failures[-1]
                continue
            progress(done, len(items), doing)
            while wait([future], REPORT_SECONDS).not_done:
                progress(done, len(items), doing)
            error = future.exception()
            failures = [*failures, error] if isinstance(error, DownloadFailed) else []
            yield item, error if isinstance(error, Refusal) else future.result()
    finally:
        threads.shutdown(wait=False, cancel_futures=True)


def in_megabytes(progress: Progress, doing: Text) -> Progress:
    """The progress of one large file, whose length the server may not give."""
    return lambda done, total, message=None: progress(
        done, total, bilingual("%(doing)s (%(size).1f MB)", doing=doing, size=done / 1e6)
    )


def _seconds_in(retry_after: str) -> float:
    if retry_after.isdecimal():
        return int(retry_after[:9])
    return (parse_http_date_safe(retry_after) or 0) - time.time()


def _answered(address: httpx.URL, status: int) -> DownloadFailed:
    return DownloadFailed(address, bilingual("the server answered %d", status))


def _broke_off(address: httpx.URL, error: Exception) -> DownloadFailed:
    if isinstance(error, httpx.TimeoutException):
        return DownloadFailed(address, bilingual("the server stopped answering"))
    return DownloadFailed(address, bilingual("the connection failed (%s)", error))


def _address(url: str, params: dict[str, str | int]) -> httpx.URL:
    if settings.CARD_MIRROR:
        url = f"{settings.CARD_MIRROR.rstrip('/')}/{url.split('://', 1)[-1]}"
    try:
        return httpx.URL(url).copy_merge_params(params) if params else httpx.URL(url)
    except httpx.InvalidURL as error:
        raise DownloadFailed(url, str(error)) from error
