"""Reading and storing lists of answers: ours, and a family's own."""
