"""Bots: people's own players, each in a process of its own. `docs/bots.md` is their manual.

Nothing is imported here, since every bot's process starts through this package.
"""
