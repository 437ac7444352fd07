"""The shape of every request, answer, refusal and socket message, each written once.

They are plain dictionaries at run time. The server checks requests against them and publishes them
as OpenAPI, from which the client's types are generated.
"""

from .clocks import Clock, ClockPreset, ClockSetting, Time, Wait
from .coach import (
    Advice,
    Hint,
    HintRequest,
    ListedPuzzle,
    PuzzleRequest,
    Puzzles,
    PuzzlesRequest,
    Reason,
    RecordAdvice,
    Stakes,
    Supposed,
)
from .daily import Challenge, ChallengeCodeRequest, ChallengeRequest, Day, DayRequest, SingleRound
from .fields import BySeat, Empty, Names, SeatName, Shape
from .frames import Bar, Choices, Frame, Move, Params
from .health import Health
from .journey import Journey, JourneyRequest, Rival, RivalLesson
from .matches import (
    CommandRequest,
    Levels,
    LevelsRequest,
    ListedMatch,
    MatchRequest,
    MomentRequest,
    Online,
    Outcome,
    PlayedOn,
    Report,
    Result,
    RoundReport,
    SetupRequest,
    Standing,
    Summaries,
    SummariesRequest,
    Summary,
    Ticket,
    Tokens,
)
from .offline import Saved, SavedWithReport
from .online import (
    InvitationRequest,
    JoinRequest,
    Link,
    LinkRequest,
    News,
    NewsRequest,
    RematchRequest,
)
from .phrases import PhraseRequest, Said
from .profiles import (
    Device,
    Devices,
    HeldProgress,
    HeldSeat,
    HeldSeats,
    HeldTokens,
    Profile,
    ProfileData,
    ProfileName,
    ProfileRequest,
    ProfileSecret,
    ProfileStatus,
    ProgressRequest,
    ProgressStamp,
    RenameRequest,
    RenewalRequest,
    SeatsRequest,
    SignInRequest,
    SignOutRequest,
)
from .progress import Mistake, Mistakes, MistakesRequest
from .ratings import (
    HidingRequest,
    Leader,
    Leaderboard,
    MatchRatings,
    OwnRating,
    Queue,
    QueueRequest,
    RatedResult,
    RatedSeat,
    ShownRating,
)
from .records import (
    Replay,
    ReplayedRound,
    Score,
    ScoreRequest,
    Skipped,
    Translation,
    TranslationRequest,
    WrittenRounds,
)
from .refusals import Refusal
from .review import (
    Account,
    Chances,
    MoveId,
    Performance,
    Praise,
    Review,
    ReviewedDeal,
    ReviewedMove,
    ReviewedRound,
    ReviewRequest,
    Takeaway,
    Verdicts,
)
from .rooms import (
    FinishRequest,
    NewPlayerRequest,
    OpinionCounts,
    OrganiserReport,
    Passcode,
    PasscodeRequest,
    PlaceValue,
    PlayerChange,
    PlayerReport,
    PlayerRequest,
    Reader,
    ResultRequest,
    RoomChange,
    RoomCodeRequest,
    RoomEntryRequest,
    RoomJoinRequest,
    RoomMatch,
    RoomMatches,
    RoomNewsRequest,
    RoomOpinions,
    RoomPlace,
    RoomPlayer,
    RoomReadings,
    RoomReport,
    RoomRequest,
    RoomScore,
    RoomSide,
    RoomState,
    RoomTicket,
    RowReading,
    RowReadingRequest,
    SlipCount,
)
from .rules import Geometry, NumberOption, Preset, RuleBook, RulesRequest, SetOption, WordOption
from .socket import (
    ClientMessage,
    CommandMessage,
    GreetingMessage,
    NewsMessage,
    PulseMessage,
    RefusalMessage,
    ServerMessage,
)
from .teaching import Extension, Extensions, Lesson, Pictures, ScoredRow, SwapPicture, Teaching

__all__ = [
    "Account", "Advice", "Bar", "BySeat", "Challenge", "ChallengeCodeRequest", "ChallengeRequest",
    "Chances", "Choices", "ClientMessage", "Clock", "ClockPreset", "ClockSetting",
    "CommandMessage", "CommandRequest", "Day", "DayRequest",
    "Empty", "Extension", "Extensions", "Frame", "Geometry", "GreetingMessage",
    "Health", "Hint", "HintRequest", "InvitationRequest", "JoinRequest", "Journey",
    "JourneyRequest", "Lesson", "Levels", "LevelsRequest", "Link", "LinkRequest", "ListedMatch",
    "ListedPuzzle", "MatchRequest", "Mistake", "Mistakes", "MistakesRequest",
    "MomentRequest", "Move", "MoveId", "Names", "News",
    "NewsMessage", "NewsRequest", "NumberOption", "Online", "Outcome", "Params", "Performance",
    "Pictures", "PlayedOn", "Praise", "Preset", "PulseMessage", "PuzzleRequest", "Puzzles",
    "PuzzlesRequest", "Reason", "RecordAdvice", "Refusal", "RefusalMessage", "RematchRequest",
    "Replay", "ReplayedRound", "Report", "Result", "Review", "ReviewRequest", "ReviewedDeal",
    "ReviewedMove", "ReviewedRound", "Rival", "RivalLesson", "RoundReport", "RuleBook",
    "RulesRequest", "Saved", "SavedWithReport", "Score", "ScoreRequest", "ScoredRow", "SeatName",
    "ServerMessage", "SetOption", "SetupRequest", "Shape",
    "SingleRound", "Skipped", "Stakes", "Standing",
    "Summaries", "SummariesRequest", "Summary", "Supposed", "SwapPicture", "Takeaway", "Teaching",
    "Ticket", "Time", "Tokens", "Translation", "TranslationRequest", "Verdicts", "Wait",
    "WordOption",
    "WrittenRounds",
    "Device", "Devices", "HeldProgress", "HeldSeat", "HeldSeats", "HeldTokens", "Profile",
    "ProfileData", "ProfileName", "ProfileRequest", "ProfileSecret", "ProfileStatus",
    "ProgressRequest", "ProgressStamp", "RenameRequest", "RenewalRequest", "SeatsRequest",
    "SignInRequest", "SignOutRequest",
    "HidingRequest", "Leader", "Leaderboard", "MatchRatings", "OwnRating", "PhraseRequest", "Queue",
    "QueueRequest", "RatedResult", "RatedSeat", "Said", "ShownRating",
    "FinishRequest", "NewPlayerRequest", "OpinionCounts", "OrganiserReport", "Passcode",
    "PasscodeRequest", "PlaceValue", "PlayerChange", "PlayerReport", "PlayerRequest", "Reader",
    "ResultRequest", "RoomChange", "RoomCodeRequest", "RoomEntryRequest", "RoomJoinRequest",
    "RoomMatch", "RoomMatches", "RoomNewsRequest", "RoomOpinions", "RoomPlace", "RoomPlayer",
    "RoomReadings", "RoomReport", "RoomRequest", "RoomScore", "RoomSide", "RoomState", "RoomTicket",
    "RowReading", "RowReadingRequest", "SlipCount",
]  # fmt: skip
