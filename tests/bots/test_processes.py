"""However a command ends, its bots and their own children end too."""

import os
import signal
import subprocess
import sys

import pytest

from tests.bots.samples import UNHURRIED, bot_that

# Every process of the bot's holds the pipe open, so reading it ends only when all have gone.
HANGS_WITH_A_CHILD = bot_that(
    "import subprocess",
    "pipe = open('pipe', 'w')",
    "subprocess.Popen([sys.executable, '-c', 'import time; time.sleep(600)'], stdout=pipe)",
    "print('started', file=pipe, flush=True)",
    "time.sleep(600)",
)


@pytest.mark.skipif(os.name == "nt", reason="Windows has no groups of processes")
@pytest.mark.parametrize("command", ["duel", "league --cores 2"])
@pytest.mark.parametrize("ending", ["SIGINT", "SIGKILL"])
def test_no_process_is_left_behind(write, command, ending):
    bot = write(HANGS_WITH_A_CHILD)
    os.mkfifo("pipe")
    arguments = [*command.split(), bot, "casual", *UNHURRIED]
    with (
        subprocess.Popen(
            [sys.executable, "-m", "binary_matchbox", *arguments],
            stderr=subprocess.PIPE,
            process_group=0,
        ) as process,
        open("pipe") as pipe,  # noqa: PTH123
    ):
        assert pipe.readline() == "started\n"
        # A terminal sends Ctrl-C to the whole group.
        (os.killpg if ending == "SIGINT" else os.kill)(process.pid, signal.Signals[ending])
        assert pipe.read() == ""
        assert b"Traceback" not in process.communicate()[1]
