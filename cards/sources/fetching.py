"""Downloads for the importers: retried, resumed, limited in size and time."""

import time
from http import HTTPStatus
from typing import Self

import httpx
from django.conf import settings

from rules.core.wording import Refusal, Text

ATTEMPTS = 4
PAUSE_SECONDS = 0.4  # before the second attempt; it doubles each time
STALL_SECONDS = 20.0
MAX_SECONDS = 600.0
MAX_BYTES = 100_000_000
BRIEF_SECONDS = 10.0
BRIEF_BYTES = 1_000_000

FAILED = Text("Could not download {address}: {reason}.", "无法下载{address}：{reason}。")
ANSWERED = Text("the server answered {status}", "服务器返回{status}")
STALLED = Text("the server stopped answering", "服务器没有响应")
BROKE_OFF = Text("the connection failed ({error})", "连接失败（{error}）")
TOO_LARGE = Text("it is too large or too slow", "文件过大或下载过慢")


class DownloadFailed(Refusal):
    code = "download_failed"

    def __init__(self, url: httpx.URL, reason: Text) -> None:
        # The query is left out: it may hold a signature.
        super().__init__(FAILED.format(address=url.copy_with(query=None), reason=reason))


class Fetcher:
    """One pool of connections, which threads may share."""

    def __init__(self, *, brief: bool = False) -> None:
        """A `brief` one serves a waiting request: one try, a small file, and no redirects."""
        self._attempts = 1 if brief else ATTEMPTS
        self._max_bytes = BRIEF_BYTES if brief else MAX_BYTES
        self._max_seconds = BRIEF_SECONDS if brief else MAX_SECONDS
        self._client = httpx.Client(
            headers={"User-Agent": "Longbox"},
            timeout=min(STALL_SECONDS, self._max_seconds),
            follow_redirects=not brief,
        )

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self._client.close()

    def get(self, url: str, **params: str | int) -> bytes:
        content = self.find(url, **params)
        if content is None:
            raise DownloadFailed(_address(url, {}), ANSWERED.format(status=404))
        return content

    def find(self, url: str, **params: str | int) -> bytes | None:
        """The file at an address, or None if the server says that there is none."""
        address = _address(url, params)
        received = bytearray()
        for attempt in range(self._attempts):
            if attempt:
                time.sleep(PAUSE_SECONDS * 2 ** (attempt - 1))
            try:
                status = self._receive(address, received)
            except httpx.TimeoutException:
                reason = STALLED
            except httpx.HTTPError as error:
                reason = BROKE_OFF.format(error=error)
            else:
                if httpx.codes.is_success(status):
                    return bytes(received)
                if status == HTTPStatus.NOT_FOUND:
                    return None
                reason = ANSWERED.format(status=status)
                if httpx.codes.is_client_error(status) and status != HTTPStatus.TOO_MANY_REQUESTS:
                    break
        raise DownloadFailed(address, reason)

    def _receive(self, address: httpx.URL, received: bytearray) -> int:
        """Add to `received`, carrying on from where an earlier attempt broke off."""
        # A range counts the bytes as sent, so the rest must not come compressed.
        rest = {"Range": f"bytes={len(received)}-", "Accept-Encoding": "identity"}
        deadline = time.monotonic() + self._max_seconds
        with self._client.stream("GET", address, headers=rest if received else None) as response:
            if response.is_success:
                if response.status_code != HTTPStatus.PARTIAL_CONTENT:
                    received.clear()
                for chunk in response.iter_bytes():
                    received += chunk
                    if len(received) > self._max_bytes or time.monotonic() > deadline:
                        raise DownloadFailed(address, TOO_LARGE)
            return response.status_code


def _address(url: str, params: dict[str, str | int]) -> httpx.URL:
    if settings.CARD_MIRROR:
        url = f"{settings.CARD_MIRROR.rstrip('/')}/{url.split('://', 1)[-1]}"
    try:
        return httpx.URL(url).copy_merge_params(params) if params else httpx.URL(url)
    except httpx.InvalidURL as error:
        raise Refusal(FAILED.format(address=url, reason=error)) from error
