"""Certifies a strategy, and says what that proves."""

from math import ceil, floor

import typer

from binary_matchbox.certificate import Certificate, certify
from binary_matchbox.cli.progress import progress_bar
from binary_matchbox.cli.screen import Screen
from binary_matchbox.locale import Message
from binary_matchbox.records import write_rules
from binary_matchbox.strategy import Strategy

PASS_MARK = 0.005
_SHOWN = 10**9  # nine decimals


def certified(screen: Screen, strategy: Strategy) -> Certificate:
    with progress_bar(screen, "verify.working") as progress:
        return certify(strategy, progress, in_parallel=True)


def report(strategy: Strategy, certificate: Certificate) -> dict[str, object]:
    return {
        "rules": write_rules(strategy.rules),
        "version": strategy.version,
        **certificate._asdict(),
        "exploitability": certificate.exploitability,
    }


def say_certificate(screen: Screen, strategy: Strategy, certificate: Certificate) -> None:
    # Rounded outward, so that what is shown is still true.
    low, high = floor(certificate.value_low * _SHOWN), ceil(certificate.value_high * _SHOWN)
    screen.say("verify.version", version=strategy.version)
    screen.say_unbroken("verify.value", low=low / _SHOWN, high=high / _SHOWN)
    screen.say_unbroken("verify.bound", points=ceil(certificate.exploitability * _SHOWN) / _SHOWN)


def hold_to(screen: Screen, certificate: Certificate, exploitability: float) -> None:
    if not certificate.exploitability <= exploitability:
        screen.warn(Message("verify.failed", points=exploitability))
        raise typer.Exit(1)
