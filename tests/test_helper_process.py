import signal
from concurrent.futures.process import BrokenProcessPool

import pytest

from binary_matchbox.processes import helper_process


class CtrlC:
    """The process that unpickles this is interrupted, before any code of ours has run in it."""

    def __reduce__(self):
        return signal.raise_signal, (signal.SIGINT,)

    def __call__(self):
        raise AssertionError("the process should have ended")


def test_ctrl_c_ends_a_helper_that_is_still_starting_without_a_traceback(capfd):
    with helper_process(CtrlC()) as helper, pytest.raises(BrokenProcessPool):
        helper.submit(abs, -1).result()
    assert "Traceback" not in capfd.readouterr().err
