"""Random ids and tokens, of letters and digits, since chat apps cut `-` and `_` off a link."""

import hmac
import secrets
from hashlib import sha256
from string import ascii_letters, digits

ID_PATTERN = r"^[A-Za-z0-9_-]{1,32}$"  # older ids have those two


def new_id() -> str:
    return random_text(12)  # 71 bits


def new_token() -> str:
    return random_text(25)  # 148 bits


def derived_token(secret: str, purpose: str) -> str:
    """The same token whenever it is asked for, though only the secret's holder can make it."""
    return hmac.new(secret.encode(), purpose.encode(errors="replace"), "sha256").hexdigest()[:36]


def hashed(token: str) -> str:
    """A token cannot be guessed, so a quick hash is as good as a slow one."""
    return sha256(token.encode(errors="replace")).hexdigest()


def random_text(length: int, alphabet: str = ascii_letters + digits) -> str:
    return "".join(secrets.choice(alphabet) for _ in range(length))
