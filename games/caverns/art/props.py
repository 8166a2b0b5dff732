"""The scenery that stands in the caves. Each function gives the frames of one prop, whose sides
are a whole number of tiles."""

import math
import random

from moods import GOLD, IRON, WOOD
from picture import Picture, mix, rgba


def draw_crystal(picture, foot_x, foot_y, length, width, lean, colors):
    """A pointed prism, with three faces. `lean` is in radians from upright."""
    sine, cosine = math.sin(lean), math.cos(lean)
    for y in range(int(foot_y - length) - 2, int(foot_y) + 2):
        for x in range(int(foot_x - length), int(foot_x + length)):
            along = (x - foot_x) * sine + (foot_y - y) * cosine
            across = (x - foot_x) * cosine + (y - foot_y) * sine
            if along > -3 and abs(across) <= min(width, (length - along) * 0.7):
                face = 3 if across < -width / 3 else 2 if across < width / 3 else 1
                face += (along > length - width / 0.7 - 1) - (along < length / 4)
                picture.put(x, y, colors[face])


def draw_mushroom(picture, foot_x, foot_y, height, radius, cap, stalk):
    """`cap` is a ramp of five colours, and `stalk` one of three."""
    bend = radius / 4
    for up in range(height):
        half = max(0.6, radius / 6) * (1 + 0.7 * (1 - up / height) ** 3)
        middle = foot_x + bend * math.sin(3 * up / height)
        for x in range(round(middle - half), round(middle + half) + 1):
            shade = 0 if up > height - 3 or x > middle + half / 2 else 1 + (x < middle)
            picture.put(x, foot_y - up, stalk[shade])
    spots = ((-0.5, 0.4, 0.15), (0.05, 0.7, 0.17), (0.55, 0.3, 0.13), (-0.05, 0.2, 0.08))
    for up in range(-2, radius):
        for dx in range(-radius, radius + 1):
            u, v = dx / (radius + 0.5), up / (0.75 * radius)
            if up < 0 and abs(u) < 0.95 + 0.9 * up / radius and -up < radius / 3:
                picture.put(foot_x + dx, foot_y - height - up, cap[dx % 2 * (up == -1)])
            elif up >= 0 and u * u + v * v <= 1:
                light = math.dist((u, v), (-0.3, 0.8))
                shade = 3 if light < 0.35 else 2 if light < 0.9 and up else 1
                spotted = any(math.dist((u, 0.75 * v), (x, 0.75 * y)) < r for x, y, r in spots)
                picture.put(foot_x + dx, foot_y - height - up, cap[4 if spotted else shade])


def mushrooms(mood, size):
    """`size` is 1 for a clump that fits a tile, and 5 for giants."""
    side, stalk = 16 * size, [mood.rock[4], mood.rock[5], "#dcc4a0"]
    picture = Picture(side, side)
    if size == 1:
        draw_mushroom(picture, 5, 15, 6, 4, mood.accent, stalk)
        draw_mushroom(picture, 12, 15, 3, 2, mood.accent, stalk)
        return [picture]
    cap, stalk = ([mix(color, mood.air[3], 0.25) for color in ramp] for ramp in (mood.accent, stalk))
    picture.halo(36, 34, 33, mood.accent[3], 40)
    draw_mushroom(picture, 36, side - 1, 42, 20, cap, stalk)
    draw_mushroom(picture, 54, side - 1, 17, 10, cap, stalk)
    draw_mushroom(picture, 24, side - 1, 8, 6, cap, stalk)
    return [picture]


def crystals(mood, size):
    """A cluster that glints. `size` is its side, in tiles."""
    side, reach = 16 * size, (11, 0, 27, 0, 46)[size - 1]
    cluster = Picture(side, side)
    for offset, length, lean in ((-0.16, 0.7, -0.5), (0.18, 0.75, 0.45), (0, 1, 0.06),
                                 (-0.2, 0.4, -0.95), (0.12, 0.4, 0.8))[:2 + size]:
        prism = Picture(side, side)
        draw_crystal(prism, side / 2 + offset * reach, side, length * reach,
                     0.6 + length * reach / 8, lean, mood.accent)
        cluster.paste(prism.outlined(mood.accent[0]))
    frames = []
    for glint in (0, 0, 0, 0, 0, 1, 2, 1):
        frame = Picture(side, side).halo(side / 2, side - reach / 3, side / 2, mood.accent[2], 56)
        frame.paste(cluster)
        if glint:
            x, y = side // 2, side - reach + 3
            frame.box(x - glint, y, 2 * glint + 1, 1, "#ffffff")
            frame.box(x, y - glint, 1, 2 * glint + 1, "#ffffff")
        frames.append(frame)
    return frames


def grass(mood, variant):
    frames = []
    for sway in (0, 0.6, 1.2, 0.6):
        dice, frame = random.Random(variant), Picture(16, 16)
        for x in dice.sample(range(1, 14), 6):
            height, lean = dice.randint(2, 7), dice.uniform(-1.5, 1)
            for up in range(height):
                frame.put(x + (lean + sway) * (up / 6) ** 2, 15 - up, mood.cover[1 + 3 * up // 7])
        frames.append(frame)
    return frames


def pebbles(mood, variant):
    colors = dict(zip("abc", mood.rock[3:]))
    text = ("..ccb..... .cbbba.... cbbbaa..cb bbaaaa.cba", ".cb..... cbaa..cb")[variant % 2]
    heap = Picture.typed(text, colors)
    return [Picture(16, 16).paste(heap, 3, 16 - heap.height)]


def vine(mood, variant):
    dice, picture = random.Random(variant), Picture(16, 48)
    for root, length in ((4, dice.randint(20, 44)), (11, dice.randint(8, 26))):
        for y in range(length):
            x = root + math.sin(y / 4 + root)
            picture.put(x, y, mood.cover[0])
            if y % 3 == 1:
                side = 1 if y % 2 else -1
                picture.put(x + side, y, mood.cover[1])
                picture.put(x + 2 * side, y + 1, mood.cover[1 + (y > length / 2)])
        picture.put(x, length, mood.cover[3])
    return [picture]


def stalactites(mood, variant):
    dice, picture = random.Random(variant), Picture(16, 32)
    for middle, half, length in ((11, 2.5, dice.randint(6, 12)), (5, 4, dice.randint(12, 26))):
        for x, y in picture.places():
            across = (x - middle) / half
            if abs(across) < (1 - y / length) * (1 - 0.15 * (y % 5 == 4)):
                picture.put(x, y, mood.rock[3 if across < -0.1 else 2 if across < 0.35 else 1])
    return [picture]


def lamp():
    """It hangs in the middle of five tiles by five, which its light fills."""
    frames = []
    for radius, flame in ((38, "yy"), (36, "yw"), (39, "ww"), (37, "wy")):
        text = f"..ii.. .iIIi. iIIIii .oyyo. .o{flame}o. .owwo. .oyyo. iIIiii"
        colors = {"i": IRON[0], "I": IRON[1], "o": GOLD[1], "y": GOLD[3], "w": GOLD[4]}
        frame = Picture(80, 80).halo(40, 38, radius - 1, GOLD[2], 60)
        frames.append(frame.paste(Picture.typed(text, colors), 37, 32))
    return frames


def chain():
    link = Picture.typed("ab ab a. .b", {"a": IRON[1], "b": IRON[0]})
    picture = Picture(16, 16)
    for top in range(0, 16, 4):
        picture.paste(link, 7, top)
    return [picture]


def post():
    """The timber that holds up a ledge."""
    picture = Picture(16, 16).box(6, 0, 4, 16, WOOD[0]).box(6, 0, 2, 16, WOOD[1])
    return [picture.box(7, 5, 1, 4, WOOD[0])]


def ledge(has_left, has_right):
    rows = ("4444444344444443", "3333333133323331", "3122333132333131", "2222222122222221",
            "0000000000000000", ".....011110.....", "......0110......")
    picture = Picture.typed(" ".join(rows[:5] if has_left and has_right else rows),
                            dict(zip("01234", WOOD)))
    return [Picture(16, 16).paste(picture)]


def spikes():
    spike = Picture.typed("..4.. ..4.. ..42. .342. .342. .3421 33421 33221 32211",
                          dict(zip("01234", IRON)))
    picture = Picture(16, 16)
    for left, top in ((0, 9), (10, 8), (5, 6)):
        picture.paste(Picture(16, 16).paste(spike, left, top).outlined())
    return [picture.box(5, 15, 5, 1, IRON[1])]


def waterfall(mood, lands):
    frames = []
    for step in range(4):
        frame = Picture(16, 16)
        for x, y in frame.places():
            streak = (y - 4 * step + x * x * 7) % 16
            if 2 <= x < 14:
                shade = 2 if streak < 3 or x == 2 else 1 if streak < 9 else 0
                frame.put(x, y, rgba(mood.liquid[shade], 170))
            if lands and y > 11.5 + 1.8 * math.sin(x * 1.3 + step * math.pi / 2):
                frame.put(x, y, mood.liquid[3 - (x + y + step) % 3 // 2])
        frames.append(frame)
    return frames


def lava(mood, is_surface):
    """The surface is two tiles high, since its glow fills the upper one."""
    frames = []
    for step in range(8):
        frame, turn = Picture(16, 32 if is_surface else 16), step * math.pi / 4
        for x, y in frame.places():
            depth = y - 19 - 1.3 * math.sin(x * math.pi / 8 + turn) if is_surface else 99
            swirl = math.sin(x * math.pi / 8 - turn + 2 * math.sin(y * math.pi / 8))
            if depth < 0:
                frame.put(x, y, rgba(mood.liquid[2], 18 * (y // 4)))
            else:
                shade = 3 if depth < 1.5 else 2 if depth < 4 else int(depth < 9 + 2 * swirl)
                frame.put(x, y, mood.liquid[max(shade, swirl > 0.8 and y % 8 == 5)])
        frames.append(frame)
    return frames
