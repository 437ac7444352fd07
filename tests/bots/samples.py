from tests.games import ROOT

STARTER = ROOT / "examples" / "starter_bot.py"
JAVASCRIPT = ROOT / "examples" / "starter_bot.mjs"
UNHURRIED = ("--move-time", "600")


def bot_that(*lines):
    """The source of a bot whose `play` has these lines, and then takes the first legal move."""
    body = "".join(f"    {line}\n" for line in (*lines, "return view.legal_moves[0]"))
    imports = "import os, random, sys, time\nfrom binary_matchbox import *\n"
    return f"{imports}def play(view, dice):\n{body}"
