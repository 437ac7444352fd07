"""Turns a job's result into the bytes of an answer, in the worker."""

import json
from collections.abc import Callable


def as_json(job: Callable[[], object]) -> bytes:
    text = json.dumps(job(), ensure_ascii=False, allow_nan=False, separators=(",", ":"))
    return text.encode(errors="replace")  # JSON can bring half of a surrogate pair
