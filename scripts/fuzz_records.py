"""Fuzzes the record reader with atheris. `docs/records.md` says how to run it."""

import sys
import time
from pathlib import Path
from random import Random

import atheris

with atheris.instrument_imports(include=["binary_matchbox.records"]):
    from binary_matchbox.records import Record, RecordError, read_record, write_record
from binary_matchbox.wording import Wording

DATA = Path(__file__).resolve().parents[1] / "tests" / "data"
MARKS = "\xad\u200b\u200e\u202e\u2060\u2066\u3164\ufeff"
SHAPERS = "\u200c\u200d\ufe0f"  # these mean something, but never after ASCII
ENVELOPES = ["> ", "[25/12, 10:02] Noa: ", "\u2022\t", "25/12/26, 10:02 - Noa: "]
SECONDS_PER_CHARACTER = 100e-6  # instrumented code is several times slower
SWOLLEN = 50_000  # characters: enough for quadratic work to show


def outcome(source: str | bytes) -> Record | tuple[int | None, bytes]:
    """The record or its refusal. Any other exception is a finding, and so is being slow."""
    started = time.process_time()
    try:
        return read_record(source)
    except RecordError as refusal:
        return refusal.line, Wording("es").tell(refusal).encode()
    finally:
        assert time.process_time() - started < 0.5 + SECONDS_PER_CHARACTER * len(source)


def check(data: bytes) -> None:
    random = Random(data)
    if random.random() < 0.1:
        outcome(data)
    text = data.decode(errors="ignore")
    found = outcome(text)

    marks = MARKS + SHAPERS * text.isascii()
    assert outcome("".join(c + random.choice(marks) for c in text)) == found

    if isinstance(found, Record):
        assert all(line.encode() for line in found.skipped)
        written, envelope = write_record(found), random.choice(ENVELOPES)
        again = read_record(written)
        assert (again, again.skipped) == (found, ())
        if all(name.isalpha() or not name for name in found.names):
            assert outcome(envelope + written.replace("\n", "\n" + envelope)) == found

    if text and random.random() < 0.0005:
        start = random.randrange(len(text))
        piece = text[start : start + random.choice([1, 2, 3, 8, 40])]
        outcome(text[:start] + piece * (SWOLLEN // len(piece)) + text[start:])


def main() -> None:
    samples = [*DATA.glob("example.*"), *DATA.glob("pasted/*")]
    seeds = "-seed_inputs=" + ",".join(map(str, samples))
    atheris.Setup([*sys.argv, seeds, "-max_len=600", "-timeout=60"], check)
    atheris.Fuzz()


if __name__ == "__main__":
    main()
