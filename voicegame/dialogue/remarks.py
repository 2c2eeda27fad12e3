"""Tell what people say round a table from what they offer as an answer."""

from voicegame.judge import dictionary
from voicegame.judge.spelling import Words, joined, word_set

LONGEST_ANSWER = 4  # words, in one that no list has

# Both are model-written, and spelt as the judge spells them, with no apostrophes.
_CONVERSATION = word_set(
    "i im ive id me my you youre youve youll your we were weve us our he hes him she shes her they"
    " theyre them it its this that thats these those there theres here what whats who whos whose"
    " why how when where which is are was am be been isnt arent wasnt do does did dont doesnt didnt"
    " cant could would should wont have has had not no yes just then if but because please"
    " lets gonna come hurry hang wait shut thank thanks oh uh um okay"
)
_EXCLAMATIONS = word_set(
    "oops whoops wow whoa ouch ow yay hooray hurray hey hi hello bye goodbye boo phew shh yuck gosh"
    " damn blimey crikey sorry pardon boring brilliant amazing awesome excellent great good nice"
    " cool easy hard quick quickly faster rubbish nonsense stupid silly cheat cheater unfair really"
    " seriously nearly almost again go goon goodluck welldone toolate tooslow timesup nevermind"
)


def is_remark(said: Words) -> bool:
    if len(said) > LONGEST_ANSWER or joined(said) in _EXCLAMATIONS:
        return True
    return not _CONVERSATION.isdisjoint(said)


def names_a_thing(said: Words) -> bool:
    """As "banana" and "red bus" do, and "evening" and "run away" do not."""
    usual = dictionary.meanings_in_any_number(said[-1])[:1]
    return len(said) <= 2 and any(not sense.is_abstract for sense in usual)
