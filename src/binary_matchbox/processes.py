"""For the helper processes of the server and the lab."""

import os
from multiprocessing import parent_process
from threading import Thread


def end_with_the_parent() -> None:
    """Call it in the helper, which then cannot be left behind, even by a parent that is killed."""

    def follow() -> None:
        parent = parent_process()
        assert parent
        parent.join()
        os._exit(0)

    Thread(target=follow, daemon=True).start()
