"""From words to moves, questions and reasons."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.chaos.arranging import ANA, BEN, CLEO, NAMES, after, arranged, random_states
from voicegame.dialogue.steps import Said
from voicegame.games.chaos.refusals import NOT_TAKEN
from voicegame.games.chaos.requests import PHRASES, Request
from voicegame.games.chaos.rules.game import apply
from voicegame.games.chaos.rules.legal import legal_moves
from voicegame.games.chaos.rules.moves import Choose, Done, Draw, Play
from voicegame.games.chaos.rules.setup import Setup
from voicegame.games.chaos.rules.view import public_view, seat_view
from voicegame.games.chaos.sayings import sayings
from voicegame.games.chaos.understanding import ByNumber, Confirm, Ear, Refusal, WhichOne
from voicegame.judge.ruling import Hearing

HANDS = ("C play-two take-two", "H not", "A trade")
TURN = arranged(*HANDS, tables=["C H A", "C A O !", "O S"], discards="S")
PAUSE = apply(TURN, Play(ANA, "C", ANA))
LIMIT = after(arranged("C C H H A trade", "not", tables=["S"]), Draw(ANA))


def understand(state, *lines, typed=True, clarity="clear", names=NAMES, bots=0):
    seats = state.setup.seats
    ear, understood = Ear(public_view(state), names[:seats], seats - bots), None
    for line in lines:
        asked = understood if isinstance(understood, Confirm | WhichOne) else None
        understood = ear.understand(Said(Hearing(line, clarity), typed=typed), asked)
    return understood


MOVES = {
    Draw(ANA): ["draw", "Draw!", "I'll draw a card, please", "Ana draws", "pick up", "take a card"],
    Play(ANA, "C", ANA): ["play the C", "play a C", "c", "C for Charlie", "play C as in cat"],
    Play(ANA, "A", ANA): ["play a", "play an A", "play the A please", "A for Alpha", "Ana plays A"],
    Play(ANA, "O", ANA): ["play the oh", "put down my O", "play 0", "Oscar"],
    Play(ANA, "!", ANA): ["!", "play !", "play the exclamation mark", "bang", "play the bang!"],
    Play(ANA, "WILD", ANA, giving=("C", "A")): [
        *("play the wild for my C and A", "wild, giving up A and C"),
        *("play wild, discard the A and the C", "discard C and A to play the wild"),
    ],
    Play(ANA, "steal-table", BEN, "O"): [
        *("steal Ben's O", "STEAL BENS O", "steal the O from Ben", "steal ben o"),
        *("take Ben\u2019s O", "play steal on Ben's O for Oscar", "steal player 2's O"),
    ],
    Play(ANA, "steal-table", BEN, "A"): ["steal Ben's A", "steal A from Ben", "steal the A"],
    Play(ANA, "steal-table", BEN, "!"): ["steal Ben's !", "steal Ben's exclamation point"],
    Play(ANA, "steal-hand", BEN, "yellow"): ["steal an action from Ben", "steal Ben's yellow card"],
    Play(ANA, "trade", BEN, "C", ("A",)): [
        *("trade my A for Ben's C", "swap Ben's C for my A", "trade A for C with Ben"),
        "trade my A for Alpha for Ben's C for Charlie",
    ],
    Play(ANA, "discard-table", CLEO, "S"): ["discard Cleo's S", "throw away Cleo's S"],
    Play(ANA, "discard-hand", CLEO): ["make Cleo discard two", "discard from Cleo's hand"],
    Play(ANA, "guess-letter", BEN, "A"): ["guess Ben has an A", "I guess that Ben holds A"],
    Play(ANA, "guess-action", BEN, "NOT!"): ["guess Ben has a not", "guess Ben NOT!"],
    Play(ANA, "guess-action", BEN, "PLAY"): ["guess Ben has a play card"],
    Play(ANA, "pass-left"): ["pass left", "pass a card to the left"],
    Play(ANA, "pass-hands", BEN): ["swap hands with Ben", "pass hands with Ben"],
    Play(ANA, "play-two"): ["play two", "play two letters", "play to", "play the play card"],
    Play(ANA, "look-hand", CLEO): ["look at Cleo's hand", "look at Cleo's cards"],
    Play(ANA, "look-pile"): ["look at the pile", "look at the top three"],
    Play(ANA, "take-two"): ["take two", "draw 2"],
    Play(ANA, "take-discard", named="S"): ["take the S", "take a discard"],
    Play(BEN, "not", ANA, "H"): ["Ben says not Ana's H", "Ben plays not on the H"],
}


@pytest.mark.parametrize(("line", "move"), [(x, m) for m, lines in MOVES.items() for x in lines])
def test_ways_to_say_a_move(line, move):
    assert understand(TURN, line) == move


@pytest.mark.parametrize(
    "line", ["Ben says not", "ben: NOT!", "not, says Ben", "Ben's not", "Ben says not the C"]
)
def test_ways_to_say_not(line):
    assert understand(PAUSE, line, typed=False) == Play(BEN, "not")


@pytest.mark.parametrize(
    ("line", "meant"),
    [
        ("discard the H", Choose(ANA, "H")),
        ("trade", Choose(ANA, "trade")),
        ("discard the not", Choose(ANA, "not")),
        ("discard take two", Choose(ANA, "take-two")),
        ("discard the play card", Choose(ANA, "play-two")),
        ("discard number two", ByNumber(ANA, 2)),
        ("7", ByNumber(ANA, 7)),
        ("Ben says not Ana's S", Play(BEN, "not", ANA, "S")),
    ],
)
def test_ways_to_choose(line, meant):
    assert understand(LIMIT, line) == meant


def test_stopping_after_one_letter():
    state = after(TURN, Play(ANA, "play-two"))
    assert {understand(state, line) for line in ("done", "that's all", "pass")} == {Done(ANA)}


@pytest.mark.parametrize("setup", [Setup(2), Setup(4, partners=True, perfect_order=True)])
def test_every_phrase_listened_for_means_its_move(setup):
    tried = set()
    for state in random_states(setup, seed=2):
        public = public_view(state)
        for move in legal_moves(seat_view(state, public.waiting_for or 0)):
            for line in sayings(move, NAMES, public.stage):
                if (line, public.stage) not in tried:
                    tried.add((line, public.stage))
                    understood = understand(state, line)
                    ways = understood.fork.ways.values() if isinstance(understood, WhichOne) else ()
                    # With no name, a NOT! is taken to come from someone other than its victim.
                    nameless = "not" in line.split() and not line.startswith(NAMES)
                    assert understood == move or any(move in way for way in ways) or nameless, line
    assert len(tried) > 200


@pytest.mark.parametrize(
    ("lines", "question", "move"),
    [
        (
            ("steal the O", "Cleo"),
            "Which player? Ben, or Cleo?",
            Play(ANA, "steal-table", CLEO, "O"),
        ),
        (
            ("pass", "right"),
            "Which one? PASS left, PASS right, or PASS hands?",
            Play(ANA, "pass-right"),
        ),
        (
            ("trade for Cleo's S", "A"),
            "For which of yours? C, H, or A?",
            Play(ANA, "trade", CLEO, "S", ("A",)),
        ),
        (
            ("trade with Cleo", "oh", "H"),
            "Which one? O, or S?",
            Play(ANA, "trade", CLEO, "O", ("H",)),
        ),
        (
            ("guess an action", "Ben", "steal"),
            "Which player? Ben, or Cleo?",
            Play(ANA, "guess-action", BEN, "STEAL"),
        ),
        (("play", "H"), "Which one?", Play(ANA, "H", ANA)),
        (
            ("wild", "H and A"),
            "Which two will you give up? C and H, C and A, or H and A?",
            Play(ANA, "WILD", ANA, giving=("H", "A")),
        ),
        (("steal the O", "draw"), "Which player? Ben, or Cleo?", Draw(ANA)),
    ],
)
def test_when_two_moves_fit_the_host_asks(lines, question, move):
    assert understand(TURN, lines[0]).question == question
    assert understand(TURN, *lines) == move


def test_every_answer_offered_leads_to_its_own_moves():
    def follow(state, *lines):
        asked = understand(state, *lines)
        if not isinstance(asked, WhichOne):
            return {asked}
        for way, moves in asked.fork.ways.items():
            assert follow(state, *lines, way) == set(moves), (*lines, way)
        return {move for moves in asked.fork.ways.values() for move in moves}

    for line in ("steal", "trade", "guess", "discard", "look", "take", "pass", "wild"):
        assert len(follow(TURN, line)) > 1
    assert len(follow(LIMIT, "discard")) > 1


def test_a_bare_not_is_put_down_to_whoever_could_have_said_it():
    assert understand(PAUSE, "not").question == "Who said NOT?"
    assert understand(PAUSE, "not", "Cleo") == Play(CLEO, "not")
    assert understand(PAUSE, "not", bots=1) == Play(BEN, "not")


def test_a_letter_goes_to_a_partner_only_when_told():
    state = arranged("C", "", "", "", partners=True)
    assert understand(state, "play the C") == Play(ANA, "C", ANA)
    for line in ("play C for Cleo", "play the C on Cleo's table", "give Cleo the C"):
        assert understand(state, line) == Play(ANA, "C", CLEO)


@pytest.mark.parametrize("line", ["draw", "take two", "look at Ben's hand", "H"])
def test_speech_is_confirmed_if_it_cannot_be_undone_or_is_only_a_letter(line):
    move = understand(TURN, line)
    assert understand(TURN, line, typed=False).move == move
    assert understand(TURN, line, "yes", typed=False) == move
    assert understand(TURN, line, line, typed=False) == move
    assert understand(TURN, line, "no", typed=False) == Refusal("Okay.")


def test_garbled_speech_is_put_back_as_a_question():
    assert understand(TURN, "look at Cleo's carbs", typed=False).question == "Look at Cleo's hand?"
    asked = understand(TURN, "make Ken discard two", typed=False, names=("Ana", "Benny", "Cleo"))
    assert asked.question == "I don't know Ken. Make Benny discard two?"


def test_a_likeness_in_sound_is_asked_about_only_when_the_words_make_no_sense():
    ear = Ear(public_view(TURN), NAMES[:3], 3)
    garbled = ear.understand(Said(Hearing("See you, Ben, no", resembles="steal Ben's O")))
    assert garbled == Confirm("Steal Ben's O?", Play(ANA, "steal-table", BEN, "O"))
    assert ear.understand(Said(Hearing("put down my C", resembles="draw"))) == Play(ANA, "C", ANA)


def test_a_stray_word_is_no_choice_of_card():
    assert understand(LIMIT, "okay, now", typed=False) is None


def test_a_doubtful_yes_is_asked_again():
    assert understand(TURN, "draw", "yes", typed=False, clarity="doubtful").question == "Draw?"
    assert understand(TURN, "draw", "draw", typed=False, clarity="doubtful").question == "Draw?"


def test_doubtful_speech_is_never_acted_on():
    assert understand(TURN, "play the H", typed=False, clarity="doubtful").question == "Play the H?"
    assert understand(TURN, "plague", typed=False, clarity="doubtful") == Refusal(NOT_TAKEN)


@pytest.mark.parametrize(
    "line",
    [
        *("that's not fair", "oh no", "I see", "oh", "no", "it's not your turn", "is that all"),
        *("I don't want to draw", "pass me some crisps please Ben", "that is not it", "I will not"),
    ],
)
@pytest.mark.parametrize("state", [TURN, PAUSE], ids=["turn", "pause"])
def test_chatter_is_passed_over(state, line):
    assert understand(state, line, typed=False) is None


@pytest.mark.parametrize(
    ("state", "line", "reason"),
    [
        (TURN, "Ben draws", "It's Ana's move, not Ben's."),
        (TURN, "steal Zed's O", "Nobody here is called Zed."),
        (TURN, "Zed says not", "Nobody here is called Zed."),
        (TURN, "steal Ben's S", "There is no S on Ben's table."),
        (TURN, "steal Ana's C", "Aim STEAL at another player."),
        (TURN, "trade my S for Ben's O", "Ana's table is short of S."),
        (TURN, "take the H", "There is no H in the discards."),
        (TURN, "play C and H", "One card at a time"),
        (TURN, "play the C on Ben's table", "A letter goes on your own table"),
        (TURN, "undo", "too late"),
        (TURN, "done", "Ana must draw or play a card."),
        (TURN, "play the X", "I don't know that move."),
        (PAUSE, "draw", "still open to NOT!"),
        (LIMIT, "draw", "Ana must discard down to six first."),
        (LIMIT, "play the C", "Ana must discard down to six first."),
        (LIMIT, "number 8", "Choose a number from 1 to 7."),
        (arranged("C", "H"), "take two", "Ana holds no action cards."),
        (arranged("C", "H"), "wild", "A WILD costs two table cards, and Ana has none."),
        (arranged("C", "", discards="H H H H H"), "play H", "Every H is face up already."),
        (arranged("C", "H", perfect_order=True), "play !", "waits for all five letters"),
        (arranged("C", "H", open_hands=True), "play H", "Ana holds no H."),
        (arranged("trade", "H", open_hands=True), "look at Ben's hand", "open-hands game has no"),
        (arranged("trade", "", "C", "", partners=True), "look at Cleo's hand", "Partners may not"),
        (arranged("trade", ""), "look at Ben's hand", "Ben holds no cards."),
    ],
)
def test_a_refusal_gives_its_reason(state, line, reason):
    assert reason in understand(state, line).reason


def test_nobody_speaks_for_a_computer():
    assert "is a computer" in understand(PAUSE, "Cleo says not", bots=1).reason


@pytest.mark.parametrize(
    "name", ["Charlie", "Oscar", "Zoë", "Mary Jane", "O'Brien", "James", "Will", "A", "Draw", "李"]
)
def test_awkward_names(name):
    names = ("Ana", name, "Cleo")
    for line in (f"steal {name}'s O for Oscar", f"steal {name}'s C for Charlie"):
        assert understand(TURN, line, names=names) == Play(
            ANA, "steal-table", BEN, line.split()[-3]
        )
    assert understand(PAUSE, f"{name} says not", names=names) == Play(BEN, "not")
    assert understand(TURN, "draw", names=names) == Draw(ANA)


def test_a_name_may_be_misheard_but_not_mistyped():
    assert understand(TURN, "steal Clio's O", typed=False) == Play(ANA, "steal-table", CLEO, "O")
    assert "Nobody here" in understand(TURN, "steal Clio's O").reason


@pytest.mark.parametrize("line", [*PHRASES, "What does steal do?", "How do you play?"])
def test_questions_are_not_moves(line):
    assert isinstance(understand(TURN, line, typed=False), Request)


WORDS = "draw play not guess pass discard look steal take trade keep give done undo my for says"
WORDS += " Ana Ben's Cleo a C ! wild two 0 ² hand table left letter what does do peek Charlie 's"


@given(st.lists(st.sampled_from(WORDS.split()) | st.text(max_size=3), max_size=6), st.booleans())
def test_any_words_at_all_are_met_calmly(words, typed):
    for state in (TURN, PAUSE, LIMIT):
        for lines in ([], ["steal"], ["not"]):
            understood = understand(state, *lines, " ".join(words), typed=typed)
            assert not isinstance(understood, Refusal) or understood.reason
