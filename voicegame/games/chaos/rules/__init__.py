"""The rules of CHAOS!: frozen states, legal moves and a view for each seat."""
