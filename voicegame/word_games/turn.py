"""One player's turn: ask, listen, rule, and say why."""

from dataclasses import replace

from voicegame.dialogue.answering import Try, hear_answer
from voicegame.dialogue.commands import Command
from voicegame.dialogue.events import Event, Penalty, VerdictGiven
from voicegame.dialogue.phrases import command_of, joined
from voicegame.dialogue.scene import Button, Scene
from voicegame.dialogue.steps import AnAnswer, Ask, Conversation, KeepListening, Prepare, Reply
from voicegame.judge.ruling import Verdict
from voicegame.word_games import lines
from voicegame.word_games.board import ShownRuling
from voicegame.word_games.disputes import (
    Vote,
    ask_the_human_judge,
    ask_the_table,
    overruled,
    put_challenge,
    settle_objection,
    verdict_buttons,
)
from voicegame.word_games.lessons import learn_decision
from voicegame.word_games.match import OBJECTIONS, AnyMatch
from voicegame.word_games.reactions import Reaction
from voicegame.word_games.rules import Call, MissReason

# Long enough to say the same word again, too short to think of a new one.
SAY_AGAIN_SECONDS = 2.0


def take_turn(
    match: AnyMatch, event: Event, prompt: str, letters: str, gone: str = ""
) -> Conversation[None]:
    """`event` announces the turn."""
    yield from match.show("card", *_own_buttons(match))
    yield event
    reaction = Reaction(match, letters)
    yield reaction.prepare()

    wanted = AnAnswer(match.topic, letters, (Command.PASS, *OBJECTIONS), gone, match.players)
    ask = Ask(prompt, wanted, match.seconds, against_the_clock=True)
    attempt = yield from _listen(match, ask, event)
    is_stuck = attempt.ruling.grounds == "no-answer" and not attempt.command
    if is_stuck and (clue := match.clue(letters)):
        attempt = yield from _listen(match, replace(ask, prompt=clue), event)
    if attempt.ruling.grounds == "unclear" and match.options.judge == "auto":
        attempt = yield from _hear_again(match, wanted, attempt)

    miss: MissReason | None
    outcome = ""  # of an objection
    if attempt.command in OBJECTIONS and attempt.ruling.grounds == "no-answer":
        return (yield from settle_objection(match, attempt.command))
    if attempt.command in OBJECTIONS:
        attempt = yield from _reconsider(match, attempt)
        miss, why = "wrong" if attempt.ruling.verdict == "reject" else None, attempt.ruling.reason
        outcome = lines.STANDS if miss else why
    elif attempt.command == Command.PASS:
        miss, why = "pass", lines.WHY["pass"]
    elif attempt.ruling.grounds == "no-answer":
        miss, why = "timeout", lines.WHY["timeout"]
    else:
        attempt = yield from _decide(match, attempt)
        miss, why = "wrong" if attempt.ruling.verdict == "reject" else None, attempt.ruling.reason

    player = match.player
    yield from _record(match, miss, attempt, why)
    if miss:
        yield Penalty(player, miss)
    if outcome:
        yield from match.talk.say(outcome)
    yield from reaction.tell(attempt.ruling)


def _own_buttons(match: AnyMatch) -> tuple[Button, ...]:
    seat, about = match.game.turn, match.this_turn
    return (
        Button("judge", "Pass", Command.PASS, about, key="p"),
        Button(seat, "Pass", Command.PASS, about),
        Button(seat, "Type your answer", "answer", about, kind="text"),
    )


def _listen(match: AnyMatch, ask: Ask, turn: Event | None = None) -> Conversation[Try]:
    """A human judge may rule on a try while its player still has time for another."""
    disallowed, wrong_try = False, ""

    def show(*verdicts: Button) -> Conversation[None]:
        buttons = (*_own_buttons(match), *(verdicts or match.objection_buttons(wrong_try)))
        yield from match.talk.show(Scene(match.board("card"), buttons))

    def on_wrong_try(attempt: Try) -> Conversation[None]:
        nonlocal disallowed, wrong_try
        wrong_try = attempt.ruling.answer or attempt.ruling.heard
        if match.options.judge == "host":
            disallowed, match.shown_ruling = False, _shown(match, attempt, suggestion=True)
            yield from show(*verdict_buttons(match, []))
        else:
            yield from _publish(match, attempt)
            yield Prepare((attempt.ruling.reason,))
            yield from show()

    def listen(step: Ask | KeepListening) -> Conversation[Reply]:
        nonlocal disallowed
        reply = yield from match.talk.ask(step, turn)
        while command_of(reply) == Command.DISALLOW and match.shown_ruling:
            refusal = lines.JUDGE_SAYS[False]
            disallowed = True
            match.shown_ruling = replace(match.shown_ruling, reason=refusal, suggestion=False)
            yield from show()
            reply = yield from match.talk.ask(KeepListening(), turn)
        return reply

    ask = replace(ask, reveal=match.board("card"))
    attempt = yield from hear_answer(match.judge, match.used, ask, listen, on_wrong_try)
    if disallowed and attempt.ruling.verdict == "reject" and not attempt.command:
        return replace(attempt, command=Command.DISALLOW)
    return attempt


def _hear_again(match: AnyMatch, wanted: AnAnswer, unclear: Try) -> Conversation[Try]:
    yield from _publish(match, unclear)
    yield from match.talk.reshow(match.board("card"))
    again = yield from _listen(
        match, Ask(match.patter.vary(lines.SAY_AGAIN), wanted, SAY_AGAIN_SECONDS)
    )
    if again.ruling.grounds != "no-answer" or again.command:
        return replace(again, said=replace(again.said, began=unclear.said.began))
    # They may have been right the first time, but a mumble alone must not pay.
    match.shown_ruling = _shown(match, unclear, suggestion=True)
    question = joined(match.patter.lesson(lines.SILENCE_REFUSES), f"Did {match.player} answer?")
    if (yield from ask_the_table(match, question, match.game.turn)) in ("yes", "tie"):
        return replace(unclear, command=Command.ALLOW)
    return again


def _reconsider(match: AnyMatch, attempt: Try) -> Conversation[Try]:
    """Someone has objected to the refusal of a try, while the clock was still running."""
    ruling = attempt.ruling
    answer = ruling.answer or ruling.heard
    is_put_to_a_vote = attempt.command == Command.CHALLENGE
    if is_put_to_a_vote and (yield from put_challenge(match, match.game.turn, answer)) != "yes":
        return attempt
    if attempt.command != Command.UNDO:
        learn_decision(match, ruling, allowed=True)
    ruling = replace(ruling, verdict="accept", reason=overruled(answer, allowed=True))
    return replace(attempt, ruling=ruling)


def _decide(match: AnyMatch, attempt: Try) -> Conversation[Try]:
    """With the ruling as it finally stands, which counts unless it is a rejection."""
    ruling, by_a_person = attempt.ruling, match.options.judge == "host"
    vote: Vote
    if attempt.command:
        vote = "yes" if attempt.command == Command.ALLOW else "no"
    elif by_a_person:
        match.shown_ruling = _shown(match, attempt, suggestion=True)
        vote = "yes" if (yield from ask_the_human_judge(match)) else "no"
    elif ruling.verdict != "unsure" or ruling.grounds == "cannot-know":
        return attempt
    else:
        yield from _publish(match, attempt)
        match.shown_ruling = _shown(match, attempt, suggestion=True)
        heard_well = ruling.answer and ruling.grounds != "unclear"
        question = f"Does {ruling.answer} count?" if heard_well else "I missed it. Does it count?"
        question = joined(match.patter.lesson(lines.SILENCE_ALLOWS), question)
        vote = yield from ask_the_table(match, question, match.game.turn)
    verdict: Verdict = "reject" if vote == "no" else "accept"
    if verdict != ruling.verdict:
        if vote in ("yes", "no"):
            learn_decision(match, ruling, vote == "yes")
        reason = lines.JUDGE_SAYS[vote == "yes"] if by_a_person else lines.TABLE_SAYS[vote]
        ruling = replace(ruling, verdict=verdict, reason=reason)
    return replace(attempt, ruling=ruling)


def _shown(match: AnyMatch, attempt: Try, suggestion: bool = False) -> ShownRuling:
    ruling = attempt.ruling
    heard = ruling.answer if ruling.verdict == "accept" else ruling.heard
    return ShownRuling(match.player, heard, ruling.verdict, ruling.reason, suggestion)


def _publish(match: AnyMatch, attempt: Try) -> Conversation[None]:
    match.shown_ruling = _shown(match, attempt)
    yield from _send_verdict(match, match.player, attempt)


def _send_verdict(match: AnyMatch, player: str, attempt: Try) -> Conversation[None]:
    ruling = attempt.ruling
    if ruling is not match.published and ruling.grounds != "no-answer":
        match.published = ruling
        ms = round(attempt.said.ms, 1)
        yield VerdictGiven(player, ruling.verdict, ruling.heard, ruling.answer, ruling.reason, ms)


def _record(match: AnyMatch, miss: MissReason | None, attempt: Try, why: str) -> Conversation[None]:
    ruling, player = attempt.ruling, match.player
    # A word that was never heard clearly is not used up, and wins no award.
    sure = ruling.grounds not in ("unclear", "no-answer")
    answer, key, letter = (ruling.answer, ruling.key, ruling.letter) if sure else ("", "", "")
    rarity = match.judge.rarity(answer) if ruling.grounds == "known" else 0.0
    verdict: Verdict = "reject" if miss else "accept"
    match.shown_ruling = replace(_shown(match, attempt), verdict=verdict, reason=why)
    match.last_ruling = ruling if sure and miss in (None, "wrong") else None
    yield from match.make(Call(miss, answer, key, round(attempt.said.began, 2), rarity, letter))
    yield from _send_verdict(match, player, attempt)
    yield from match.show("ruled")
