"""What the host says in Chattabox. This is data: `Patter` picks from each set of wordings."""

WELCOME = ("Welcome to Chattabox!", "It's time for Chattabox!", "Hello, and welcome to Chattabox!")
YOUR_LETTER = "Your letter is {letters}."

# The whole of the rules, for whoever asks.
RULES = (
    "Everyone gets {cards} letter cards, face down. I name a topic, then turn over your top card. "
    "You have {seconds:g} seconds to say something that fits the topic "
    "and starts with that letter. M and W are one card. "
    "A person goes by first or last name, and anything else by its first word. No repeats. "
    "Miss, or say pass, and you take a new card. "
    "The first one out of cards wins the round, and the others get a point for each card left. "
    "Lowest total wins. If I'm not sure of an answer, the table decides, and silence means yes. "
    "If I get one wrong, say challenge for a vote, or undo to reverse it."
)

# Teaching. Each is said once, the first time that it matters, to a table that is still learning.
AIM = (
    "Everyone gets {cards} of the fifty letter cards, face down. "
    "When I turn yours over, you have {seconds:g} seconds to say something that fits the topic "
    "and starts with that letter."
)
NAMES = "A person goes by first or last name, and anything else by its first word."
DEALER = (  # in the first round, and the second
    "{name} deals, and play begins on the left.",
    "The winner of a round deals the next.",
)
M_AND_W = "M and W are the same card."
CARD_GOES = "A right answer gets rid of the card, so race to run out."
PENALTY = "A miss means a new card from the deck."
MISS_ON_LAST = "Your new card keeps the round going."
DECK_TURNED = "All fifty cards are out, so I turn the discards over."
OUT_WINS = "{name} is out of cards, and that wins the round!"
POINTS = "Every card left is a point, and the lowest total after {rounds} wins."

# Setting up.
SHORT_GAME = "Would you like a short game, of three rounds instead of ten?"
FRESH_TOPICS = "You've played the usual topics. Would you like fresh ones?"
INVENT_A_TOPIC = "Youngest player, invent the tenth topic. What shall it be?"
I_CHOOSE = "Then I'll choose. {topic}."

# The name comes first, so that it never runs into the next player's.
LAST_CARD = (
    *("{name} is on the last card!", "{name} has one card left!"),
    *("{name} is down to one card!", "{name} has just one card!"),
)
LAST_CARD_BRIEFLY = (  # from a brisk host, or when someone else got there first
    *("{name}, last card!", "{name}, one card!", "{name}, one left!", "{name}'s last card!"),
    *("{name}, one to go!", "{name} has one left!", "{name} has one card!"),
    *("{name}'s on one card!", "And {name}, last card!", "Now {name}, one card!"),
    *("And {name}, one left!", "Now {name}, last card!"),
)
RACE = ("It's neck and neck!", "This could go either way!", "What a race!")
ALL_ON_ONE = ("That's everyone!", "It's anyone's round!")
STILL_ONE = ("So close!", "Ooh, nearly!", "The round goes on!")

SWAPPED = (
    "There's no answer left for {letter}, so here's another card.",
    "With no answer left for {letter}, you get a free swap.",
)
FREE_CARD = (
    "There's no answer left, so {name} loses that card for free.",
    "A free one for {name}.",
)
STALLED = "Three laps without an answer. Shall we go on? Yes, next topic, or stop."

ROUND_WON = (
    *("{name} is out of cards!", "{name} takes the round!"),
    *("That round goes to {name}!", "And {name} wins the round!"),
)
ROUND_GIVEN_UP = "We'll score the cards as they stand."
SOLO_ROUND = ("Round over, with {slips}.", "That's the round, with {slips}.", "Done, with {slips}.")
SOLO_CLEAN_ROUND = ("A perfect round!", "Not a single slip!", "Flawless!")
SOLO_ENDING = "That's {right} and {slips}. Well played!"
OVERTURNED = {True: "{name} gives back the card.", False: "{name} takes a card."}
