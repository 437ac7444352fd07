"""The game as a research environment. It needs the extra `research`; see `docs/research.md`."""

from binary_matchbox.locale import translate

try:
    from .actions import ACTIONS, MOVES, action_mask
    from .aec import MatchEnv, RoundEnv
    from .batch import BatchEnv
    from .exact_exploitability import Interval, exploitability
    from .observations import OBSERVATION_SIZE, observation
    from .policies import Policy, PolicyError, as_player
    from .sampled_exploitability import exploitability_lower_bound
    from .spiel import openspiel_game
except ModuleNotFoundError as error:
    reason = translate("en", "research.needs_extra", module=error.name)
    raise ModuleNotFoundError(reason, name=error.name) from None

__all__ = [
    "RoundEnv", "MatchEnv", "BatchEnv", "openspiel_game",
    "ACTIONS", "MOVES", "OBSERVATION_SIZE", "action_mask", "observation",
    "Interval", "Policy", "PolicyError", "as_player",
    "exploitability", "exploitability_lower_bound",
]  # fmt: skip
