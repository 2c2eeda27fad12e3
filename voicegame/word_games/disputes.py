"""When people decide: a doubtful answer, a human judge, a challenge or an overrule."""

from functools import partial
from typing import Literal, TypeAlias

from voicegame.dialogue.commands import Command
from voicegame.dialogue.events import Overturned, Penalty
from voicegame.dialogue.phrases import is_enter, joined
from voicegame.dialogue.scene import Button
from voicegame.dialogue.steps import Ask, Conversation, Said, Stopped
from voicegame.dialogue.table_talk import VERDICT
from voicegame.word_games import lines
from voicegame.word_games.board import ShownRuling
from voicegame.word_games.lessons import learn_reversal
from voicegame.word_games.match import AnyMatch
from voicegame.word_games.rules import Overturn

SPOKEN_VOTE_SECONDS = 3
TAPPED_VOTE_SECONDS = 7

Vote: TypeAlias = Literal["yes", "no", "tie", "unclear", "silence"]


def ask_the_table(match: AnyMatch, question: str, seat: int) -> Conversation[Vote]:
    """Whether `seat`'s answer counts."""
    voters = [other for other in range(match.game.seats) if other != seat]
    votes: dict[int, bool] = {}

    def show() -> Conversation[None]:
        waiting = [voter for voter in voters if voter not in votes]
        tally = (sum(votes.values()), len(votes) - sum(votes.values()))
        yield from match.show(
            "deciding", *verdict_buttons(match, waiting), votes=tally if votes else None
        )

    slow = match.mode.phones or match.mode.typed or match.mode.seated()
    seconds = TAPPED_VOTE_SECONDS if slow else SPOKEN_VOTE_SECONDS
    yield from show()
    reply = yield from match.talk.ask(Ask(question, VERDICT, seconds, optional=True))
    while isinstance(reply, Said):
        allowed = match.talk.agreement(reply)
        if allowed is not None:
            if not isinstance(reply.by, int):
                return "yes" if allowed else "no"
            votes[reply.by] = allowed
            if len(votes) == len(voters) or list(votes.values()).count(allowed) > len(voters) / 2:
                break
            yield from show()
        elif is_enter(reply):
            break
        reply = yield from match.talk.keep_listening()
    if lead := 2 * sum(votes.values()) - len(votes):
        return "yes" if lead > 0 else "no"
    vote: Vote = "tie" if votes else "unclear" if match.talk.was_muddled else "silence"
    if vote in lines.UNDECIDED:
        yield from match.talk.say(lines.UNDECIDED[vote])
    return vote


def put_challenge(match: AnyMatch, seat: int, answer: str) -> Conversation[Vote]:
    player = match.players[seat]
    match.shown_ruling = ShownRuling(player, answer, "unsure", "Challenged!", True)
    lesson = match.patter.lesson(lines.SILENCE_UPHOLDS)
    question = lines.DOES_IT_COUNT.format(answer=answer or "the answer", name=player)
    return (yield from ask_the_table(match, joined(lines.CHALLENGED, lesson, question), seat))


def overruled(answer: str, allowed: bool) -> str:
    """It names the answer, so that the table knows which ruling has changed."""
    named = lines.NOW_COUNTS[allowed].format(answer=answer[:1].upper() + answer[1:])
    return joined(lines.OVERRULED, named if answer else "")


def ask_the_human_judge(match: AnyMatch) -> Conversation[bool]:
    yield from match.show("deciding", *verdict_buttons(match, []))
    reply = yield from match.talk.ask(Ask("Judge?", VERDICT, match.talk.patience))
    while (allowed := match.talk.agreement(reply)) is None:
        if not isinstance(reply, Said):
            raise Stopped
        reply = yield from match.talk.keep_listening()
    return allowed


def settle_objection(match: AnyMatch, objection: str) -> Conversation[None]:
    """A challenge is put to the table. An overrule or an undo is simply obeyed."""
    if not match.game.before_last_call:
        yield from match.talk.say(lines.NO_RULING)
        return
    last = match.game.played[-1]
    player, allow = match.players[last.seat], bool(last.call.miss)
    if objection == Command.CHALLENGE:
        vote = yield from put_challenge(match, last.seat, last.call.answer)
        if vote != ("yes" if allow else "no"):
            match.shown_ruling = ShownRuling(
                player, last.call.answer, "reject" if allow else "accept", lines.STANDS
            )
            yield from match.talk.say(lines.STANDS)
            return
    yield from match.make(Overturn())
    learn_reversal(match, on_its_merits=objection != Command.UNDO)
    yield Overturned(player, allow)
    if not allow:
        yield Penalty(player, "wrong")
    outcome = joined(overruled(last.call.answer, allow), match.overturned(player, allow))
    match.shown_ruling = ShownRuling(
        player, last.call.answer, "accept" if allow else "reject", outcome
    )
    yield from match.show("ruled")
    yield from match.talk.say(outcome, "chime" if allow else None)


def verdict_buttons(match: AnyMatch, voters: list[int]) -> list[Button]:
    """For the ruling on show."""
    shown = match.shown_ruling
    assert shown is not None
    button = partial(Button, about=match.this_turn, subject=f"{shown.player}: {shown.heard or '?'}")
    return [
        button("judge", "Allow", Command.ALLOW, key="y", tone="yes"),
        button("judge", "Disallow", Command.DISALLOW, key="n", tone="no"),
        *(button(seat, "Allow", Command.ALLOW, tone="yes") for seat in voters),
        *(button(seat, "Disallow", Command.DISALLOW, tone="no") for seat in voters),
    ]
