"""Plays on a server through its public API alone, as anybody's client could."""
