"""Measures the game's design."""
