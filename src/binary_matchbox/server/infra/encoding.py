"""Writes JSON faster than the standard library, which matters on every move."""

import orjson


def encode(value: object) -> str:
    return orjson.dumps(value, option=orjson.OPT_NON_STR_KEYS).decode()
