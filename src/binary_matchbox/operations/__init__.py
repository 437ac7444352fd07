"""What a client can ask for in either edition. The server and the offline engine both serve it."""

from binary_matchbox.protocol import (
    Advice,
    Challenge,
    ChallengeCodeRequest,
    ChallengeRequest,
    CommandRequest,
    Day,
    DayRequest,
    HintRequest,
    Journey,
    JourneyRequest,
    Levels,
    LevelsRequest,
    Mistakes,
    MistakesRequest,
    PuzzleRequest,
    Puzzles,
    PuzzlesRequest,
    RecordAdvice,
    Replay,
    Report,
    Review,
    ReviewRequest,
    RuleBook,
    RulesRequest,
    Score,
    ScoreRequest,
    Teaching,
    Translation,
    TranslationRequest,
)

from .coach import hint, puzzle, puzzles, review
from .daily import challenge, challenge_terms, day
from .journey import journey
from .matches import command, record, report
from .operation import Context, Effort, MatchAction, MatchQuery, Operation
from .progress import mistakes
from .records import replay, score, translation
from .starting import levels, rules, teaching

# Not annotated, so that mypy holds each function to its own entry's types.
OPERATIONS = (
    Operation("rules", "GET", "rules", RulesRequest, RuleBook, rules, Effort.TRIVIAL),
    Operation("levels", "GET", "levels", LevelsRequest, Levels, levels, Effort.TRIVIAL),
    Operation("teaching", "GET", "teaching", RulesRequest, Teaching, teaching, Effort.TRIVIAL),
    Operation("journey", "GET", "journey", JourneyRequest, Journey, journey, Effort.TRIVIAL),
    Operation("replay", "POST", "replays", bytes, Replay, replay),
    Operation("translation", "POST", "translations", TranslationRequest, Translation, translation),
    Operation("score", "POST", "scores", ScoreRequest, Score, score),
    Operation("hint", "POST", "coach/hint", HintRequest, RecordAdvice, hint),
    Operation("review", "POST", "coach/review", ReviewRequest, Review, review, Effort.SLOW),
    Operation(
        "mistakes", "POST", "coach/mistakes", MistakesRequest, Mistakes, mistakes, Effort.SLOW
    ),
    Operation("puzzles", "POST", "coach/puzzles", PuzzlesRequest, Puzzles, puzzles),
    Operation("puzzle", "POST", "coach/puzzle", PuzzleRequest, Advice, puzzle),
    Operation("day", "POST", "daily", DayRequest, Day, day, Effort.TRIVIAL),
    Operation("challenge", "POST", "challenges", ChallengeRequest, Challenge, challenge),
    Operation(
        "challenge_terms",
        "POST",
        "challenges/terms",
        ChallengeCodeRequest,
        Challenge,
        challenge_terms,
        Effort.TRIVIAL,
    ),
)
MATCH_QUERIES = (
    MatchQuery("report", "", Report, report),
    MatchQuery("record", "/record", str, record),
)
MATCH_ACTIONS = (MatchAction("command", "/commands", CommandRequest, command),)

__all__ = [
    "MATCH_ACTIONS", "MATCH_QUERIES", "OPERATIONS",
    "Context", "Effort", "MatchAction", "MatchQuery", "Operation",
]  # fmt: skip
