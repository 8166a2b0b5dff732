"""A small synthesizer. A sound is a list of samples from -1 to 1."""

import functools
import math
import random
import struct
import subprocess

RATE = 22050
NOISE = [dice.uniform(-1, 1) for dice in [random.Random(0)] for _ in range(4096)]

# Each wave is a function of the number of cycles so far, and of the time in seconds.
WAVES = {
    "sine": lambda turn, t: math.sin(math.tau * turn),
    "bass": lambda turn, t: math.sin(math.tau * turn + math.exp(-5 * t) * math.sin(math.tau * turn)),
    "bell": lambda turn, t: math.sin(
        math.tau * turn + 1.1 * math.exp(-7 * t) * math.sin(4 * math.tau * turn)),
    "pluck": lambda turn, t: math.sin(
        math.tau * turn + 1.8 * math.exp(-11 * t) * math.sin(2 * math.tau * turn)),
    "flute": lambda turn, t: math.sin(
        math.tau * turn + 0.5 * math.sin(math.tau * turn) + min(1, 2 * t) * 0.6 * math.sin(34 * t)),
    "square": lambda turn, t: sum(math.sin(n * math.tau * turn) / n for n in (1, 3, 5)),
    "noise": lambda turn, t: NOISE[int(turn) % len(NOISE)],
}


def pitch(name):
    """The frequency of a note such as "A4", "F#3" or "Bb2"."""
    semitone = "C.D.EF.G.A.B".index(name[0]) + ("#" in name) - ("b" in name)
    return 440 * 2 ** ((semitone - 9) / 12 + int(name[-1]) - 4)


@functools.cache
def tone(wave, hertz, seconds, decay, slide=1, attack=0.004):
    """`decay` is how fast it dies away, and `slide` the ratio of its last pitch to its first."""
    samples, turn, count = [], 0, int(seconds * RATE)
    for n in range(count):
        t = n / RATE
        turn += hertz * slide ** (n / count) / RATE
        loudness = min(1, t / attack, (seconds - t) / max(0.02, attack)) * math.exp(-decay * t)
        samples.append(loudness * WAVES[wave](turn, t))
    return samples


class Track:
    """Whatever runs past its end comes in again at its start, so that music loops cleanly."""

    def __init__(self, seconds):
        self.samples = [0.0] * round(seconds * RATE)

    def add(self, start, sound, volume=1):
        for n, sample in enumerate(sound, round(start * RATE)):
            self.samples[n % len(self.samples)] += volume * sample
        return self

    def echo(self, delay, volume, repeats):
        dry = list(self.samples)
        for repeat in range(1, repeats + 1):
            self.add(repeat * delay, dry, volume ** repeat)
        return self

    def save(self, path, peak):
        """Writes Ogg Vorbis, scaled so that the loudest sample is `peak`."""
        scale = 32767 * peak / max(map(abs, self.samples))
        raw = struct.pack(f"<{len(self.samples)}h", *(round(scale * s) for s in self.samples))
        subprocess.run(["oggenc", "--quiet", "--raw", "--raw-chan=1", f"--raw-rate={RATE}",
                        "--quality=0", "--serial=1", "-o", path, "-"], input=raw, check=True)
