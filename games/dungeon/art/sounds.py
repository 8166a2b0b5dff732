"""Makes the sounds and the music. Run it with `python3 sounds.py`; the music needs oggenc."""
import struct
import subprocess
import wave
from math import exp, sin, tau
from random import Random

from palette import ASSETS

RATE = 22050  # samples a second


def hertz(note):
    """Notes are numbered as in MIDI, where 60 is middle C and 12 more is an octave higher."""
    return 440 * 2 ** ((note - 69) / 12)


def sine(phase):
    return sin(tau * phase)


def reed(phase):
    return 0.7 * sine(phase) + 0.25 * sine(3 * phase) + 0.12 * sine(5 * phase)


def bell(phase):
    return 0.7 * sine(phase) + 0.22 * sine(2 * phase) + 0.1 * sine(4.02 * phase)


def tone(voice, note, seconds, slide=0, attack=0.004, decay=4):
    """It slides by that many semitones as it dies away."""
    samples, phase, count = [], 0, int(seconds * RATE)
    for index in range(count):
        done = index / count
        phase += hertz(note + slide * done) / RATE
        envelope = min(1, index / RATE / attack, 8 * (1 - done)) * exp(-decay * done)
        samples.append(voice(phase) * envelope)
    return samples


def noise(note, seconds, **shape):
    """A hiss, which is duller for a lower note."""
    levels = Random(note).choices([-1, -0.4, 0.4, 1], k=4096)

    def voice(phase):
        step, part = int(phase), phase % 1
        return levels[step % 4096] * (1 - part) + levels[(step + 1) % 4096] * part

    return tone(voice, note, seconds, **shape)


def mix(*parts):
    """Each part is (start in seconds, volume, samples)."""
    whole = [0] * max(int(start * RATE) + len(samples) for start, _, samples in parts)
    for start, volume, samples in parts:
        for index, sample in enumerate(samples, int(start * RATE)):
            whole[index] += volume * sample
    return whole


def tune(voice, notes, gap, seconds):
    return mix(*[(gap * place, 1, tone(voice, note, seconds)) for place, note in enumerate(notes)])


def save(name, samples, volume=0.6):
    scale = 32767 * volume / max(map(abs, samples))
    with wave.open(str(ASSETS / f"{name}.wav"), "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        file.writeframes(b"".join(struct.pack("<h", int(sample * scale)) for sample in samples))


def save_ogg(name, samples, volume=0.6):
    save(name, samples, volume)
    source = ASSETS / f"{name}.wav"
    subprocess.run(["oggenc", "--quiet", "--quality=1", "--serial=1", source], check=True)
    source.unlink()


def music():
    """Eight bars in D minor: a harp, a bass and a slow tune. The echo runs round into the start."""
    beat = 0.75
    chords = [(50, 3), (46, 4), (43, 3), (45, 4), (50, 3), (48, 4), (46, 4), (45, 4)]
    melody = [(0, 69, 3), (3, 74, 1), (4, 77, 2), (6, 74, 2), (8, 70, 3), (11, 74, 1), (12, 73, 2),
              (14, 69, 2), (16, 74, 2), (18, 77, 1), (19, 81, 1), (20, 79, 3), (23, 76, 1),
              (24, 77, 2), (26, 74, 2), (28, 76, 2), (30, 73, 2)]
    parts = [(start * beat, 0.3, tone(reed, note, beats * beat * 1.1, attack=0.09, decay=1.2))
             for start, note, beats in melody]
    for bar, (root, third) in enumerate(chords):
        parts.append((4 * bar * beat, 0.5, tone(reed, root - 12, 4.2 * beat, attack=0.1, decay=1.5)))
        for step, rise in enumerate([0, 7, 12, 12 + third, 19, 12 + third, 12, 7]):
            parts.append(((4 * bar + step / 2) * beat, 0.35, tone(bell, root + rise, 1.2)))
    dry = mix(*parts)
    loop = [0] * int(32 * beat * RATE)
    for index, sample in enumerate(mix((0, 1, dry), (0.75 * beat, 0.3, dry), (1.5 * beat, 0.12, dry))):
        loop[index % len(loop)] += sample
    return loop


save("swish", noise(112, 0.14, slide=-20, attack=0.04, decay=2), 0.35)
save("hit", mix((0, 1, tone(reed, 55, 0.12, slide=-14)), (0, 0.8, noise(105, 0.07))))
save("slain", mix((0, 1, noise(98, 0.3, slide=-30)), (0, 0.6, tone(reed, 62, 0.26, slide=-26))))
save("hurt", mix((0, 1, tone(reed, 66, 0.26, slide=-18, decay=2)), (0, 0.6, noise(92, 0.12))), 0.7)
save("smash", mix((0, 1, noise(116, 0.16)), (0.03, 0.4, tune(bell, [91, 86, 94], 0.04, 0.08))), 0.5)
save("gold", tune(bell, [88, 93], 0.05, 0.18), 0.35)
save("locked", tune(reed, [45, 44], 0.09, 0.09), 0.5)
save("cast", tone(reed, 70, 0.25, slide=16, attack=0.03, decay=2), 0.3)
save_ogg("heal", tune(sine, [72, 76, 79, 84], 0.06, 0.3), 0.5)
save_ogg("prize", tune(bell, [74, 78, 81, 86, 90], 0.08, 0.6))
save_ogg("door", mix((0, 0.7, tune(reed, [76, 69], 0.07, 0.06)), (0.1, 1, noise(74, 0.45, decay=1)),
                     (0.5, 1, tone(reed, 38, 0.25, slide=-6))))
save_ogg("won", mix((0, 1, tune(reed, [62, 66, 69, 74, 69, 74], 0.14, 0.3)),
                    (0.9, 0.7, tune(reed, [62, 69, 74, 78, 86], 0.02, 1.8))))
save_ogg("lost", tune(reed, [62, 61, 58, 57, 50], 0.28, 0.9))
save_ogg("crypt", music())
