"""The print-and-play kit."""
