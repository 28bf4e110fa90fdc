"""The share of calls that a speech recogniser hears rightly: `python -m tests.bench.understood`.

It uses the voice that the app would, and needs `pip install torch transformers scipy`.
"""

import re
import subprocess
import sys
import wave
from contextlib import closing
from difflib import SequenceMatcher
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import numpy
from scipy.signal import resample_poly
from transformers import WhisperForConditionalGeneration, WhisperProcessor

from companion.base.wording import spoken
from companion.present.aloud import aloud
from hw.sound.voice import Voice
from tests.tables import SEEDS
from ui.cli.records import calls_of

MODEL, RATE = "openai/whisper-base", 16_000
CALLS_A_GAME = 25
# With these, a name that is heard rightly can be spelt only one way.
NAMES = {"Ann": "Alice", "Bo": "Robert", "Cy": "Mary", "Di": "David"}


def sample():
    for folder in sorted(file.parent for file in SEEDS.glob("*/by-cards.txt")):
        calls = []
        for file in sorted(folder.glob("*.txt")):
            calls_of(file.read_text("utf-8"), calls.append)
        different = sorted({aloud(call.words, NAMES) for call in calls})
        yield from Random(1).sample(different, CALLS_A_GAME)


def sounds(text):
    """Each word's phonemes, so that "2", "two" and "too" are all the same."""
    text = re.sub(r"\d+", lambda digits: f" {spoken(int(digits[0]))} ", text)
    words = "\n".join(f"{word}." for word in re.findall(r"[a-z']+", text.lower()))
    command = ("espeak-ng", "-q", "--ipa", "-v", "en-us")
    phonemes = subprocess.run(command, input=words, capture_output=True, text=True).stdout
    return re.sub("[ˈˌ]", "", phonemes).split()


def main():
    processor = WhisperProcessor.from_pretrained(MODEL)
    model = WhisperForConditionalGeneration.from_pretrained(MODEL)
    calls = whole = words = words_right = 0
    with closing(Voice()) as voice, TemporaryDirectory() as scratch:
        for call in sample():
            voice.render(call, file := Path(scratch, "call.wav"))
            with wave.open(str(file)) as wav:
                samples = numpy.frombuffer(wav.readframes(wav.getnframes()), numpy.int16) / 2**15
                samples = resample_poly(samples, RATE, wav.getframerate())
            features = processor(samples, sampling_rate=RATE, return_tensors="pt").input_features
            tokens = model.generate(features, language="en", max_new_tokens=50)
            (heard,) = processor.batch_decode(tokens, skip_special_tokens=True)
            meant, got = sounds(call), sounds(heard)
            same = SequenceMatcher(None, meant, got).get_matching_blocks()
            calls, whole = calls + 1, whole + (meant == got)
            words, words_right = words + len(meant), words_right + sum(m.size for m in same)
            if meant != got:
                print(f"{call} -> {heard.strip()}", file=sys.stderr, flush=True)
        print(f"{voice.name}: {whole} of {calls} calls whole, {words_right} of {words} words")


if __name__ == "__main__":
    main()
