"""The few fixed phrases that two people can send each other at a match."""
