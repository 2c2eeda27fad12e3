"""Commands. A clause must be wholly one, so "stop kicking me" and "pass the crisps" are none."""

import re
from collections.abc import Iterator, Sequence

from voicegame.dialogue.commands import Command
from voicegame.dialogue.understanding.clauses import GRAMMAR, Sentence
from voicegame.judge.utterance import trimmings

# Ways to put any command politely.
_ASKING = (
    r"((i think|i guess|i reckon|maybe|no|yes) )?((can|could|shall|may|will|would) (i|we|you) "
    r"|(i|we) (will|would|want|need|have|had better|should|can|must|(am|are) going|have got)"
    r"( to)?( have)?( to)? |let us |(it is )?time to |you can |i |we )?"
)
_A_WHILE = (
    r"(for )?(a|one|two|five|ten|a few|a couple of|half a|\d+) (quick |little |short )?"
    r"(minutes?|mins?|seconds?|secs?|moments?|mo|ticks?|bit|while|jiffy)"
)
_GAME = r"(it|this|that|(the |this )?game|playing|things|everything)"
_RULING = (
    r"(that|it|this|(that|this|the|your|his|her|NAME is)( last| previous)?"
    r" (one|answer|word|ruling|call|decision|move|turn|go))"
)
_THEY = r"(that|it|this|he|she|they|NAME|that one|that answer|mine)"
_WE = r"(i|we|he|she|everyone|everybody|NAME) (am|are|is)"
_WAIT = (
    r"(wait( up)?|hang (on|about|fire)|bear with( me| us)?"
    r"|hold (on|up|it|fire|your horses|that thought|everything|the game))"
)

_ORDERS = {
    Command.PAUSE: (
        rf"({_WAIT}|pause|freeze)( {_GAME}| for (me|us|NAME))?( there| here)?( {_A_WHILE})?",
        rf"(stop|hold)( {_GAME})?( there)? {_A_WHILE}|(stop|hold|pause|freeze) the (clock|timer)",
        rf"((give (me|us)|take|have|need) )?{_A_WHILE}|time ?out|slow down",
        r"((take|have|need) )?a (\w+ )?(break|breather|pause|time ?out)",
        r"break time|(toilet|loo|bathroom|snack|tea) break|(press|hit) pause",
        rf"put {_GAME} on (hold|pause)|({_WE} )?not (quite )?(ready|yet)( yet)?",
        rf"(be )?(right )?back in {_A_WHILE}|be right back|brb|do not start( yet)?",
        r"(go to |use |need |nip to |pop to )(the (loo|toilet|bathroom)|a wee)",
        r"((someone|somebody) is|there is (someone|somebody)) at the door",
        r"hold|take (five|ten)|not quite|give (me|us) (some |more |a bit of )?time",
    ),
    Command.STOP: (
        rf"(stop|quit|exit)( {_GAME})?( here| there)?( for (today|tonight|good))?",
        r"(end|finish|cancel|abandon|leave|close) ((the |this )?game|(it )?(here|there))|end it",
        r"call it (a day|a night|quits)|game over|pack it in|(turn|switch) (it|yourself) off",
        r"(that is|we have had|had) enough( of this)?( for (today|tonight|one (day|night)))",
        r"we have had enough( of this( game)?)?|shut down",
        r"we are (all )?(done|finished)( playing| here| for (today|tonight)| with this game)?",
        r"(i|we) do not want to play( this)?( any ?more)?|i am done playing",
        r"(shut|switch) (it|this) (off|down)|wrap (it|this) up|do not want to (carry|go) on",
        r"(we are|i am) (stopping|quitting)|finish",
    ),
    Command.PASS: (
        r"(pass|skip)( me| it| (this|that)( one| card| go| turn)?| my (go|turn))?"
        r"( on (this|that)( one)?)?",
        r"(that is|it is) a pass|give (up|in)( on (this|that)( one)?)?",
        r"(take|give me) (a|the) (card|penalty)",
        r"(i have )?(got )?(nothing|no clue)|have not( got)? a clue|i am (passing|stumped)",
        r"can not think of (one|any|anything|a thing|a single one)|i am going to pass",
        r"forfeit|next (player|person)|(i am )?drawing a blank|my mind is blank",
    ),
    Command.UNDO: (
        rf"undo( {_RULING})?|reverse {_RULING}|take {_RULING} back|take back {_RULING}",
        r"go back( one| a (step|turn|go|move))?|rewind",
    ),
    Command.OVERRULE: (rf"(over ?ruled?|override|overturn)( {_RULING}| you)?",),
    Command.CHALLENGE: (
        rf"(challenge|object( to)?|dispute|appeal|contest|protest)( {_RULING}| NAME| him| her)?",
        rf"(i am|we are) challenging( {_RULING})?|(that is |make )?a challenge|i challenge \w+",
        r"objection( your honou?r)?|(i|we) (disagree|do not agree)( with that)?",
        r"give (me|him|her|NAME) (the|that|my|his|her) card back",
        rf"(have a |take a |put it to (a|the) )?vote( on {_RULING})?",
        r"(\w+ ){1,3}(does|should|can|did) not count|(\w+ ){1,2}should (have )?count(ed)?",
        rf"do not think (\w+ ){{1,2}}(counts|should count)|{_THEY} (does count|counts)",
        r"no way (does )?that counts?|how (does|is) that (not )?\w+( \w+)?",
        rf"{_THEY} (is|was) not (right|allowed|valid|correct|real|what i said)",
        r"(?!i |you )(an? )?(\w+ ){1,2}(is|was) not an? \w+( \w+)?",
        rf"{_THEY} (is wrong|is cheating|was (wrong|right)|is a repeat)",
        r"you (got (that|it) wrong|are wrong|misheard( me)?)|i did say (it|that)",
        rf"{_THEY} (has|have|was|is) (been )?(already )?(been )?(said|used)( already| before)?",
        r"(we|he|she|NAME|someone) (have |has )?already (had|said) that( one)?",
        r"(we|he|she|NAME|someone) (have |has )?(had|said) that( one)? (already|before)",
        r"(you|he|she|NAME) can not have \w+( \w+)?|that does not (start|begin) with .+",
        r"(you|he|she|NAME) can not (say|use) (that|it)",
        r"(that|it) was (a |the )?(right|correct|valid)( answer)?",
        rf"{_THEY} (was|is) (too late|made up|the wrong letter)|(he|she|NAME) made (that|it) up",
        rf"{_THEY} should (not )?(be|have been) (allowed|accepted|a card)|(i|we) call foul",
    ),
    Command.CONTINUE: (
        r"(continue|resume|unpause|carry on|keep (going|playing)|play on|go on|proceed|pick up)"
        r"( with)?( playing| it| the game| again| where we left off)?",
        r"(start|play|go|get going) again|(get )?back to (it|the game)|restart the game",
        rf"({_WE} )?(all )?back|where were we|do not stop",
        r"start (it )?(back )?up( again)?",
        r"(everyone|everybody) is here|we are all here",
    ),
    Command.READY: (
        rf"({_WE} )?(all )?(ready|set|good to go)( to (go|play|start|roll|carry on|continue))?"
        r"( when you are| as (i|we) will be| steady go)?",
        r"(go|start|begin|play|roll|deal)( it| the (game|round|cards)| playing| away| on)?",
        r"(go for|bring|get on with|do|hit) (it|this|me)( on)?|(off|here|away) (we|you) go",
        r"get (going|started|cracking)|crack on|go ahead|continue|carry on",
        r"game on|fire away",
        r"(was )?born ready",
    ),
    Command.SKIP: (
        r"(skip|enough|shush|shh+|hush|be quiet|shut up|stop talking|move on|next|got it)"
        r"( it| that| this| them| ahead)?( bit| part)?",
        r"skip the \w+|that is enough|get on with (it|the game)|get it|maybe (later|next time)",
        r"(all |already )*know( already| it| that| them| this| the rules| how( to play| it works)?"
        r"| what (to do|we are doing))+|we (all |already )*know",
        r"(have )?(all )?(played|heard)( it| this| them)? (before|already)",
        r"((we|i) (are|am) (all )?|all )(good|fine|okay)",
        r"let us (play|start|get going|get started)|(we|i) will (manage|pick it up|work it out)",
        r"do not (need|want) (them|it|the \w+|to hear \w+( \w+)?)|we are all set",
    ),
    Command.NEXT_TOPIC: (
        r"next( topic| round| one)?|move on|not (this|that) (one|topic)",
        r"(skip|change|swap)( it| (this|that|the)( one| topic| round| category)?| topics?)?",
        r"((have|pick|choose|do|try|give (me|us)) )?"
        r"((an?other|(a )?(new|different)) (one|topic|category)|something else)",
    ),
    Command.HIDE: (
        r"hide( it| them| my (hand|cards))?|next|(i have )?(seen|got) (it|them)",
        r"((i am|i have|all) )?(done|finished)( looking)?",
    ),
    Command.PLAY_AGAIN: (
        r"(play|go) again|(play |have )?(another|one more)( game| one| go)?|rematch|again",
    ),
}
_WHOLE = {order: re.compile(rf"{_ASKING}(?:{'|'.join(ways)})") for order, ways in _ORDERS.items()}
_ASIDE = re.compile(
    r"yes|no|(no )?more|okay|right|well|sorry|thanks|thank you|come on|fine|good|sure|oops"
    r"|(the )?(door|doorbell|phone)"
)


def orders_in(clauses: Sequence[Sentence]) -> Iterator[Command]:
    """None beside what may be an answer, as in "wait, banana!"."""
    orders = [list(_orders_of(clause)) for clause in clauses]
    others = [clause for clause, found in zip(clauses, orders, strict=True) if not found]
    for clause, found in reversed(list(zip(clauses, orders, strict=True))):
        for order in found:
            is_deliberate = order == Command.CHALLENGE or (
                order == Command.STOP and len(clause.words.split()) > 2
            )
            if is_deliberate or not any(map(may_be_an_answer, others)):
                yield order


def asks_for_time(clauses: Sequence[Sentence]) -> bool:
    """With its reason run on, as in "hang on I need a drink"."""
    waiting = clauses and re.match(rf"{_WAIT}( {_A_WHILE})? ", clauses[0].gist)
    if not waiting:
        return False
    reason = Sentence(clauses[0].gist[waiting.end() :])
    is_a_sentence = reason.words.split()[0] in (*GRAMMAR, "the", "while", "NAME")
    return is_a_sentence and not any(map(may_be_an_answer, (reason, *clauses[1:])))


def _orders_of(clause: Sentence) -> Iterator[Command]:
    if re.fullmatch(r"stop (it|that) NAME", clause.words):
        return iter(())
    said_once = re.sub(r"^(.+?)( \1)+\b", r"\1", clause.gist)
    # In "hang on that's not right" and "no I pass", the first words only lead up to it.
    ways = {said_once, re.sub(rf"^(({_WAIT}|no|yes) )+", "", said_once)}
    return (order for order, whole in _WHOLE.items() if any(map(whole.fullmatch, ways)))


def may_be_an_answer(clause: Sentence) -> bool:
    rest = trimmings(clause.gist)[-1]
    return bool(rest) and not _ASIDE.fullmatch(rest) and GRAMMAR.isdisjoint(rest.split())
