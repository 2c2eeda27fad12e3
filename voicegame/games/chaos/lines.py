"""What the host says in CHAOS!. This is data: `telling` and `commentary` pick from it."""

WELCOME = ("Welcome to CHAOS!", "It's time for CHAOS!")
WELCOME_BACK = "Welcome back to CHAOS!"
RULES = (
    "Spell CHAOS on your table, in any order, with an exclamation mark. "
    "On your turn, draw a card or play one. Letters go on your table, and actions make trouble. "
    "Just tell me: draw a card, play the H, or steal, and I'll ask the rest. "
    "If you hold a NOT, cancel any card by calling your name, then: says not. "
    "You can keep six cards. If you're stuck, ask: what can I do?"
)
OPEN_HANDS = "This is the open-hands game: with nowhere to keep a secret, I read out every card."
HAS_PHONES = "Has everyone got their phone?"
TURN_THEM_UP = "I have nowhere to show hidden hands. Shall I turn them face up?"
CARD_IN_PLAY = "A card is in play. Is everyone ready?"
NEXT_HAND = {True: "Press Enter for the next hand?", False: "Ready for the next hand?"}

PARTNERS = "Partners: {pairs}."
PERFECT_ORDER = "Perfect Order: the exclamation mark must come last."
TWO_DECKS = "We're using two decks."
TOURNAMENT = "It's a tournament, until someone passes 13 points."

# Teaching. Each is said once, the first time that it matters, to a table that is still learning.
AIM = (
    "Be the first to get C, H, A, O, S and an exclamation mark on your table, in any order. "
    "On your turn, draw a card or play one. Letters go on your table, and actions make trouble."
)
PARTNERS_SHARE = "You may play letters on your partner's table, and either table wins for both."
DEALER = "We start on the dealer's left, and go clockwise."
BACKS = "Letters have lavender backs, and actions yellow ones."
HOW_TO_PLAY = "Say draw, or name a card to play. If you're stuck, ask: what can I do?"
ASK_FOR_HAND = "If you forget, ask: what's in my hand?"
PAUSE_FOR_NOT = (
    "I pause after each card. If you hold a NOT, cancel it by calling your name, then: says not."
)
NOT_ON_NOT = "A NOT can be cancelled by another NOT."
TURN_SPENT = "That was still a turn, and both cards are discarded."
CAN_UNDO = "If I mishear a move, say undo straight away."
TOURNAMENT_POINTS = "That's a point for each different letter on your table, and two for winning."
EXPLAINED = {
    "WILD": "A WILD stands for any letter, but playing it costs two cards from your table.",
    "not": "A NOT cancels a card or removes a letter from a table, at any time, and uses no turn.",
    "guess-letter": "Guess a letter in someone's hand, and they lose the whole hand.",
    "guess-action": "Guess an action in someone's hand, and they lose the whole hand.",
    "pass-left": "With PASS left, everyone gives a card to the left.",
    "pass-right": "With PASS right, everyone gives a card to the right.",
    "pass-hands": "PASS hands swaps your hand for another, even an empty one.",
    "discard-table": "DISCARD from a table throws away someone's letter.",
    "discard-hand": "DISCARD from a hand costs someone two cards of their choice.",
    "play-two": "PLAY two lays two letters in one turn.",
    "look-hand": "LOOK at a hand shows you someone's cards.",
    "look-pile": "LOOK at the pile gives you your pick of the top three.",
    "steal-table": "STEAL from a table makes someone's letter yours.",
    "steal-hand": "STEAL from a hand takes a letter or an action, unseen.",
    "take-two": "TAKE two gives you two new cards in one turn.",
    "take-discard": "TAKE a discard fetches any discarded letter.",
    "trade": "TRADE swaps a letter on your table for someone else's.",
}

# A card is read out, with its blanks filled in.
PLAYS_A_LETTER = "{who} plays the {card}{place}{cost}."
ON_THEIR_TABLE = " on {them}'s table"
GIVING_UP = ", giving up {giving}"
SAYS_NOT = "{who} says NOT!"
PLAYS_AN_ACTION = "{who} plays {family}, to {effect}."
EFFECTS = {
    "not": "throw away {them}'s {named}",
    "discard-table": "throw away {them}'s {named}",
    "steal-table": "take {them}'s {named}",
    "trade": "swap {one_given} for {them}'s {named}",
    "guess-letter": "make {them} discard every card, if one is {one_guessed}",
    "guess-action": "make {them} discard every card, if one is {one_guessed}",
    "pass-left": "make everyone pass a card to the left",
    "pass-right": "make everyone pass a card to the right",
    "pass-hands": "swap hands with {them}",
    "discard-hand": "make {them} discard two cards",
    "play-two": "lay up to two letters",
    "look-hand": "see {them}'s hand",
    "look-pile": "see the top three cards and keep one",
    "steal-hand": "take {a_kind} from {them}'s hand",
    "take-two": "draw two cards",
    "take-discard": "get {one_named} from the discards",
}
BACK_TO = "Back to {whose_card}."
FOR_THE_WIN = "That's for the win!"

# What has just happened.
REPORTS = {
    "dealt": "Five cards each.",
    "shuffled": "I shuffle the discards.",
    "drew": "{who} draws {cards}.",
    "discarded": "{who} discards {cards}.",
    "kept": "{who} keeps {cards}.",
    "stopped": "{who} is done.",
    "undone": "{who} takes that back.",
    "opened": "Every hand is now face up.",
    "cancelled": "{whose_card} is cancelled.",
    "fizzled": "{whose_card} has nothing left to work on.",
    "laid": "{them} has the {card}.",
    "landed": "{who} has the {named}.",
    "fetched": "{who} has the {named}.",
    "removed": "{them} loses the {named}.",
    "guessed-right": "Right! {them} discards {cards}.",
    "guessed-wrong": "Wrong. {them} shows {cards}.",
    "guessed-wrong-unseen": "Wrong. {them} shows {who} {some}.",
    "guessed-wrong-none": "Wrong. {them} has no {kind} cards.",
    "passed": "The cards are passed.",
    "swapped": "{who} and {them} swap hands.",
    "looked": "{who} sees {them}'s hand.",
    "picked": "{who} takes {cards} from {them}.",
}
DRAWS = ("{who} draws {cards}.", "{who} picks up {cards}.")
DRAWS_ONE = ("{who} draws a card.", "{who} draws.", "{who} picks up.", "{who} draws one.")
GETS = "{who} gets {cards}."
TO_SEE_IT = "To see it, call: {who} peeks."

# What the table is waiting for.
TURN = "{who}'s turn."
WAITING = {
    "letters": "{who}, play a letter, or say done.",
    "discard": "{who}, discard a card.",
    "limit": "{who}, you have more than six cards. Discard one.",
    "give": "{who}, choose a card to pass.",
    "keep": "{who}, choose a card to keep.",
}
HOW_TO_CHOOSE = {True: "Peek, then give its number.", False: "Give its name or number."}
HOW_TO_PEEK = "{verb} peek to see your cards, or ask: what can I do?"

# The race.
ONE_MORE = (
    *("{who} needs just one more, the {wanted}!", "{who} only needs the {wanted}!"),
    "{who} can win with the {wanted}!",
)
HALFWAY = ("{who} is halfway there.", "That's three for {who}.", "Three to go for {who}.")
TWO_MORE = ("{who} needs the {wanted}.", "Two to go for {who}: the {wanted}.")
NECK_AND_NECK = ("It's neck and neck!", "This could go either way!")
NEW_LEADER = ("{who} takes the lead!", "{who} goes in front!")
SETBACK = ("Bad luck, {who}.", "There's still time, {who}.")
SAVED = ("What a save!", "Just in time!")
DUEL = ("It's a battle of the NOTs!", "Now that's chaos!")

# The end.
HAND_WON = "CHAOS! {names} {win} the hand!"
SPELLS_CHAOS = "That spells CHAOS!"
BUILD_UP = "And the tournament goes to..."
WINS = "{names} {win}!"
WINS_THE_TOURNAMENT = "{names} {win} the tournament!"
SCORES = "{first} has {points}"
