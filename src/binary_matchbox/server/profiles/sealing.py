"""Seals data so that only a secret opens it, with libsodium's XSalsa20 and Poly1305.

A vault is sealed under its link's secret, and each device's row holds that secret sealed under the
device's own. The database has neither, but only their hashes.
"""

from hashlib import blake2b

from nacl.exceptions import CryptoError
from nacl.secret import SecretBox


def sealed(text: str, secret: str) -> bytes:
    return bytes(_box(secret).encrypt(text.encode(errors="replace")))


def opened(data: bytes, secret: str) -> str | None:
    """None if the secret is wrong, or the data is damaged.

    >>> opened(sealed("a token", "a secret"), "a secret")
    'a token'
    """
    try:
        return _box(secret).decrypt(data).decode()
    except CryptoError:
        return None


def device_secret(key: str) -> str:
    """What a cookie holds. It follows from the client's key, so a lost one can be sent again."""
    return _derived(key, b"cookie").hex()


def _box(secret: str) -> SecretBox:
    return SecretBox(_derived(secret, b"seal"))


def _derived(secret: str, purpose: bytes) -> bytes:
    """It tells nothing of the secret's stored hash, nor of what is derived for another purpose."""
    return blake2b(secret.encode(errors="replace"), digest_size=32, person=purpose).digest()
