"""Draws the walls and floors, in the order that masonry.cpp expects. Run `python3 tiles.py`."""
from random import Random

from palette import ASSETS, COLORS
from picture import Picture, sheet

ROCK = 0x1C1628
RIM = [0xC8B8B0, 0xA09098, 0x786878]  # from its lit edge to its shaded one
BRICKS = [0x8C6464, 0x805A60, 0x966E68, 0x765460]
FLAGS = [0x625A6E, 0x5E566C, 0x665E70]
STAINS = {**COLORS, "c": 0x40384E, "m": 0x587858, "M": 0x749460, "l": 0x847C8C}


def shade(color, factor):
    return sum(min(255, int((color >> shift & 255) * factor)) << shift for shift in (0, 8, 16))


def rim(across, along):
    return shade(RIM[across], 0.78 if along % 8 == 7 else 1)


def wall_top(mask):
    """The mask's bits say where it has a rim: left, right, up, up left and up right."""
    def color_at(x, y):
        left, right, up = x < 3, x > 12, y < 3
        if up and (mask & 4 or (left and mask & 8 and not mask & 1)
                   or (right and mask & 16 and not mask & 2)):
            return rim(y, x)
        if (left and mask & 1) or (right and mask & 2):
            return rim(x if left else x - 13, y)
        return ROCK

    return Picture().paint(color_at)


def wall_face(seed, stain="", left=0, top=0):
    tones = Random(seed).choices(BRICKS, k=9)

    def color_at(x, y):
        if y < 3:
            return rim(y, x)
        row, down = divmod(y - 3, 4)
        brick, along = divmod(x + row % 2 * 4, 8)
        if down == 0 or along == 7:
            return 0x403044
        return shade(tones[3 * row + brick], (1.16, 1, 0.92)[down - 1] * (1 - 0.07 * row))

    return Picture().paint(color_at).type(stain, STAINS, left, top)


def floor(seed, size, stain="", left=0, top=0):
    """It is paved with square flagstones, `size` pixels across."""
    random = Random(seed)
    tones = random.choices(FLAGS, k=4)

    def color_at(x, y):
        tone, across, down = tones[x // size + 2 * (y // size)], x % size, y % size
        if size - 1 in (across, down) or (across in (0, size - 2) and down in (0, size - 2)):
            return 0x4C4459
        return shade(tone, 1.1 if down == 0 else 0.93 if random.random() < 0.06 else 1)

    return Picture().paint(color_at).type(stain, STAINS, left, top)


def shadowed(tile):
    return Picture().paint(lambda x, y: shade(tile.pixels[x, y], (0.6, 0.6, 0.68, 0.84, 1)[min(y, 4)]))


def carpet(mask):
    """The mask's bits say where it has a golden hem: left, right, up and down."""
    def color_at(x, y):
        inset = min(gap if mask >> bit & 1 else 9 for bit, gap in enumerate([x, 15 - x, y, 15 - y]))
        if inset < 3:
            return (0x581C34, 0xD09840, 0x701C38)[inset]
        return 0xA83048 if abs(x % 8 - 3.5) + abs(y % 8 - 3.5) == 3 else 0x8C2440

    return Picture().paint(color_at)


BANNER = "yYYYYYYy .BBBBBb. .BBYYBb. .BYBBYb. .BBYYBb. .BBBBBb. .BBBBBb. .BBb.Bb. .Bb...b."
GRATE = ".kkkkkk. kkskkskk kkskkskk kkzkkzkk kkzkkzkk kkzkkzkk"
faces = [wall_face(seed) for seed in range(12)] + [
    wall_face(12, BANNER, 4, 4), wall_face(13, GRATE, 4, 8),
    wall_face(14, "MMmMMm.Mm mMm.m..m. .m..m.... .m.......", 3, 3),
    wall_face(15, "..c. .c.. .cc. c..c c...", 9, 5)]
floors = [floor(seed, 16) for seed in range(7)] + [floor(seed, 8) for seed in range(4)] + [
    floor(11, 16, "c..... .c.... .cc... ...c.. ...cc. ..c..c", 3, 0),
    floor(12, 16, "....cc ..cc.. .c.c.. c.....", 9, 7),
    floor(13, 8, "...M.. .MmMm. mmMmmM .m.mm. ...m..", 4, 5),
    floor(14, 16, "ll.... cc...l .....c ..l... ..c...", 5, 5),
    floor(15, 16, "....nn ....nc ..nnc. nnc... cnc...", 4, 6)]
sheet([wall_top(mask) for mask in range(32)] + faces + floors + [shadowed(tile) for tile in floors]
      + [carpet(mask) for mask in range(16)], columns=16).save(ASSETS / "stones.png")
