"""`puzzle`"""


def puzzle() -> None:
    raise NotImplementedError
