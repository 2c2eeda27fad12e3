"""What the games of answers to a topic share: the turn, its disputes, the rounds and the board."""
