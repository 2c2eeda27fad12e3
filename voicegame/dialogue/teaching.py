"""How any game begins to teach itself. Its other rules are lessons, given as they come up."""

from voicegame.dialogue.patter import Patter
from voicegame.dialogue.steps import Conversation
from voicegame.dialogue.table_talk import TableTalk


def explain(talk: TableTalk, patter: Patter, aim: str, rules: str) -> Conversation[bool]:
    """`aim` is enough of the `rules` to play one turn. Returns whether the table asked for it."""
    mode, wanted = talk.mode, None
    if not mode.no_wait and not mode.offers:  # a script takes its rules in one piece
        yield from talk.offer_rules(rules)
        patter.teaching = False
    elif not mode.no_wait and mode.teaching:
        wanted = yield from talk.offer_rules(aim)
    if wanted is not None:
        patter.teaching = wanted
    elif patter.teaching:
        yield from talk.say(aim)
    return bool(wanted)
