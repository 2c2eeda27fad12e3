"""Saved games, history and settings."""
