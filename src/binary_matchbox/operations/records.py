"""Operations on a match that was played elsewhere."""

from binary_matchbox.protocol import Replay, Score, ScoreRequest, Translation, TranslationRequest
from binary_matchbox.protocol.reading import date_of, names_of, rules_of
from binary_matchbox.protocol.records import MOST_ROUNDS
from binary_matchbox.records import read_record, write_record
from binary_matchbox.table import replay_report
from binary_matchbox.table.reports import skipped
from binary_matchbox.table.scorekeeping import score_report

from .operation import Context


def replay(record: bytes, context: Context) -> Replay:
    """Check the record that is the request's body, and give every move of it."""
    return replay_report(read_record(record, most_rounds=MOST_ROUNDS))


def translation(request: TranslationRequest, context: Context) -> Translation:
    """The same record, written in the reader's language."""
    record = read_record(request["record"], most_rounds=MOST_ROUNDS)
    return {"record": write_record(record, context.wording.language), **skipped(record)}


def score(request: ScoreRequest, context: Context) -> Score:
    """How a match with real cards stands after these entries."""
    entries = request.get("entries", [])
    return score_report(entries, rules_of(request), names_of(request), date_of(request))
