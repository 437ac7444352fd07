"""Profiles: a name and a secret, which hold a player's seats and progress for all their devices."""
