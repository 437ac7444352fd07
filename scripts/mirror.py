"""Where this machine gets Python packages, and how to tell that to both pip and uv.

Neither reads the other's settings, and a school has usually set only pip's.
"""

import os
import ssl
import sys
import tomllib
from configparser import Error, RawConfigParser
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import getproxies

PYPI = "https://pypi.org/simple"


class Mirror:
    """This reads this machine's package settings, and gives them to pip and to uv."""

    def __init__(self, project: Path) -> None:
        self._pip = _pip_settings()
        self._uv_index = _uv_index(project)
        self.index = self._uv_index or self._pip.get("index-url") or PYPI
        # With `no-index`, pip installs from these folders and from nowhere else.
        is_offline = self._pip.get("no-index", "").lower() in ("1", "true", "yes", "on")
        links = self._pip.get("find-links", "").split() if is_offline and not self._uv_index else []
        self.folders = [link if "://" in link else _path(link).as_uri() for link in links]

    def for_pip(self, scratch: Path) -> dict[str, str]:
        """Variables for pip. Before 24.2 it does not trust the system's certificates."""
        return {"PIP_INDEX_URL": self.index} | self._bundle("PIP_CERT", scratch)

    def for_uv(self, scratch: Path) -> dict[str, str]:
        """Variables for uv. They fill in only what the user has not told it."""
        proxy = self._pip.get("proxy")
        defaults = {
            "UV_SYSTEM_CERTS": _has_system_certificates() and "true",
            "UV_NATIVE_TLS": _has_system_certificates() and "true",  # an older uv's name for it
            "UV_INSECURE_HOST": " ".join(self._pip.get("trusted-host", "").split()),
            "SSL_CLIENT_CERT": self._pip.get("client-cert"),
        }
        settings = {name: os.environ.get(name) or on for name, on in defaults.items() if on}
        for scheme, address in self.proxies().items() if proxy else ():
            settings[f"{scheme.upper()}_PROXY"] = address
        if self._certificate_files():
            settings |= self._bundle("SSL_CERT_FILE", scratch)
        if not self._uv_index:
            # uv asks its default last, and only for what the others lack.
            *first, last = self.index, *self._pip.get("extra-index-url", "").split()
            first = [*os.environ.get("UV_INDEX", "").split(), *first]
            settings |= {"UV_DEFAULT_INDEX": last, "UV_INDEX": " ".join(first)}
        return settings

    def proxies(self) -> dict[str, str]:
        """The system's, or else the one in pip's settings."""
        proxy = self._pip.get("proxy")
        return ({"http": proxy, "https": proxy} if proxy else {}) | getproxies()

    def trust(self, url: str) -> ssl.SSLContext:
        context = ssl.create_default_context()
        for file in self._certificate_files():
            context.load_verify_locations(file)
        parts = urlsplit(url)
        names = {parts.hostname, parts.netloc.rpartition("@")[2]}
        if names.intersection(self._pip.get("trusted-host", "").split()):
            context.check_hostname, context.verify_mode = False, ssl.CERT_NONE
        return context

    def _certificate_files(self) -> list[Path]:
        variables = map(os.environ.get, ("REQUESTS_CA_BUNDLE", "CURL_CA_BUNDLE"))
        name = self._pip.get("cert") or next(filter(None, variables), None)
        if name is None:
            return []
        path = _path(name).resolve(strict=True)
        return [*filter(Path.is_file, path.iterdir())] if path.is_dir() else [path]

    def _bundle(self, variable: str, scratch: Path) -> dict[str, str]:
        """The system's certificates and the user's, in the one file that such a variable takes."""
        system = ssl.create_default_context().get_ca_certs(binary_form=True)
        certificates = [ssl.DER_cert_to_PEM_cert(each).encode() for each in system]
        certificates += [file.read_bytes() for file in self._certificate_files()]
        file = scratch / "certificates.pem"
        file.write_bytes(b"\n".join(certificates))
        return {variable: str(file)} if certificates else {}


def _has_system_certificates() -> bool:
    """A bare container has none, and there uv must keep to its own."""
    paths = ssl.get_default_verify_paths()
    has_files = paths.cafile or (paths.capath and any(Path(paths.capath).iterdir()))
    return sys.platform in ("win32", "darwin") or bool(has_files)


def _pip_settings() -> dict[str, str]:
    """Read here, since pip itself may be missing. Each source overrides those before it."""
    files = RawConfigParser()
    try:
        files.read(_pip_files())
    except (Error, UnicodeError) as error:
        raise OSError(f"pip's settings: {error}".splitlines()[0]) from None
    sections = (files[name].items() for name in ("global", "install") if name in files)
    variables = [(name[4:], text) for name, text in os.environ.items() if name.startswith("PIP_")]
    return {
        name.lower().replace("_", "-").removeprefix("--"): text
        for source in (*sections, variables)
        for name, text in source
        if text
    }


def _pip_files() -> list[Path]:
    chosen = os.environ.get("PIP_CONFIG_FILE")
    if chosen == os.devnull:
        return []
    name = "pip.ini" if os.name == "nt" else "pip.conf"
    shared = [folder / "pip" for folder in _system_folders()]
    own = [_path("~/pip" if os.name == "nt" else "~/.pip"), _user_folder() / "pip"]
    if sys.platform == "darwin":
        shared.append(Path("/Library/Application Support/pip"))
        own.append(_path("~/Library/Application Support/pip"))
    elif os.name != "nt":
        shared.append(Path("/etc"))
    if chosen and Path(chosen).exists():
        return [*(folder / name for folder in (*shared, Path(sys.prefix))), Path(chosen)]
    return [folder / name for folder in (*shared, *own, Path(sys.prefix))]


def _uv_index(project: Path) -> str | None:
    """The default index that uv has been given. The first source that names one decides."""
    named = [os.environ.get("UV_DEFAULT_INDEX"), os.environ.get("UV_INDEX_URL")]
    for file in filter(Path.is_file, _uv_files(project)):
        try:
            settings = tomllib.loads(file.read_text("utf-8-sig"))
        except ValueError as error:
            raise OSError(f"{file}: {error}") from None
        for table in settings.get("pip", {}), settings:
            named += [index.get("url") for index in table.get("index", []) if index.get("default")]
            named.append(table.get("index-url"))
    return next(filter(None, named), None)


def _uv_files(project: Path) -> list[Path]:
    if chosen := os.environ.get("UV_CONFIG_FILE"):
        return [Path(chosen)]
    if os.environ.get("UV_NO_CONFIG"):
        return []
    shared = [_user_folder(), *_system_folders(), Path("/etc")]
    return [folder / "uv.toml" for folder in (project, *(each / "uv" for each in shared))]


def _user_folder() -> Path:
    return _path(os.environ.get("APPDATA" if os.name == "nt" else "XDG_CONFIG_HOME") or "~/.config")


def _system_folders() -> list[Path]:
    folders = os.environ.get("PROGRAMDATA" if os.name == "nt" else "XDG_CONFIG_DIRS") or "/etc/xdg"
    return [*map(Path, folders.split(os.pathsep))]


def _path(text: str) -> Path:
    return Path(text).expanduser().absolute()
