"""A file of promises, one to a line. A line is never taken out."""

from pathlib import Path

HOW_TO_ADD = "run python -m tests.released"


class Ledger:
    def __init__(self, name):
        self._file = Path(__file__).with_name(name)

    def read(self):
        return set(self._file.read_text("utf-8").splitlines())

    def add(self, lines):
        self._file.write_bytes(
            "".join(f"{line}\n" for line in sorted(self.read() | lines)).encode()
        )
