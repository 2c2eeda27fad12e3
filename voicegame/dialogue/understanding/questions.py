"""Questions about the game. One must both ask, and name what it asks about.

So "this topic is hard" is none, and nor is "whose turn is it to wash the dishes?", which has words
from outside the game.
"""

import re

from voicegame.dialogue.commands import Command
from voicegame.dialogue.understanding.clauses import GRAMMAR, Sentence
from voicegame.judge.spelling import word_set

_HELPER = r"(is|are|am|was|were|do|does|did|can|could|will|would|shall|should|have|has)"
_ASKS = re.compile(
    rf"^(what|which|who|whose|how|where|{_HELPER})\b|\b(what|which)( one| letter| again)?$"
    r"|\b(tell|remind|read|repeat|say|explain|show|list|run|teach)\b"
    r"|\b(give (me|us)|go (over|through))\b"
    r"|\b(forgot\w*|forget|missed|lost track|wonder\w*|again|check|update|recap|reminder)\b"
    r"|\b(not|never) (\w+ )?(know|remember|hear|heard|catch|get|understand|sure)\b"
    r"|\b(no idea|need|want|would to|let us (hear|have|see))\b"
)
_TURN = r"(turn|go|move)"
_LETTER = r"(an? )?([a-z]|[bdgptv]ee|[jk]ay|e[mn]|ess|eff)"

# Words that name a part of the game, wherever they stand in a question. The first to fit decides.
_ABOUT = {
    Command.RULES: (
        r"rules?|instructions|how (\w+ ){1,3}(play|played|works?|win)",
        r"(explain|teach \w+) (the|this) game|(aim|object|point|idea) of (the|this) game",
    ),
    Command.CARDS: (
        r"(how many|number of) (more )?(cards?|left|to go)|cards? (\w+ ){0,3}(left|count)",
        r"(most|fewest|least|last) cards?|still in|who is out$|my last one",
        r"how many (more )?(have|has|do|does|am|is) \w+\b(?!.*(points|won))",
    ),
    Command.SCORES: (
        r"scores?|scoreboard|leaderboard|scoring|points?|totals?|standings?|tally|(rounds? )?won",
        r"winning|losing|leading|(the )?lead(er)?|ahead|behind|(coming|in) (first|last)|beating",
    ),
    Command.LETTER: (r"letters?|(start|begin)\w* with|(what|which) card|(my|the) card",),
    Command.TOPIC: (r"topics?|categor(y|ies)|subject|theme|(what|which) round",),
    Command.SAID: (
        r"(been|already) (said|used|had|taken|called|done|played|gone)|so far|answers|last answer",
        r"(what|which) (\w+ )?(have|has|did) (we|people|every\w+|they|the others) "
        r"(had|said|used|say|have|done)",
        r"(what|which) (\w+ )?(has|have|is|are) (gone|used|taken)|what did (NAME|he|she) say",
        r"what (we|people) have (said|had|used)",
    ),
    Command.TURN: (
        rf"(whose|who is) {_TURN}|(my|your|his|her|\w+ is) {_TURN}",
        r"who (is|goes|plays) (next|up|first|going|playing|it|on)|who (starts|goes$)",
        r"who is (meant|supposed) to (go|be going|answer)",
    ),
}
# Whole clauses that ask without naming what about.
_ASKED_BY = {
    Command.SCORES: (
        r"how (am i|are we|is (everyone|NAME)) (all )?(doing|getting on)|am i (last|first|top)",
        r"(where|how) do (we|i|things) stand|what (is everyone|is NAME) on|who is (on )?(top|last)",
        r"what are we (all )?on for points|what are we all on",
    ),
    Command.TOPIC: (
        r"what (are we|am i|were we|we are|i am) ((meant|supposed) to (be )?)?"
        r"(doing|on|saying|nam(e|ing)|list(ing)?|looking for|think(ing)? of|playing)"
        r"( here| this (time|round))?",
        r"(is it|are we|is this) still ((on|doing) )?\w+( \w+){0,3}",
        r"are we (on|doing) \w+( \w+){0,2}|is this the (\w+ ){1,3}(one|round)",
        r"what (kind|sort|type)s? of \w+( (is it|are we \w+|do (i|we) need))?",
        r"what is (it|(this|the) round) about|what is this round",
        r"what (is it|has it|does it|do (i|we)) (got|have|need|meant|supposed) to (be|name)",
        r"what is the (thing|list)( we are \w+)?|what is it this (round|time)",
    ),
    Command.LETTER: (
        rf"((was|is) (that|it)|did you say) {_LETTER}( (or|for|as in) (an? )?\w+)?",
        r"[a-z] or [a-z]|what (did i get|have i got to use)",
        r"((can|could) you )?spell (it|that|the letter)( out)?( for me)?",
    ),
    Command.SAID: (
        r"(has|have|did) (\w+ ){1,2}(said|say|had|used?|done) (?!that$|it$)\w+( \w+){0,3}",
        r"(has|is|was) (\w+ ){1,2}(gone|taken|used|said)( yet| already)?",
        r"did we (already have \w+( \w+)?|have (\w+ ){1,2}(already|yet))",
    ),
    Command.TURN: (
        r"is (it|that|this) (still )?(me|mine|NAME|him|her)( next| or \w+)?|who (is it|me)",
        r"(am i|is NAME) (next|up|going)|do i go( next)?",
        r"who are (we|you) (waiting (for|on)|asking|on)",
        r"are you (asking|talking to|waiting for) (me|NAME)|who do you (want|mean)",
    ),
    Command.CARDS: (
        r"how (close|near|far) (am|is) \w+ (to|from) .+",
        r"what (is|has|have) \w+ (down to|got left)",
    ),
    Command.HINT: (
        r"((can|could|may) (i|we) (have|get) |(can you )?give (me|us|him|her|NAME) "
        r"|i (need|want|would) )?(an? |another |any )?(little |small )?(hint|clue)s?",
        r"i am stuck",
    ),
    Command.HELP: (
        r"((can|could) (you|i (have|get)) |((can|could) )?(someone|somebody) |i need )?"
        r"(some |a bit of |a little )?help( me| us)?( out| here)?",
        r"((what|which) (are )?)?(the |my |our )?(commands|options)( are there| do i have)?",
        r"what (\w+ )?(can|do|should|could|shall) (i|we) (have to |need to )?(do|say|play|ask)"
        r"( (to )?you| here| next)?",
        r"what (am i|are we) (meant|supposed|allowed) to (do|say)",
        r"i (do not|have no|am not) (know|understand|idea|sure) what (to do|to say|i .+)",
        r"i do not (understand|get it|get this)|i am (\w+ |a bit )?(confused|lost)",
        r"what is (going on|happening)|what can you do|what do you understand",
        r"i need a hand",
    ),
    Command.REPEAT: (
        r"(i beg your )?pardon( me)?|come again|one more time|once more|(go )?again|say what",
        r"((can|could|would|will) you )?"
        r"(repeat( that| it| yourself| the question| what you said)?"
        r"|say( that| it)?|speak up|run (that|it) (by|past) (me|us))"
        r"( one more time| once more|( a bit| a little)? (louder|slower))?",
        r"what (was that|was it|(did|would) (you|it|he|she) say|was the question)",
        r"((i|we) )?(did|could|can) not (quite )?(hear|catch)"
        r"( that| you| it| a \w+( of that)?| what you said| the question)?( over .+)?",
        r"(i|we) (missed|did not (quite )?get) (that|it|what you said|the question)",
        r"(i|we) (was|were) not (listening|paying attention)",
    ),
}
_NAMING = {question: re.compile(rf"\b(?:{'|'.join(ways)})\b") for question, ways in _ABOUT.items()}
_WHOLE = {question: re.compile("|".join(ways)) for question, ways in _ASKED_BY.items()}
_WAY_IN = re.compile(
    r"^((wait|hang on|hold on) )*(((can|could) you )?(remind|tell) (me|us) (?=what .* (are|am)\b))?"
)
_PUZZLED = word_set("what sorry eh huh") | {"you what", "sorry what", "wait what", "excuse me"}
_OF_THE_GAME = GRAMMAR | word_set(
    "NAME a an the to of for on in at with about out up over through and or so all any each other"
    " others again still yet already currently current moment one more many much time round game"
    " meant supposed going doing playing get next left far last first tell remind give read repeat"
    " say said explain show list run go teach forgot forgotten forget missed lost track wonder"
    " wondering check update recap reminder never know remember hear heard catch understand sure no"
    " idea want see quite exactly sorry okay well right wait hang hold use used word words answer"
    " things thing people hand hands holding free available quick a bit completely totally earth"
    " if ones everything whole overall kind sort does work back"
)


def question_in(clause: Sentence) -> Command | None:
    if clause.words in _PUZZLED:
        return Command.REPEAT if clause.asks or clause.words.endswith("what") else None
    if clause.asks and re.fullmatch(r"me|[b-hj-np-z]", clause.gist):
        return Command.TURN if clause.gist == "me" else Command.LETTER
    if re.search(r"\b(not|no) (need|want)\b", clause.words):
        return None
    gist = _WAY_IN.sub("", clause.gist)
    for question, naming in _NAMING.items():
        if named := naming.search(gist):
            rest = [*gist[: named.start()].split(), *gist[named.end() :].split()]
            strange = sum(word not in _OF_THE_GAME and len(word) > 1 for word in rest)
            if question == Command.TURN and "to" in rest and strange:
                continue  # "whose turn is it to wash up?"
            bare = set(rest) <= {"the", "my"} and _is_a_heading(question, clause)
            # It may be an answer that the question is about, or a name that was misheard.
            if bare or (strange <= (len(rest) > 2) and _asks(clause, gist, rest)):
                return question
    gist = re.sub(r"(?<!come)(?<!go) again$", "", gist)
    return next((asked for asked, whole in _WHOLE.items() if whole.fullmatch(gist)), None)


def _asks(clause: Sentence, gist: str, rest: list[str]) -> bool:
    """A question mark alone is not enough for two words: "red letter?" is a try at an answer."""
    if re.match(r"(you|he|she|NAME) (is|are) ", gist) and not clause.asks:
        return False  # "you're winning again"
    return bool(_ASKS.search(gist)) or (clause.asks and set(rest) <= _OF_THE_GAME)


def _is_a_heading(question: Command, clause: Sentence) -> bool:
    """As "scores" and "the rules" are. "My go!" and "winning!" only boast."""
    headings = r"\b(scores?|scoreboard|totals|rules|instructions|topic|category|letters?|who\w*)\b"
    return clause.asks or bool(
        re.search(rf"{headings}|^(what|which|how) |cards left", clause.words)
    )
