"""The games as frozen states and moves."""
