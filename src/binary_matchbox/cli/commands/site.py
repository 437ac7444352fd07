"""`site`"""


def site() -> None:
    raise NotImplementedError
