"""`hint`"""


def hint() -> None:
    raise NotImplementedError
