"""Rated matches: the queue that pairs strangers, their ratings, and the leaderboard."""
