"""Adds whatever is new to the promises."""

from tests.released import answers, surface

for kind in surface, answers:
    kind.PROMISED.add(kind.current())
