"""Have two recognisers write down each card's prompt, as the host's voice says it.

    python scripts/bench/letters.py [--voice piper|system] [--takes 10]

Neither recogniser is told what to expect. One is the game's Whisper; the other is Moonshine base
(Useful Sensors, MIT), which is downloaded. Each take is rendered afresh and has a room's hiss of
its own, 30 dB below the voice. A take is right if what follows "is" names the letter and no other.
"""

import argparse
import re
from collections import Counter
from contextlib import closing

import numpy as np
import soxr

from voicegame.audio.room import HEARING_RATE, PLAYING_RATE
from voicegame.dialogue.vocabulary import Vocabulary
from voicegame.games import USUAL_GAME
from voicegame.games.chattabox.commentary import your_letter
from voicegame.hearing.engines import open_recogniser
from voicegame.voice.voices import open_voice

MOONSHINE = "onnx-community/moonshine-base-ONNX"
HISS = 10 ** (-30 / 20)
# Words that are said just as the letter is.
SAME_SOUND = {"be": "b", "bee": "b", "see": "c", "sea": "c", "eye": "i", "jay": "j", "kay": "k"}
SAME_SOUND |= {"oh": "o", "pea": "p", "pee": "p", "are": "r", "tea": "t", "tee": "t"}


class Moonshine:
    def __init__(self):
        import onnxruntime
        from huggingface_hub import hf_hub_download
        from tokenizers import Tokenizer

        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        self._encoder, self._decoder = (
            onnxruntime.InferenceSession(hf_hub_download(MOONSHINE, f"onnx/{part}.onnx"), options)
            for part in ("encoder_model", "decoder_model_merged")
        )
        self._tokenizer = Tokenizer.from_file(hf_hub_download(MOONSHINE, "tokenizer.json"))

    def __call__(self, sound):
        [heard], start, end = self._encoder.run(None, {"input_values": sound[None]}), 1, 2
        tokens, given = [start], {"encoder_hidden_states": heard, "use_cache_branch": [False]}
        for past in self._decoder.get_inputs()[2:-1]:  # a prompt is too short to need a cache
            given[past.name] = np.zeros((1, past.shape[1], 0, past.shape[3]), np.float32)
        while tokens[-1] != end and len(tokens) < 16:
            given["input_ids"] = np.array([tokens])
            tokens.append(int(self._decoder.run(["logits"], given)[0][0, -1].argmax()))
        return self._tokenizer.decode(tokens)


def whisper():
    recogniser = open_recogniser("whisper")
    return lambda sound: recogniser.read(sound, Vocabulary()).hearing.text


def in_a_room(sound, take):
    sound = np.pad(soxr.resample(sound, PLAYING_RATE, HEARING_RATE), HEARING_RATE // 4)
    hiss = np.random.default_rng(take).standard_normal(len(sound)) * sound.std() * HISS
    return (sound + hiss).astype(np.float32)


def letter_in(text):
    words = re.findall("[a-z]+", text.lower())
    return (
        [SAME_SOUND.get(word, word) for word in words[words.index("is") :]] if "is" in words else []
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--voice", default="piper", choices=("piper", "system"))
    parser.add_argument("--takes", type=int, default=10)
    given = parser.parse_args()
    ears = {"Whisper": whisper(), "Moonshine": Moonshine()}
    right = {name: Counter() for name in ears}
    prompts = [your_letter(card[0]) for card in USUAL_GAME.cards]
    with closing(open_voice(given.voice)) as voice:
        for prompt in prompts:
            takes = [in_a_room(voice.speak(prompt), take) for take in range(given.takes)]
            print(f"{prompt:<24}", end="")
            for name, ear in ears.items():
                wrong = Counter(t for t in map(ear, takes) if letter_in(t) != letter_in(prompt))
                right[name][prompt] = given.takes - wrong.total()
                print(f"{name} {right[name][prompt]:>2} {' '.join(wrong):<28}", end="")
            print(flush=True)
    for name, counts in right.items():
        perfect = sum(count == given.takes for count in counts.values())
        takes = f"{counts.total()} of {len(prompts) * given.takes} takes"
        print(f"{name}: {takes}; {perfect} of {len(prompts)} letters every time")


if __name__ == "__main__":
    main()
