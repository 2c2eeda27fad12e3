"""What the host says in Alphabet. This is data: `Patter` picks from each set of wordings."""

WELCOME = ("Welcome to Alphabet!", "It's time for Alphabet!")
YOUR_GO = "Your go."
FEW_LEFT = "You have {letters}."
LAST_LETTER = "The last letter is {letters}."

# The whole of the rules, for whoever asks.
RULES = (
    "I name a topic. On your go, you have {seconds:g} seconds to say something that fits. "
    "Its first letter is then used up. Q, U, V, X, Y and Z are not in play. "
    "A person goes by first name, or by last name if that letter has gone. No repeats. "
    "Run out of time, or pass, and you're out of the round. The last one in wins it, "
    "and the most rounds won wins the game. "
    "If I'm not sure of an answer, the table decides, and silence means yes. "
    "If I get one wrong, say challenge for a vote, or undo to reverse it."
)

# Teaching. Each is said once, the first time that it matters, to a table that is still learning.
AIM = (
    "On your go, you have {seconds:g} seconds to say something that fits the topic. "
    "It can start with any letter but Q, U, V, X, Y or Z, and then that letter is used up. "
    "The last one in wins the round."
)
NAMES = "A person takes their first name's letter, or if that has gone, their last name's."
MISS = "One miss, and you're out until the next round, {name}."
MOST_ROUNDS = "We play {rounds} rounds, and whoever wins the most wins the game."

USED_UP = (
    *("That's {letter} gone.", "There goes {letter}.", "No more {letter}."),
    *("That takes {letter}.", "Cross off {letter}."),
)
HALFWAY = ("Half the letters have gone. We still have {letters}.", "Ten to go: {letters}.")
STILL_FREE = "The letters left are {letters}."
IS_OUT = (
    *("{name} is out.", "{name} sits out the rest.", "That's {name} out for now."),
    *("{name} can take a breather.", "{name} is out until next round."),
)
HEAD_TO_HEAD = ("It's down to {names}!", "{names}, head to head!", "Just {names} now!")
LAST_ONE_IN = (
    "{name} is the last one in!",
    "{name} takes the round!",
    "That round goes to {name}!",
)
NO_ANSWERS_LEFT = "There's no answer left for those letters."
ALL_GONE = ("Every letter has gone!", "That's the whole alphabet!")
ALL_STILL_IN = ("{names} are still in, so they share the round!", "{names} share that one!")
NO_WINS_YET = "Nobody has won a round yet."
OVERTURNED = {True: "{name} is back in.", False: "{name} is out."}
