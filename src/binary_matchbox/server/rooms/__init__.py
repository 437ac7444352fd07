"""Rooms, in which a class or a club plays a tournament. `tournament` has their rules."""
