"""Fetches one file, by way of whatever proxy and certificates a network demands.

Set-up uses this and `npm` before anything is installed, so they need only the standard library.
"""

import re
import ssl
from base64 import b64encode
from http.client import HTTPException
from urllib.error import HTTPError
from urllib.parse import unquote, urlsplit
from urllib.request import (
    HTTPSHandler,
    ProxyHandler,
    Request,
    build_opener,
    getproxies,
    proxy_bypass,
)

_PATIENCE_S = 60


def download(
    url: str,
    trust: ssl.SSLContext,
    proxies: dict[str, str] | None = None,
    authorization: str | None = None,
) -> bytes:
    """Without `proxies`, the system's are used. Raises an `OSError` that says what went wrong."""
    proxies = getproxies() if proxies is None else proxies
    # Python 3.13 turned this on, and the certificates of many TLS proxies fall short of it.
    trust.verify_flags &= ~ssl.VERIFY_X509_STRICT
    route = ""
    try:
        request = Request(without_password(url))
        if (proxy := proxies.get(request.type)) and not proxy_bypass(request.host):
            route = f", via {without_password(proxy)}"
        if authorization := _login(url) or authorization:
            # A registry may redirect to a store of files, which has no business with the token.
            request.add_unredirected_header("Authorization", authorization)
        opener = build_opener(ProxyHandler(proxies), HTTPSHandler(context=trust))
        with opener.open(request, timeout=_PATIENCE_S) as response:
            contents: bytes = response.read()
    except HTTPError as refusal:
        refusal.close()  # it is also the response
        raise OSError(f"{refusal.code} {refusal.reason}{route}") from None
    except (OSError, ValueError, HTTPException) as error:
        raise OSError(f"{getattr(error, 'reason', error)}{route}") from None
    return contents


def without_password(url: str) -> str:
    return re.sub(r"(^|//)[^/]*@", r"\1", url, count=1)


def _login(url: str) -> str | None:
    parts = urlsplit(url)
    if parts.username is None:
        return None
    login = unquote(f"{parts.username}:{parts.password or ''}")
    return f"Basic {b64encode(login.encode()).decode()}"
