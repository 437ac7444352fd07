"""Describes tuples whole, so that a field more breaks the promise: programs unpack them."""

import inspect
from functools import cached_property
from typing import get_args, get_origin, get_type_hints


def of_value(path, value):
    """The tuple that a public name is, or those that it holds or returns."""
    if type(value) is tuple:
        yield f"{path} is a tuple of {len(value)}"
        yield from (f"{path}[{index}] is {item}" for index, item in enumerate(value))
    elif inspect.isclass(value):
        if _is_named(value):
            yield f"{path} is {_fields(value)}"
        for name, kind in get_type_hints(value).items():
            if not name.startswith("_"):
                yield from _within(f"{path}.{name}", kind)
    elif isinstance(value, property):
        yield from of_value(path, value.fget)
    elif isinstance(value, cached_property):
        yield from of_value(path, value.func)
    elif inspect.isfunction(value):
        yield from _within(path, get_type_hints(value).get("return"))


def _within(path, kind):
    """A tuple goes by the way to it, since its class may have no public name."""
    parts = get_args(kind)
    if _is_named(kind):
        yield f"{path} gives a tuple of {len(kind._fields)}"
        yield f"{path} gives {_fields(kind)}"
    elif get_origin(kind) is tuple and ... not in parts:
        yield f"{path} gives a tuple of {len(parts)}"
    for part in parts:
        yield from _within(path, part)


def _is_named(kind):
    return inspect.isclass(kind) and issubclass(kind, tuple) and hasattr(kind, "_fields")


def _fields(kind):
    return f"({', '.join(kind._fields)})"
