"""`print_kit`"""


def print_kit() -> None:
    raise NotImplementedError
