"""The games on offer."""
