"""Turns the environment into the values that the settings need. docs/hosting.md lists them."""

import os
import re
import secrets
import socket
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TextIO
from urllib.parse import SplitResult, urlsplit

import dj_database_url
import ifaddr
import platformdirs
from django.core.exceptions import ImproperlyConfigured
from django.core.files import locks

EVERY_ADDRESS = ("0.0.0.0", "::")
VIRTUAL_ADAPTER = re.compile("docker|^br|veth|virbr|virtual|vmnet|vmware|vbox|tun|tap|vpn", re.I)
LOOPBACK = ("127.0.0.1", "localhost", "::1")
LISTEN_VARIABLE = "LONGBOX_LISTEN"  # how `start` tells its workers the address it was given
SECRET_KEY_FILE = "secret_key"
FORMER_KEYS_FILE = "former_secret_keys"


def home() -> Path:
    default = platformdirs.user_data_dir("longbox", appauthor=False)
    folder = Path(os.environ.get("LONGBOX_HOME") or default).expanduser().resolve()
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    return folder


def secret_key(folder: Path) -> str:
    if key := os.environ.get("LONGBOX_SECRET_KEY"):
        return key
    with _locked(folder / SECRET_KEY_FILE) as file:
        if not (key := file.read().strip()):
            file.write(key := secrets.token_urlsafe(50))
    return key


def former_secret_keys(folder: Path) -> list[str]:
    """The keys of the sites whose backups were restored here."""
    path = folder / FORMER_KEYS_FILE
    return path.read_text(encoding="utf-8").splitlines() if path.exists() else []


def add_former_secret_keys(folder: Path, keys: set[str]) -> None:
    with _locked(folder / FORMER_KEYS_FILE) as file:
        known = file.read().splitlines()
        file.seek(0)
        file.write("\n".join([*known, *sorted(keys - {*known})]))


@contextmanager
def _locked(path: Path) -> Iterator[TextIO]:
    """A file of secrets. Processes that start together take turns, and so agree on what it says."""
    with os.fdopen(os.open(path, os.O_RDWR | os.O_CREAT, 0o600), "r+", encoding="utf-8") as file:
        locks.lock(file, locks.LOCK_EX)
        yield file


def database(folder: Path) -> dict[str, Any]:
    keep_open = {"CONN_MAX_AGE": None, "CONN_HEALTH_CHECKS": True}
    if url := os.environ.get("DATABASE_URL"):
        if urlsplit(url).scheme not in ("postgres", "postgresql"):
            raise ImproperlyConfigured("DATABASE_URL must start with postgresql://.")
        return {**dj_database_url.parse(url), **keep_open}
    return {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": folder / "longbox.sqlite3",
        "OPTIONS": {
            # Writers queue at BEGIN, where SQLite can wait, instead of failing half way.
            "transaction_mode": "IMMEDIATE",
            "timeout": 60,
            "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; "
            f"PRAGMA journal_size_limit={16 * 2**20}; "
            "PRAGMA cache_size=-512",  # kB for each thread; the system's own cache serves them all
        },
        **keep_open,
    }


def address(variable: str, *schemes: str) -> SplitResult | None:
    if not (value := os.environ.get(variable)):
        return None
    url = urlsplit(value)
    if url.scheme not in schemes or not url.hostname:
        raise ImproperlyConfigured(f"{variable} must look like {schemes[0]}://example.org.")
    return url


def listens_beyond_loopback() -> bool:
    return os.environ.get(LISTEN_VARIABLE, LOOPBACK[0]) not in LOOPBACK


def network_address() -> str | None:
    """Where a phone on the same network would find a site that listens beyond this machine."""
    if not listens_beyond_loopback():
        return None
    if (listening := os.environ[LISTEN_VARIABLE]) not in EVERY_ADDRESS:
        return listening
    found = [
        (bool(VIRTUAL_ADAPTER.search(adapter.nice_name)), not ip.ip.startswith("192.168."), ip.ip)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str) and not ip.ip.startswith(("127.", "169.254."))
    ]
    return min(found)[-1] if found else None


def allowed_hosts(public: SplitResult | None) -> list[str]:
    """Never a wildcard: that would let any web page reach the site by DNS rebinding."""
    hosts = list(LOOPBACK)
    if public:
        hosts.append(str(public.hostname))
    elif listens_beyond_loopback():
        name = socket.gethostname()
        hosts += [os.environ[LISTEN_VARIABLE], name, f"{name}.local"]
        for adapter in ifaddr.get_adapters():
            hosts += [ip.ip if isinstance(ip.ip, str) else ip.ip[0] for ip in adapter.ips]
    return [f"[{host}]" if ":" in host else host for host in hosts]


def fingerprint(folder: Path) -> str:
    """Changes whenever a file below `folder` does."""
    checksum = 0
    for path in sorted(folder.rglob("*.*")):
        checksum = zlib.crc32(path.read_bytes(), checksum)
    return f"{checksum:08x}"
