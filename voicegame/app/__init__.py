"""The command line, and the loop that wires everything together."""
