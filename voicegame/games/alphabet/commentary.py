"""Which of Alphabet's lines fit the moment."""

from collections.abc import Sequence

from voicegame.dialogue.patter import Patter
from voicegame.dialogue.phrases import joined, listed
from voicegame.dialogue.steps import Say
from voicegame.games.alphabet import lines
from voicegame.games.alphabet.rules import LETTERS, Alphabet

FEW_LETTERS = 6  # from here on, the host reads them out


def your_go(free: str) -> str:
    if len(free) > FEW_LETTERS:
        return lines.YOUR_GO
    line = lines.LAST_LETTER if len(free) == 1 else lines.FEW_LEFT
    return line.format(letters=listed(free, "or"))


def news(players: Sequence[str], before: Alphabet, after: Alphabet, patter: Patter) -> Say:
    """What the latest turn has done to the round. Its last needs no word: the winner is next."""
    call = after.played[-1].call
    if not after.in_round:
        return Say()
    if call.miss:
        name = players[before.turn]
        out = patter.lesson(lines.MISS, name=name) or patter.vary(lines.IS_OUT, name=name)
        names = listed([players[seat] for seat in after.still_in])
        duel = patter.vary(lines.HEAD_TO_HEAD, names=names) if len(after.still_in) == 2 else ""
        return Say(joined(out, duel))
    if after.free == before.free:
        return Say()
    if len(after.free) == 1:
        return Say(cue="last-card")
    if len(after.free) == len(LETTERS) // 2:
        return Say(patter.vary(lines.HALFWAY, letters=listed(after.free)))
    # Everyone has heard the answer, so its letter needs naming only at first, or if it surprises.
    if len(after.played) <= after.seats or call.answer[:1].upper() != call.letter:
        return Say(patter.vary(lines.USED_UP, letter=call.letter))
    return Say()
