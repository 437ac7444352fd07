"""A room's tournament as pure functions: who meets whom, who leads, and what each reader is told.

It does no I/O, and reads no clock. `server/rooms/` stores a room, and makes its matches.
"""
