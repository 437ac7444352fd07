"""The short codes that people read off a screen and type."""

from binary_matchbox.records.characters import fold

ALPHABET = "ACDEFHJKMNPRTVWXY3479"  # without 0 O Q, 1 I L, 2 Z, 5 S, 6 G, 8 B and U
CODE_LENGTH = 7
PASSCODE_LENGTH = 6


def as_typed(text: str) -> str:
    """
    >>> as_typed(" acd-ef 34")
    'ACDEF34'
    """
    return "".join(filter(str.isalnum, fold(text))).upper()


def could_be_a_code(code: str) -> bool:
    return len(code) == CODE_LENGTH and set(code) <= set(ALPHABET)
