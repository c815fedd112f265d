"""Fetching a pinned package from npm or PyPI, or from the mirror that npm or pip is set to use."""

from __future__ import annotations

import configparser
import hashlib
import os
import re
import ssl
import sys
import urllib.request
from base64 import b64encode
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from html import unescape
from http.client import HTTPException
from pathlib import Path
from urllib.parse import unquote, urljoin, urlsplit

from platformdirs import site_config_path, user_config_path

from rulec.files import cache_folder, write_atomically

NPM = "https://registry.npmjs.org"
PYPI = "https://pypi.org/simple"
LARGEST_PACKAGE = 50_000_000
PATIENCE = 60  # seconds


class Unavailable(Exception):
    """A package cannot be had. The text is a whole message for the user."""


@dataclass(frozen=True)
class Package:
    name: str
    version: str
    sha256: str
    wheel: str = ""  # its file on PyPI. Without one, it is npm's

    def content(self) -> bytes:
        """Return the package's archive, from the cache if it is there and whole. Raises Unavailable."""
        kept = folder / "parts" / self.sha256 if (folder := cache_folder()) else None
        with suppress(OSError):
            if kept and self._is(data := kept.read_bytes()):
                return data
        if not self._is(data := self._download()):
            raise Unavailable(f"{self.name} {self.version} does not have its pinned checksum, so it was not used")
        with suppress(OSError):
            if kept:
                write_atomically(kept, data)
        return data

    def _is(self, data: bytes) -> bool:
        return hashlib.sha256(data).hexdigest() == self.sha256

    def _download(self) -> bytes:
        registry = (_pip_setting("index-url") or PYPI if self.wheel else _npm_registry(self.name)).rstrip("/")
        try:
            if self.wheel:
                return _fetch(self._wheel_address(f"{registry}/{self.name}/"), _pip_setting("cert"))
            tarball = f"{self.name}/-/{self.name.rpartition('/')[2]}-{self.version}.tgz"
            return _fetch(f"{registry}/{tarball}", _npm_setting("cafile"))
        except (OSError, ValueError, HTTPException) as error:
            raise Unavailable(
                f"{self.name} {self.version} could not be fetched from {_without_login(registry)}: "
                f"{getattr(error, 'reason', error)}. It is needed only once. For a mirror, set "
                + ("PIP_INDEX_URL" if self.wheel else "NPM_CONFIG_REGISTRY")
            ) from None

    def _wheel_address(self, index: str) -> str:
        listing = _fetch(index + "index.html" * index.startswith("file:"), _pip_setting("cert")).decode(
            errors="replace"
        )
        for link in map(unescape, re.findall(r"""href=["']([^"']+)""", listing)):
            if unquote(urlsplit(link).path).rpartition("/")[2] == self.wheel:
                return urljoin(index, link.partition("#")[0])
        raise ValueError(f"it does not list {self.wheel}")


def _fetch(address: str, certificates: str) -> bytes:
    request = urllib.request.Request(_without_login(address), headers={"Accept": "text/html, */*"})
    if login := urlsplit(address).netloc.rpartition("@")[0]:
        request.add_unredirected_header("Authorization", f"Basic {b64encode(unquote(login).encode()).decode()}")
    context = ssl.create_default_context(cafile=certificates or None) if request.type == "https" else None
    with urllib.request.urlopen(request, timeout=PATIENCE, context=context) as response:
        data: bytes = response.read(LARGEST_PACKAGE)
        return data


def _without_login(address: str) -> str:
    parts = urlsplit(address)
    return parts._replace(netloc=parts.netloc.rpartition("@")[2]).geturl()


def _npm_registry(name: str) -> str:
    scope = name.partition("/")[0]
    return (scope.startswith("@") and _npm_setting(f"{scope}:registry")) or _npm_setting("registry") or NPM


def _npm_setting(key: str) -> str:
    variables = {name.lower(): value for name, value in os.environ.items()}
    if value := variables.get(f"npm_config_{key}"):
        return value
    for path in (".npmrc", variables.get("npm_config_userconfig") or os.path.expanduser("~/.npmrc")):
        with suppress(OSError):
            text = Path(path).read_text(encoding="utf-8", errors="replace")
            if found := re.findall(rf"(?m)^\s*{re.escape(key)}\s*=\s*(\S+)", text):
                return os.path.expandvars(str(found[-1]).strip("\"'"))
    return ""


def _pip_setting(key: str) -> str:
    if value := os.environ.get(f"PIP_{key.upper().replace('-', '_')}"):
        return value
    settings = configparser.RawConfigParser()
    with suppress(configparser.Error, UnicodeError):
        settings.read(_pip_files(), encoding="utf-8")
    return settings.get("install", key, fallback="") or settings.get("global", key, fallback="")


def _pip_files() -> Iterator[str | Path]:
    """Yield where pip looks for its settings. A later file overrules an earlier one."""
    name = "pip.ini" if os.name == "nt" else "pip.conf"
    folders = [site_config_path("pip", False), Path("/etc"), Path(os.path.expanduser("~/.pip"))]
    folders += Path(os.path.expanduser("~/.config/pip")), user_config_path("pip", False, roaming=True), Path(sys.prefix)
    yield from (folder / name for folder in folders)
    yield os.environ.get("PIP_CONFIG_FILE", "")
