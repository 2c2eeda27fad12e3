"""From sound to words: who is speaking, when they have finished, and what they said."""
