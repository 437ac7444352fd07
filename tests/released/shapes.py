"""Describes JSON by its keys and their types, a line for each."""

TYPES = {
    dict: "object",
    list: "array",
    str: "string",
    int: "number",
    float: "number",
    bool: "boolean",
    type(None): "null",
}
# The keys of these are moves, which vary with the position.
KEYED_BY_MOVE = (".barred", ".answers")


def shape(subject, value, path="$"):
    """
    >>> print(*shape("GET /", {"points": [7, None]}), sep="\\n")
    GET / $: object
    GET / $.points: array
    GET / $.points[]: number
    GET / $.points[]: null
    """
    yield f"{subject} {path}: {TYPES[type(value)]}"
    if isinstance(value, list):
        for item in value:
            yield from shape(subject, item, f"{path}[]")
    elif isinstance(value, dict):
        for key, item in value.items():
            step = "*" if path.endswith(KEYED_BY_MOVE) else key
            yield from shape(subject, item, f"{path}.{step}")
