"""Downloads a package from the registry that the user's npm configuration names, without npm."""

import os
import re
import shutil
import ssl
from base64 import b64decode, b64encode
from codecs import BOM_UTF16_LE
from collections.abc import Iterator
from pathlib import Path
from urllib.parse import urlsplit

from . import downloading

Settings = dict[str, str]

_DEFAULT_REGISTRY = "https://registry.npmjs.org/"
_SETTING = re.compile(r"""\s*([^\s;#=]+)\s*=\s*(?:"(.*)"|'(.*)'|([^;#]*))""")


def read_settings(project: Path | None = None) -> Settings:
    """As npm ranks them: the environment, then the project's, the user's and the global file."""
    settings = {
        name[1] if "/" in key else name[1].lower().replace("_", "-"): value
        for key, value in os.environ.items()
        if value and (name := re.fullmatch("npm_config_(.+)", key, re.IGNORECASE))
    }
    settings = _read((project or _project()) / ".npmrc") | settings
    settings = _read(Path(settings.get("userconfig", "~/.npmrc")).expanduser()) | settings
    return _read(global_file(settings)) | settings


def global_file(settings: Settings) -> Path:
    return Path(settings.get("globalconfig") or _prefix(settings) / "etc" / "npmrc").expanduser()


def tarball_url(name: str, version: str, settings: Settings) -> str:
    scope, _, bare = name.rpartition("/")
    registry = settings.get(f"{scope}:registry") or settings.get("registry") or _DEFAULT_REGISTRY
    return f"{registry.rstrip('/')}/{name}/-/{bare}-{version}.tgz"


def download(url: str, settings: Settings) -> bytes:
    """Raises an `OSError` that says what went wrong."""
    try:
        proxies = _proxies(urlsplit(url).hostname or "", settings)
        authorization = next(_authorizations(url, settings), None)
    except ValueError as error:
        raise OSError(error) from None
    return downloading.download(url, _trust(settings), proxies, authorization)


def _trust(settings: Settings) -> ssl.SSLContext:
    """`cafile`, or else `ca`, takes the place of the system's certificates."""
    file = settings.get("cafile")
    text = settings.get("ca", "").replace(r"\n", "\n").replace(r"\r", "")
    source = file or "ca"
    try:
        if file and file != "null":
            context = ssl.create_default_context(cafile=Path(file).expanduser())
        else:
            context = ssl.create_default_context(cadata=None if text in ("", "null") else text)
        if extra := os.environ.get("NODE_EXTRA_CA_CERTS"):
            context.load_verify_locations(source := extra)
    except (OSError, TypeError) as error:  # the latter is for text that is not ASCII
        raise OSError(f"{source}: {error}") from None
    return context


def _read(file: Path) -> Settings:
    try:
        data = file.read_bytes()
    except OSError:
        return {}
    # PowerShell's `>` writes UTF-16.
    text = data.decode("utf-16" if data.startswith(BOM_UTF16_LE) else "utf-8-sig", "replace")
    text = re.sub(r"\$\{(\w+)\??\}", lambda name: os.environ.get(name[1], ""), text)
    settings: Settings = {}
    for line in filter(None, map(_SETTING.match, text.splitlines())):
        name, value = line[1].removesuffix("[]"), (line[2] or line[3] or line[4] or "").strip()
        is_another = name != line[1] and name in settings  # `name[]` adds to a list
        settings[name] = f"{settings[name]}\n{value}" if is_another else value
    return settings


def _project() -> Path:
    here = Path.cwd()
    return next((up for up in (here, *here.parents) if (up / "package.json").exists()), here)


def _prefix(settings: Settings) -> Path:
    """Where Node is installed. On Windows that is the program's own folder, with no `bin`."""
    if "prefix" in settings:
        return Path(settings["prefix"])
    folder = Path(shutil.which("node") or "/usr/bin/node").resolve().parent
    return folder.parent if folder.name == "bin" else folder


def _authorizations(url: str, settings: Settings) -> Iterator[str]:
    """A credential is for the address that its key starts with. The longest comes first."""
    place = downloading.without_password(url).partition(":")[2]
    while (place := place.rpartition("/")[0]).strip("/"):
        for scope in (f"{place}/", place):
            if token := settings.get(f"{scope}:_authToken"):
                yield f"Bearer {token}"
            if encoded := settings.get(f"{scope}:_auth"):
                yield f"Basic {encoded}"
            if user := settings.get(f"{scope}:username"):
                password = b64decode(settings.get(f"{scope}:_password", ""))
                yield f"Basic {b64encode(user.encode() + b':' + password).decode()}"


def _proxies(host: str, settings: Settings) -> dict[str, str] | None:
    direct = re.findall(r"[^\s,.][^\s,]*", settings.get("noproxy", ""))
    if any(f".{host}".endswith(f".{domain}") for domain in direct):
        return {}
    proxy = settings.get("https-proxy") or settings.get("proxy")
    return {"http": proxy, "https": proxy} if proxy and "://" in proxy else None
