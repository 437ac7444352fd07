"""`lab`"""


def lab() -> None:
    raise NotImplementedError
