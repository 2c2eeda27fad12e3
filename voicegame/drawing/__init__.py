"""Pieces of a terminal picture that any game may use."""
