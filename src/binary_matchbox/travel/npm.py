"""Downloads a package from the registry that the user's npm configuration names, without npm."""

import os
import re
import shutil
import ssl
from base64 import b64decode, b64encode
from codecs import BOM_UTF16_LE
from collections.abc import Iterator
from pathlib import Path
from urllib.error import HTTPError
from urllib.parse import urlsplit
from urllib.request import HTTPSHandler, ProxyHandler, Request, build_opener, getproxies

Settings = dict[str, str]

_DEFAULT_REGISTRY = "https://registry.npmjs.org/"
_PATIENCE_S = 60
_SETTING = re.compile(r"""\s*([^\s;#=]+)\s*=\s*(?:"(.*)"|'(.*)'|([^;#]*))""")


def read_settings() -> Settings:
    """As npm ranks them: the environment, then the project's, the user's and the global file."""
    settings = {
        name[1] if "/" in key else name[1].lower().replace("_", "-"): value
        for key, value in os.environ.items()
        if value and (name := re.fullmatch("npm_config_(.+)", key, re.IGNORECASE))
    }
    settings = _read(_project() / ".npmrc") | settings
    settings = _read(Path(settings.get("userconfig", "~/.npmrc")).expanduser()) | settings
    global_file = settings.get("globalconfig") or Path(_prefix(settings), "etc", "npmrc")
    return _read(Path(global_file).expanduser()) | settings


def tarball_url(name: str, version: str, settings: Settings) -> str:
    registry = settings.get("registry") or _DEFAULT_REGISTRY
    return f"{registry.rstrip('/')}/{name}/-/{name}-{version}.tgz"


def without_password(url: str) -> str:
    return re.sub(r"//[^/]*@", "//", url, count=1)


def download(url: str, settings: Settings) -> bytes:
    """Raises `OSError`, `ValueError` or `HTTPException`."""
    request = Request(without_password(url))
    if authorization := next(_authorizations(url, settings), None):
        # A registry may redirect to a store of files, which has no business with the token.
        request.add_unredirected_header("Authorization", authorization)
    context = ssl.create_default_context(cafile=settings.get("cafile"))
    if extra := os.environ.get("NODE_EXTRA_CA_CERTS"):
        context.load_verify_locations(extra)
    proxies = ProxyHandler(_proxies(urlsplit(url).hostname or "", settings))
    opener = build_opener(proxies, HTTPSHandler(context=context))
    try:
        with opener.open(request, timeout=_PATIENCE_S) as response:
            contents: bytes = response.read()
    except HTTPError as refusal:
        refusal.close()  # it is also the response
        raise
    return contents


def _read(file: Path) -> Settings:
    try:
        data = file.read_bytes()
    except OSError:
        return {}
    # PowerShell's `>` writes UTF-16.
    text = data.decode("utf-16" if data.startswith(BOM_UTF16_LE) else "utf-8-sig", "replace")
    text = re.sub(r"\$\{(\w+)\??\}", lambda name: os.environ.get(name[1], ""), text)
    lines = filter(None, map(_SETTING.match, text.splitlines()))
    return {line[1]: (line[2] or line[3] or line[4] or "").strip() for line in lines}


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
    if login := urlsplit(url).netloc.rpartition("@")[0]:
        yield f"Basic {b64encode(login.encode()).decode()}"
    place = without_password(url).partition(":")[2]
    while (place := place.rpartition("/")[0]).strip("/"):
        for scope in (f"{place}/", place):
            if token := settings.get(f"{scope}:_authToken"):
                yield f"Bearer {token}"
            if encoded := settings.get(f"{scope}:_auth"):
                yield f"Basic {encoded}"
            if user := settings.get(f"{scope}:username"):
                password = b64decode(settings.get(f"{scope}:_password", ""))
                yield f"Basic {b64encode(user.encode() + b':' + password).decode()}"


def _proxies(host: str, settings: Settings) -> dict[str, str]:
    direct = re.findall(r"[^\s,.][^\s,]*", settings.get("noproxy", ""))
    if any(f".{host}".endswith(f".{domain}") for domain in direct):
        return {}
    proxy = settings.get("https-proxy") or settings.get("proxy")
    return {"http": proxy, "https": proxy} if proxy and "://" in proxy else getproxies()
