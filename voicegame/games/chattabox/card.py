"""One card: turn it, listen, rule, and say why."""

from dataclasses import replace

from voicegame.dialogue.answering import Try, hear_answer
from voicegame.dialogue.events import CardTurned, Penalty, VerdictGiven
from voicegame.dialogue.phrases import joined
from voicegame.dialogue.scene import Button
from voicegame.dialogue.steps import AnAnswer, Ask, Conversation, Prepare, Say
from voicegame.games.chattabox import lines
from voicegame.games.chattabox.disputes import (
    ask_the_human_judge,
    ask_the_table,
    settle_objection,
)
from voicegame.games.chattabox.match import OBJECTIONS, ChattaboxMatch
from voicegame.games.chattabox.rules import Call, MissReason, SwapCard, TurnCard
from voicegame.judge.ruling import Verdict
from voicegame.judge.spelling import card_letters
from voicegame.word_games.board import ShownRuling

# Long enough to say the same word again, too short to think of a new one.
SAY_AGAIN_SECONDS = 2.0


def play_card(match: ChattaboxMatch) -> Conversation[None]:
    if match.game.card is None:
        yield from match.make(TurnCard())
    if not (yield from _swap_while_impossible(match)):
        yield from match.make(Call(None))
        yield Say(f"There's no answer left, so {match.player} loses that card for free.")
        return
    letter = match.game.card
    assert letter is not None
    seat, about = match.game.turn, match.this_card
    yield from match.show(
        "card",
        Button("judge", "Pass", "pass", about, key="p"),
        Button(seat, "Pass", "pass", about),
        Button(seat, "Type your answer", "answer", about, kind="text"),
    )
    yield CardTurned(match.player, letter, match.options.topics[match.game.round])
    hint = lines.could_have_said(match.judge.example(match.topic, card_letters(letter), match.used))
    yield Prepare((hint,))
    seconds = match.options.player_seconds.get(match.player, match.options.seconds)
    prompt = f"{match.player}. {lines.your_letter(letter)}"
    attempt = yield from _listen(match, letter, prompt, seconds, first=True)
    if attempt.ruling.grounds == "unclear" and match.options.judge == "auto":
        attempt = yield from _hear_again(match, letter, attempt)

    if attempt.command in OBJECTIONS:
        yield from settle_objection(match, attempt.command)
    elif attempt.command == "pass":
        yield from _miss(match, "pass", attempt, match.vary(lines.PASSED), hint)
    elif attempt.ruling.grounds == "no-answer":
        yield from _miss(match, "timeout", attempt, match.vary(lines.TIME_UP), hint)
    else:
        attempt, allowed = yield from _decide(match, attempt)
        if allowed:
            yield from _record(match, None, attempt, attempt.ruling.reason)
            yield Say(cue="chime")
        else:
            yield from _miss(match, "wrong", attempt, attempt.ruling.reason, hint)


def _swap_while_impossible(match: ChattaboxMatch) -> Conversation[bool]:
    """False if neither this card nor any spare one has an answer left."""
    game, used = match.game, match.used
    assert game.card is not None

    def possible(letter: str | None) -> bool:
        return bool(letter and match.judge.has_answer(match.topic, card_letters(letter), used))

    if possible(game.card):
        return True
    if not any(map(possible, {*game.deck, *game.discards})):
        return False
    while not possible(match.game.card):
        yield from match.make(SwapCard())
    yield Say(f"There's no answer left for {game.card}, so here's another card.")
    return True


def _listen(
    match: ChattaboxMatch, letter: str, prompt: str, seconds: float, *, first: bool
) -> Conversation[Try]:
    def on_wrong_try(attempt: Try) -> Conversation[None]:
        if match.options.judge == "auto":
            yield from _publish(match, attempt)
            yield Prepare((attempt.ruling.reason,))
            yield from match.talk.reshow(match.board("card"))

    expected = AnAnswer(match.topic, letter, ("pass", *OBJECTIONS))
    ask = Ask(prompt, expected, seconds, against_the_clock=first, reveal=match.board("card"))
    return (
        yield from hear_answer(
            match.judge, match.topic, letter, match.used, ask, match.talk.ask, on_wrong_try
        )
    )


def _hear_again(match: ChattaboxMatch, letter: str, unclear: Try) -> Conversation[Try]:
    yield from _publish(match, unclear)
    yield from match.talk.reshow(match.board("card"))
    prompt = match.vary(lines.SAY_AGAIN)
    again = yield from _listen(match, letter, prompt, SAY_AGAIN_SECONDS, first=False)
    if again.ruling.grounds == "no-answer" and not again.command:
        return unclear  # they may have been right the first time, so the table decides
    return replace(again, said=replace(again.said, began=unclear.said.began))


def _decide(match: ChattaboxMatch, attempt: Try) -> Conversation[tuple[Try, bool]]:
    """Whether the answer counts, with the ruling as it finally stands."""
    ruling = attempt.ruling
    allowed: bool | None
    if match.options.judge == "host":
        match.shown_ruling = _shown(match, attempt, suggestion=True)
        allowed = yield from ask_the_human_judge(match)
        reason = f"The judge {'allowed it' if allowed else 'says no'}."
    elif ruling.verdict != "unsure" or ruling.grounds == "cannot-know":
        return attempt, ruling.verdict != "reject"
    else:
        yield from _publish(match, attempt)
        match.shown_ruling = _shown(match, attempt, suggestion=True)
        heard_well = ruling.answer and ruling.grounds != "unclear"
        question = f"Does {ruling.answer} count?" if heard_well else "I missed it. Does it count?"
        allowed = yield from ask_the_table(match, question, match.game.turn)
        reason = lines.TABLE_SAYS[allowed]
    verdict: Verdict = "reject" if allowed is False else "accept"
    if verdict != ruling.verdict:
        if allowed is not None:
            match.judge.learn(match.topic, ruling, allowed)
        ruling = replace(ruling, verdict=verdict, reason=reason)
    return replace(attempt, ruling=ruling), allowed is not False


def _shown(match: ChattaboxMatch, attempt: Try, suggestion: bool = False) -> ShownRuling:
    ruling = attempt.ruling
    heard = ruling.answer if ruling.verdict == "accept" else ruling.heard
    return ShownRuling(match.player, heard, ruling.verdict, ruling.reason, suggestion)


def _publish(match: ChattaboxMatch, attempt: Try) -> Conversation[None]:
    match.shown_ruling = _shown(match, attempt)
    yield from _send_verdict(match, match.player, attempt)


def _send_verdict(match: ChattaboxMatch, player: str, attempt: Try) -> Conversation[None]:
    ruling = attempt.ruling
    if ruling is not match.published and ruling.grounds != "no-answer":
        match.published = ruling
        ms = round(attempt.said.ms, 1)
        yield VerdictGiven(player, ruling.verdict, ruling.heard, ruling.answer, ruling.reason, ms)


def _record(
    match: ChattaboxMatch, miss: MissReason | None, attempt: Try, why: str
) -> Conversation[None]:
    ruling, player = attempt.ruling, match.player
    # A word that was never heard clearly is not used up, and wins no award.
    sure = ruling.grounds not in ("unclear", "no-answer")
    answer, key = (ruling.answer, ruling.key) if sure else ("", "")
    rarity = match.judge.rarity(answer) if ruling.grounds == "known" else 0.0
    verdict: Verdict = "reject" if miss else "accept"
    match.shown_ruling = replace(_shown(match, attempt), verdict=verdict, reason=why)
    match.last_ruling = ruling if sure else None
    yield from match.make(Call(miss, answer, key, round(attempt.said.began, 2), rarity))
    yield from _send_verdict(match, player, attempt)
    yield from match.show("ruled")


def _miss(
    match: ChattaboxMatch, miss: MissReason, attempt: Try, why: str, hint: str
) -> Conversation[None]:
    player = match.player
    yield from _record(match, miss, attempt, why)
    yield Penalty(player, miss)
    yield Say(joined(why, "" if miss == "wrong" else hint), "buzzer")
