"""Makes the music and the sounds in ../assets. Run it with `python3 compose.py`; it needs `oggenc`."""

from pathlib import Path

from synth import Track, pitch, tone

ASSETS = Path(__file__).resolve().parent.parent / "assets"

# A chord is its bass note, and then three notes for the harp.
CHORDS = {"C": "C3 G3 C4 E4", "G": "G2 G3 B3 D4", "Am": "A2 A3 C4 E4", "F": "F2 A3 C4 F4",
          "Em": "E2 G3 B3 E4", "Dm": "D3 A3 D4 F4", "Bb": "Bb2 Bb3 D4 F4", "A": "A2 A3 C#4 E4",
          "D": "D3 A3 D4 F#4", "Bm": "B2 F#3 B3 D4", "Gm": "G2 G3 Bb3 D4"}
DRUMS = {"k": (tone("sine", 130, 0.16, 16, 0.35), 0.5), "s": (tone("noise", 5000, 0.12, 30), 0.13),
         "h": (tone("noise", 11000, 0.04, 90), 0.05)}


def tune(name, tempo, lead, chords, melody, harp, bass, drums):
    """Each word of the melody, and each letter of a pattern, is an eighth note. A dash holds the
    note before it, and a dot is a rest. The patterns repeat in every bar."""
    eighth, bars, words = 30 / tempo, chords.split(), melody.replace("|", " ").split()
    assert len(words) == 8 * len(bars), name
    track = Track(len(words) * eighth)
    for step, word in enumerate(words):
        notes = [pitch(note) for note in CHORDS[bars[step // 8]].split()]
        if word not in "-.":
            held = next(n for n, later in enumerate([*words[step + 1:], "."], 1) if later != "-")
            sound = tone(lead, pitch(word), held * eighth + 0.6, 4) if lead == "bell" else tone(
                lead, pitch(word), held * eighth, 1.6, attack=0.02)
            track.add(step * eighth, sound, 0.2 if lead == "square" else 0.28)
        track.add(step * eighth, tone("pluck", notes[int(harp[step % 8])], 0.5, 8), 0.12)
        for note in notes[1:] if step % 8 == 0 else ():
            track.add(step * eighth, tone("sine", note, 9 * eighth, 0.2, attack=0.4), 0.045)
    track.echo(3 * eighth, 0.28, 2)
    for step in range(len(words)):  # These two stay dry, to keep the beat clear.
        root = pitch(CHORDS[bars[step // 8]].split()[0])
        if bass[step % 8] != ".":
            ratio = {"1": 1, "5": 1.5, "8": 2}[bass[step % 8]]
            track.add(step * eighth, tone("bass", root * ratio, 1.8 * eighth, 4), 0.26)
        if drums[step % 8] != ".":
            track.add(step * eighth, *DRUMS[drums[step % 8]])
    track.save(ASSETS / f"{name}.ogg", 0.6)


def jingle(wave, notes, gap, ring):
    """The notes follow each other by `gap` seconds, and each rings for `ring` seconds."""
    track = Track(gap * len(notes.split()) + ring)
    for step, note in enumerate(notes.split()):
        if note != ".":
            track.add(step * gap, tone(wave, pitch(note), ring, 4 / ring))
    return track


def together(*sounds):
    track = Track(0.45)
    for sound in sounds:
        track.add(0, sound)
    return track


tune("moss", 126, "flute", "C G Am F C G F G Am Em F C F G C C",
     """E5 - G5 - C5 - D5 E5 | D5 - - B4 G4 - . . | C5 - E5 - A5 - G5 E5 | F5 - - E5 C5 - . . |
        E5 - G5 - C6 - B5 A5 | G5 - - D5 B4 - C5 D5 | C5 - A4 C5 F5 - E5 C5 | D5 - - - . . C5 B4 |
        A4 - C5 E5 A5 - - G5 | G5 - E5 - B4 - . . | A4 - C5 F5 A5 - G5 F5 | E5 - G5 - C5 - . . |
        F5 - A5 - G5 F5 E5 C5 | D5 - G5 - B4 - D5 - | C5 - - - - - . . | . . . . . G4 C5 D5""",
     harp="12321323", bass="1..51.5.", drums="k.h.s.hh")
tune("crystal", 100, "bell", "Em C G D Em C Am Bm C D Em Em",
     """B5 - - G5 E5 - F#5 G5 | E5 - - - . . G5 A5 | B5 - D6 - B5 - A5 G5 | F#5 - - A5 D5 - . . |
        B5 - - G5 E5 - G5 B5 | E6 - - D6 C6 - G5 - | A5 - C6 - E5 - G5 A5 | F#5 - - - D5 - F#5 - |
        G5 - - E5 C6 - B5 G5 | A5 - - F#5 D5 - F#5 - | E5 - - - - - . . | . . B4 . E5 . G5 A5""",
     harp="13231323", bass="1.....5.", drums="k...h..h")
tune("ember", 144, "square", "Dm Dm Bb C Dm Dm Gm A Bb C Dm Dm Gm Bb A A",
     """D4 - . D4 F4 - A4 - | G4 F4 E4 F4 D4 - . . | D4 - F4 - Bb4 - A4 F4 | G4 - - E4 C4 - . . |
        D4 - . D4 F4 - A4 - | D5 - C5 D5 A4 - . . | Bb4 - A4 G4 D5 - Bb4 G4 | A4 - - - E4 - A4 C#5 |
        D5 - - F5 D5 - Bb4 - | C5 - - E5 C5 - G4 - | A4 - D5 E5 F5 - E5 D5 | A4 - - - . . F4 A4 |
        Bb4 - - A4 G4 - D5 - | F5 - - E5 D5 - Bb4 - | A4 - C#5 - E5 - C#5 - | A4 - - - . . . .""",
     harp="12312313", bass="1.11.18.", drums="khshkksh")

SOUNDS = {  # Each with its peak, so that the frequent ones are the quiet ones.
    "jump": (together(tone("square", 260, 0.14, 12, 2.4)), 0.22),
    "land": (together(tone("sine", 140, 0.08, 30, 0.5), tone("noise", 1200, 0.05, 60)), 0.18),
    "coin": (jingle("bell", "B5 E6", 0.06, 0.3), 0.32),
    "gem": (jingle("bell", "C6 E6 G6 B6 C7", 0.06, 0.6), 0.45),
    "stomp": (together(tone("sine", 520, 0.16, 14, 0.2), tone("noise", 3000, 0.07, 45)), 0.5),
    "spring": (together(tone("flute", 150, 0.4, 6, 4.5)), 0.45),
    "hurt": (together(tone("square", 520, 0.42, 5, 0.2), tone("noise", 2500, 0.2, 18)), 0.5),
    "squeak": (jingle("sine", "E7 G7 . F7 A7", 0.035, 0.05), 0.2),
    "torch": (jingle("pluck", "G4 D5 G5", 0.08, 0.5).add(0, tone("noise", 900, 0.3, 12, 3), 0.4), 0.4),
    "door": (jingle("pluck", "C5 E5 G5 C6 . G5 C6", 0.1, 0.7), 0.5),
    "win": (jingle("bell", "G4 C5 E5 G5 . E5 G5 . A5 . B5 . C6", 0.11, 1.2), 0.55),
    "lose": (jingle("pluck", "E5 . D5 . C5 B4 . A4", 0.15, 0.9), 0.5),
}
for sound_name, (sound_track, peak) in SOUNDS.items():
    sound_track.save(ASSETS / f"{sound_name}.ogg", peak)
