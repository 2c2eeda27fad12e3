"""Commands. A clause must be wholly one, so "stop kicking me" and "pass the crisps" are none."""

import re
from collections.abc import Iterator, Sequence

from voicegame.dialogue.commands import Command
from voicegame.dialogue.understanding.clauses import GRAMMAR, Clause
from voicegame.judge.utterance import trimmings

# Ways to put any command politely.
_ASKING = (
    r"(i think |i guess |maybe |no |yes )?((can|could|shall|may|will|would) (i|we|you) |let us "
    r"|(i|we) (will|would|want|need|have|had better|should|can|must|am going|are going|have got)"
    r"( have)?( to)? |(it is )?time to |you can |i |we )?"
)
_A_WHILE = (
    r"(for )?((a|one|two|five|ten|a few|a couple of|half a|\d+) )(quick |little |short )?"
    r"(minutes?|mins?|seconds?|secs?|moments?|mo|ticks?|bit|while|jiffy)"
)
_GAME = r"(it|this|that|the game|this game|playing|the clock|the timer|things|everything)"
_RULING = r"(that|it|this|(that|the|your|his|her) (last )?(one|answer|ruling|call|decision|move))"
_THEY = r"(that|it|this|he|she|they|NAME|that one|that answer)"
_WAIT = (
    r"(wait|hang on|hold on|hold up|hold it|hang about|hang fire|hold your horses|bear with( me)?)"
)

_ORDERS = {
    Command.PAUSE: rf"({_WAIT}|pause|freeze)( {_GAME}| for (me|us|NAME))?( there)?( {_A_WHILE})?"
    rf"|(stop|hold)( {_GAME})? {_A_WHILE}|(stop|hold) the (clock|timer)|time ?out|slow down"
    rf"|((give (me|us)|take|have|need) )?{_A_WHILE}|((take|have|need) )?a (\w+ )?(break|breather)"
    r"|(\w+ )?break time|(toilet|loo|bathroom|snack|tea) break|(press|hit) pause"
    r"|put it on (hold|pause)"
    r"|((i|we|he|she|NAME) (am|are|is) )?not (ready|yet)( yet)?"
    rf"|(be )?(right )?back( in {_A_WHILE})"
    r"|be right back|brb|(go to |use |need )?(the (loo|toilet|bathroom)|a wee)",
    Command.STOP: rf"(stop|quit|exit)( {_GAME})?( here| there| for (today|tonight))?"
    r"|(end|finish|cancel|abandon|leave) (the|this) game|call it a (day|night)|game over"
    r"|(that is|we have had|had) enough( of this)?( for (today|tonight|one (day|night)))"
    r"|we have had enough|we are (all )?(done|finished)( playing| here| for (today|tonight))"
    r"|(i|we) do not want to play( this)?( any ?more)?|(turn|switch) (it|yourself) off|shut down",
    Command.PASS: r"(pass|skip)( me| it| this( one| card)?| that( one)?| my (go|turn))?"
    r"( on (this|that)( one)?)?|(that is|it is) a pass|give (up|in)|(take|give me) (a|the) card"
    r"|(i have |i )?(got )?nothing|(i have )?(got )?no clue|(i )?have not( got)? a clue"
    r"|can not think of (one|any|anything|a thing)|(i am )?(passing|stumped)",
    Command.UNDO: rf"(undo|reverse) {_RULING}|undo|take {_RULING} back"
    rf"|take back {_RULING}|go back( one| a (step|turn|go|move))?|rewind",
    Command.OVERRULE: rf"(over ?ruled?|override|overturn)( {_RULING}| you)?",
    Command.CHALLENGE: rf"(challenge|object( to)?|dispute|appeal|contest|protest)( {_RULING})?"
    r"|give (me|him|her|NAME) (the|that|my|his|her) card back"
    r"|objection( your honou?r)?|(i am )?challenging( that)?|(that is |make )?a challenge"
    rf"|(have a |take a |put it to (a|the) )?vote( on {_RULING})?"
    r"|(\w+ ){1,3}(does|should|can|did) not count|(\w+ ){1,2}should (have )?count(ed)?"
    rf"|{_THEY} (does count|counts)|no way (does )?that counts?"
    r"|how (does|is) that (not )?\w+( \w+)?"
    r"|(that|it) (is|was) not (right|allowed|valid|correct|real|an? \w+( \w+)?|what i said)"
    r"|that (is wrong|was (wrong|right))|you (got (that|it) wrong|are wrong|misheard( me)?)"
    rf"|{_THEY} (has|have|was|is) (been )?(already )?(been )?said( already| before)?"
    r"|(we|he|she|NAME|someone) (have |has )?(already (had|said) that|(had"
    r"|said) that already)( one)?"
    r"|(you|he|she|NAME) can not have \w+( \w+)?|that does not (start|begin) with .+",
    Command.CONTINUE: r"(continue|resume|unpause|carry on|keep (going|playing)|play on"
    r"|go on|proceed)"
    r"( with)?( playing| the game| again| where we left off)?|(start|play|go) again|(get )?back to "
    r"(it|the game)|((i|we|he|she|everyone|NAME) (am|are|is) )(all )?back|back|where were we"
    r"|do not stop",
    Command.READY: r"((i|we|everyone|everybody|NAME) (am|are|is) )?(all )?(ready|set|good to go)"
    r"( to (go|play|start|roll|carry on|continue))?( when you are| as i will ever be| steady go)?"
    r"|(go|start|begin|play|roll|deal)( it| the (game|round|cards)| playing| away| on)?"
    r"|(go for|bring|get on with|do|hit) (it|this|me)( on)?|(off|here|away) (we|you) go|fire away"
    r"|get (going|started|cracking)|crack on|go ahead|born ready|continue|carry on|game on",
    Command.SKIP: r"(skip|enough|shush|shh+|hush|be quiet|shut up|stop talking|move on|next|got it)"
    r"( it| that| this| them| ahead)?( bit| part)?|skip (the )?\w+|that is enough|get on with it"
    r"|(all |already )*know( already| it| that| them| this| the rules| how( to play| it works)?"
    r"| what (to do|we are doing))*|(have )?(all )?(played|heard)( it| this| them)?( before"
    r"| already)"
    r"|(we|i) (are|am) (all )?(good|fine|okay)|(?<=let us )(play|start|get going|get started)"
    r"|get it",
    Command.NEXT_TOPIC: r"next( topic| round| one)?|move on|not (this|that) (one|topic)"
    r"|(skip|change|swap)( it| (this|that|the)( one| topic| round| category)?| topics?)?"
    r"|((have|pick|choose|do|try|give (me|us)) )?(an?other|(a )?(new|different)) (one|topic"
    r"|category)"
    r"|((pick|choose|do|try) )?something else",
    Command.HIDE: r"hide( it| them| my (hand|cards))?"
    r"|((i am|i have|all) )?(done|finished)( looking)?"
    r"|next|(i have )?(seen|got) (it|them)",
    Command.PLAY_AGAIN: r"(play|go) again|(play |have )?(another|one more)( game| one| go)?|rematch"
    r"|again",
}
_WHOLE = {order: re.compile(rf"{_ASKING}(?:{ways})") for order, ways in _ORDERS.items()}
_ASIDE = re.compile(r"(yes|no|okay|right|well|sorry|thanks|thank you|come on|fine|good|sure|oops)")


def orders_in(clauses: Sequence[Clause]) -> Iterator[Command]:
    """None beside what may be an answer, as in "wait, banana!"."""
    orders = [list(_orders_of(clause)) for clause in clauses]
    others = [clause for clause, found in zip(clauses, orders, strict=True) if not found]
    for found in reversed(orders):
        for order in found:
            if order == Command.CHALLENGE or not any(map(_may_be_an_answer, others)):
                yield order


def asks_for_time(clauses: Sequence[Clause]) -> bool:
    """With its reason run on, as in "hang on I need a drink"."""
    waiting = clauses and re.match(rf"{_WAIT}( {_A_WHILE})? ", clauses[0].gist)
    if not waiting:
        return False
    reason = Clause(clauses[0].gist[waiting.end() :])
    is_a_sentence = reason.words.split()[0] in (*GRAMMAR, "the", "while", "NAME")
    return is_a_sentence and not any(map(_may_be_an_answer, (reason, *clauses[1:])))


def _orders_of(clause: Clause) -> Iterator[Command]:
    said_once = re.sub(r"^(.+?)( \1)+\b", r"\1", clause.gist)
    return (order for order, whole in _WHOLE.items() if whole.fullmatch(said_once))


def _may_be_an_answer(clause: Clause) -> bool:
    rest = trimmings(clause.gist)[-1]
    return bool(rest) and not _ASIDE.fullmatch(rest) and GRAMMAR.isdisjoint(rest.split())
