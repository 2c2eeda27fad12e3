"""Topics, and a ruling with its reason for each answer."""
