"""What the host says in any word game. This is data: `Patter` picks from each set of wordings."""

# Teaching. Each is said once, the first time that it matters, to a table that is still learning.
PRACTICE = "Let's practise, with {topic}."
PRACTICE_RIGHT = "That's it! Now for real."
PRACTICE_MISSED = "No harm done. Now for real."
CLOCKWISE = "{name} starts, and we go clockwise."
ARTICLES = {False: "The word 'the' is skipped.", True: "The word 'the' counts."}
NO_REPEATS = "Nobody can use {answer} again, all game."
CAN_PASS = "Um won't stop the clock. If you're stuck, say pass."
CAN_RETRY = "While the clock runs, you can try again."
SPELLING = "It's the spelling that counts."
CAN_OBJECT = "If I'm wrong, say challenge for a vote, or undo to reverse it."
SILENCE_ALLOWS = "The table decides, and silence means yes."
SILENCE_REFUSES = "I need the table to say yes, or it's a miss."
SILENCE_UPHOLDS = "If nobody speaks up, my ruling stands."
CAN_ASK = "Asking me the topic or the scores costs nothing."
CAN_SKIP = "If you don't like a topic, say next topic."

# Opening a round.
WELCOME_BACK = "Welcome back."
ROUND = ("Round {number}.", "Round {number} of {rounds}.", "Round {number}, then.")
FINAL_ROUND = ("It's the final round!", "And now, the final round!")
FIRST_TOPIC = "The topic is {topic}."
NEW_TOPIC = ("Then how about {topic}?", "Let's try {topic} instead.", "Here's another: {topic}.")
TAKE_MY_WORD = (
    "On this one, answers stand unless someone says challenge.",
    "I'll take your word, unless someone says challenge.",
)
NO_OTHER_TOPIC = "That's the last topic I have."
READY = ("Ready?", "Ready to go?", "Ready, everyone?")
READY_AT_A_KEYBOARD = ("Press Enter when you're ready.", "Ready? Press Enter.")

# A turn.
SAY_AGAIN = ("Say that again?", "Sorry, once more?", "What was that?", "Once more, please?")
TABLE_SAYS = {
    "yes": "The table allowed it.",
    "no": "The table says no.",
    "tie": "It's a tie, so it counts.",
    "unclear": "The table's reply was unclear, so it counts.",
    "silence": "Nobody objected.",
}
JUDGE_SAYS = {True: "The judge allowed it.", False: "The judge says no."}
WHY = {"timeout": "Out of time.", "pass": "Passed."}  # for screens
TIME_UP = (
    *("Out of time.", "Time's up.", "Not this time.", "The clock wins that one."),
    *("Just too late.", "That's the buzzer."),
)
PASSED = ("No problem.", "Fair enough.", "That was a tricky one.", "We'll let that one go.")
COULD_HAVE_SAID = (
    *("You could have said {answer}.", "I had {answer}.", "I was thinking of {answer}."),
    *("There's always {answer}.", "{answer} would have done."),
)
# By the judge's grounds, once its own reasons have been heard often enough.
IN_SHORT = {
    "repeat": ("We've had {answer}.", "{answer} has been taken.", "{answer} came up before."),
    "wrong-letter": ("{answer} has the wrong letter.", "{answer} is for another letter."),
    "off-topic": ("{answer} doesn't fit the topic.", "I can't allow {answer} here."),
}
TOPIC_AGAIN = ("Remember, it's {topic}.", "We're still on {topic}.", "More {topic}, please.")

# Answers to questions.
THE_TOPIC = "The topic is {topic}."
THE_LETTER = "That's {letters}."
ANY_LETTER = "No letter has gone yet."
LETTERS_GONE = "Any letter but {letters}."
LETTERS_FREE = "The free letters are {letters}."
NO_LETTER = "There's no letter in play just now."
WHOSE_TURN = "It's {name}'s turn."
NO_ROUND = "The round hasn't begun."
SAID = "This round we've had {answers}."
SAID_LATELY = "The latest were {answers}."
NOTHING_SAID = "Nothing has been used this round."
WHAT_TO_DO = "Name something that fits the topic and the letter, or say pass."
CAN_SAY = "You can ask for the topic, the scores or the rules, or say challenge, pause or stop."

# Objections.
NO_RULING = "There's no ruling to change."
CHALLENGED = "A challenge!"
DOES_IT_COUNT = "Does {answer} count for {name}?"
STANDS = "The ruling stands."
OVERRULED = "Overruled."
NOW_COUNTS = {True: "{answer} counts.", False: "{answer} doesn't count."}
UNDECIDED = {"tie": "It's a tie.", "unclear": "I couldn't make that out."}

# A helping hand.
CLUE = ("Here's a clue.", "Let me help.", "Try this.", "A little hint.")
CLUE_ON = "It starts with {letter}."
CLUE_SPELLED = "I know one that starts {letters}."
NO_CLUE = "I can't think of a clue for that one."
NO_CLUE_FOR_YOU = "Clues are only for players with a helping hand."

# Flourishes. A chatty host has one of each kind a round, at most.
LIGHTNING = ("Like lightning!", "That was quick!", "No hesitation there!")
JUST_IN_TIME = ("Just in time!", "Phew, that was close!", "On the buzzer!")
RARE = ("{answer}! That's a rare one.", "Ooh, {answer}. Nice!", "Not many think of {answer}.")
STREAK = (
    *("That's {count} in a row for {name}!", "{name} is on a roll, with {count} in a row!"),
    "{count} without a miss for {name}!",
)
BACK_ON_TRACK = ("That's more like it!", "There you go!", "Back in business!")
SYMPATHY = ("Tough letters, {name}.", "Your luck will turn, {name}.", "Hang in there, {name}.")

# Between rounds. {score} is a number with its unit, such as "4 points".
FIRST_WIN = ("That's {name}'s first!", "A first win for {name}!", "It was {name}'s turn to shine!")
HAT_TRICK = ("That's three in a row!", "A hat trick!")
LEADS = (
    *("{name} leads, with {score}.", "{name} stays in front, with {score}."),
    *("Still ahead is {name}, with {score}.", "{name} is the one to catch, with {score}."),
)
NEW_LEADER = (
    *("That puts {name} in the lead, with {score}!", "We have a new leader: {name}, with {score}!"),
    "{name} goes in front, with {score}!",
)
COMEBACK = ("What a comeback!", "All the way from the back!")
LEVEL = (
    *("{names} are neck and neck, with {score} each.", "{names} share the lead, with {score}."),
    "It's level at the top: {names}, with {score} each.",
)
ALL_LEVEL = ("It's all square.", "Everyone is level.")
CLOSE_BEHIND = ("{name} is right behind.", "But look out for {name}.", "{name} is closing in.")
SO_FAR = ("So far, {totals}.", "Overall, {totals}.", "As it stands, {totals}.")

# The end.
GAME_OVER = ("And that's the game!", "That's the end of the show!")
AWARD = "{title}: {player}, with {detail}."
PLACES = {2: "In second place, with {score}: {names}.", 3: "In third place, with {score}: {names}."}
BUILD_UP = ("And the winner is...", "And our champion is...")
THE_WINNER = "{name}!"
A_TIE = "It's a tie!"
WINS = "{names} wins, with {score}. Well played, everyone!"
SHARED_WIN = "{names} share the win, with {score}. Well played, everyone!"
