"""A pinned package from the npm registry: checked against its hash, and kept in a cache."""

import io
import tarfile
from base64 import b64encode
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from hashlib import sha512
from pathlib import Path

from platformdirs import user_cache_path

from . import npm
from .downloading import without_password


class DownloadError(Exception):
    """A package did not come from `url`."""

    def __init__(self, url: str, reason: str = "") -> None:
        self.url, self.reason = without_password(url), reason


class WrongHashError(DownloadError):
    """Something else came in a package's place."""


def cache_folder() -> Path:
    return user_cache_path("binary-matchbox", appauthor=False)


def integrity_of(tarball: bytes) -> str:
    return f"sha512-{b64encode(sha512(tarball).digest()).decode()}"


@dataclass(frozen=True)
class Package:
    """A package is one release, with its hash as npm writes it."""

    name: str
    version: str
    integrity: str

    def __str__(self) -> str:
        return f"{self.name}@{self.version}"

    @property
    def cached_file(self) -> Path:
        """Named as by `npm pack`, so that a file from another computer can be dropped in."""
        return cache_folder() / f"{self.name.lstrip('@').replace('/', '-')}-{self.version}.tgz"

    def files(self, paths: Mapping[str, str]) -> dict[str, bytes]:
        """The contents of these paths in the package, each under its key."""
        with tarfile.open(fileobj=io.BytesIO(self.tarball())) as archive:
            members = {m.name: stream.read() for m in archive if (stream := archive.extractfile(m))}
        return {ours: members[f"package/{theirs}"] for ours, theirs in paths.items()}

    def tarball(self) -> bytes:
        file = self.cached_file
        with suppress(OSError):
            if integrity_of(tarball := file.read_bytes()) == self.integrity:
                return tarball
        settings = npm.read_settings()
        url = npm.tarball_url(self.name, self.version, settings)
        try:
            tarball = npm.download(url, settings)
        except OSError as error:
            raise DownloadError(url, str(error)) from None
        if integrity_of(tarball) != self.integrity:
            raise WrongHashError(url)
        with suppress(OSError):  # without a cache, it is only downloaded again
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_bytes(tarball)
        return tarball
