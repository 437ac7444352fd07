"""Runs long computations in other processes.

A thread would not do: it shares Python's lock with the event loop, and so slows every live match.
"""
