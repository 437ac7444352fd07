"""Hints, reviews, replays and score sheets: worked out from what is sent, and never stored."""
