import gc
import io
import json
import signal
from typing import NamedTuple

import pytest
from hypothesis import HealthCheck, settings

from binary_matchbox.cli import main
from tests import scheduling

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")

# A shell's background job ignores Ctrl-C, and so would every game and server that a test starts.
signal.signal(signal.SIGINT, signal.default_int_handler)

# Whole folders, and pages of the manual, which have no place for a mark.
SOLVER_PATHS = ("tests/solver/", "tests/certificate/", "docs/research.md", "docs/solution.md")


@pytest.hookimpl(tryfirst=True)  # before `-m` chooses
def pytest_collection_modifyitems(items):
    for item in items:
        if "browser" in item.fixturenames:
            item.add_marker("browser")
        if item.nodeid.startswith(SOLVER_PATHS):
            item.add_marker("solver")
    items.sort(key=lambda item: scheduling.rank(item.nodeid))


def pytest_xdist_make_scheduler(config, log):
    return scheduling.InGroups(config, log)


def set_survivors_aside():
    """Spares the garbage collector from going through every module and cache, again and again."""
    gc.collect()
    gc.freeze()
    gc.set_threshold(1_000_000)  # each time, since starting a server lowers it


def pytest_sessionstart():
    set_survivors_aside()


def pytest_collection_finish():
    set_survivors_aside()


@pytest.hookimpl(trylast=True)
def pytest_runtest_teardown(item, nextitem):
    if not nextitem or nextitem.path != item.path:
        set_survivors_aside()


@pytest.fixture(autouse=True)
def data_folder(tmp_path, monkeypatch):
    """No test touches the developer's saved matches, or depends on their terminal or language."""
    folder = tmp_path / "data"
    monkeypatch.setenv("BINARY_MATCHBOX_DATA", str(folder))
    monkeypatch.setenv("LANGUAGE", "en")
    monkeypatch.setenv("COLUMNS", "80")
    for name in ("FORCE_COLOR", "NO_COLOR", "TTY_COMPATIBLE", "BINARY_MATCHBOX_DATABASE"):
        monkeypatch.delenv(name, raising=False)
    return folder


class Result(NamedTuple):
    code: int
    out: str
    err: str

    @property
    def json(self):
        assert self.code == 0, self.err
        return json.loads(self.out)


@pytest.fixture
def run(capsys, monkeypatch):
    """Runs the command in this process, with `typed` as its standard input."""
    monkeypatch.setattr("os.fsync", lambda _: None)  # only a power cut could tell, and it is slow

    def run(*arguments, typed=""):
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(typed.encode()), "utf-8"))
        with pytest.raises(SystemExit) as ended:
            main([str(argument) for argument in arguments])
        return Result(ended.value.code, *capsys.readouterr())

    return run
