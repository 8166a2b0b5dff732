"""Draws a tile of rock to suit its neighbours: stones that are lit near the air, under moss.

A cell's shape is the height of its rock, in pixels, at its left edge and at its right.
"""

import functools
import math
import random

from picture import Picture

TILE = 16
AIR, FULL = (0, 0), (TILE, TILE)
PERIOD = 32  # The stones and the moss repeat after this many pixels.
# The centre of each stone, and how much lighter it is than the rest.
STONES = [(3, 3, 0.5), (14, 2, -0.3), (25, 5, 0.2), (8, 10, -0.2), (19, 11, 0.6), (30, 13, -0.4),
          (2, 19, 0.3), (13, 18, 0), (24, 20, -0.3), (7, 26, -0.4), (18, 26, 0.4), (28, 28, 0)]
MOSS_DEPTHS = [int(digit) for digit in "45566544357753445665434468864344"]


@functools.cache
def stone_at(x, y):
    def distance(stone):
        dx = (x - stone[0] + PERIOD / 2) % PERIOD - PERIOD / 2
        dy = (y - stone[1] + PERIOD / 2) % PERIOD - PERIOD / 2
        return abs(dx) ** 2.4 + abs(1.3 * dy) ** 2.4
    return min(STONES, key=distance)


def is_crack(x, y):
    return stone_at(x, y) != stone_at(x + 1, y) or stone_at(x, y) != stone_at(x, y + 1)


@functools.cache
def measure(around):
    """For each pixel of rock in the middle one of nine cells, gives how far it is from the air,
    how far below the air, and on how many sides it is within two pixels of the air."""
    def solid(x, y):
        if not (-TILE <= x < 2 * TILE and -TILE <= y < 2 * TILE):
            return True
        left, right = around[3 * (y // TILE + 1) + x // TILE + 1]
        return TILE - y % TILE - 0.5 <= left + (right - left) * (x % TILE + 0.5) / TILE

    sides = ((1, 0), (-1, 0), (0, 1), (0, -1))
    span = range(-TILE, 2 * TILE)
    shore = [(x, y) for y in span for x in span
             if not solid(x, y) and any(solid(x + dx, y + dy) for dx, dy in sides)]
    found = {}
    for y in range(TILE):
        for x in range(TILE):
            gaps = [next((n for n in range(1, TILE) if not solid(x + n * dx, y + n * dy)), TILE)
                    for dx, dy in sides]
            on_corner = min(gaps[:2]) + gaps[2] <= 4 or (
                around[4] == FULL and around[1] == AIR and min(gaps[:2]) + gaps[3] <= 2)
            if solid(x, y) and not on_corner:
                found[x, y] = min((math.dist((x, y), air) for air in shore), default=99), gaps[3]
    return found


def stone_shade(x, y, distance):
    """An index into the ramp of rock colours."""
    shade = 4.3 - distance / 3.6 + stone_at(x, y)[2]
    if distance > 15:
        return 0
    if is_crack(x, y):
        shade = min(shade - 1.6, 1)
    elif is_crack(x, y - 1) or is_crack(x - 1, y):
        shade += 0.9
    elif is_crack(x, y + 1):
        shade -= 0.7
    return max(0, min(5, int(shade + 0.3)))


def rock_tile(mood, around, column, row):
    """`around` holds the shapes of the nine cells, in reading order."""
    tile = Picture(TILE, TILE)
    for (x, y), (distance, depth) in measure(around).items():
        u, v = (column * TILE + x) % PERIOD, (row * TILE + y) % PERIOD
        moss = MOSS_DEPTHS[u]
        if depth <= moss:
            shade = 3 if depth == 1 else 0 if depth == moss else 2 if depth < moss - 1 else 1
            tile.put(x, y, mood.cover[3 if depth == 2 and u % 5 == 1 else shade])
        elif depth == moss + 1:
            tile.put(x, y, mood.rock[1])
        elif distance > 1 or not is_crack(u, v):  # A crack leaves a notch in the edge.
            tile.put(x, y, mood.rock[stone_shade(u, v, distance)])
    return tile


def deep_tile(mood, variant):
    """Rock that is far from any air is dark, with now and then a dim pebble."""
    tile = Picture(TILE, TILE).box(0, 0, TILE, TILE, mood.rock[0])
    dice = random.Random(variant)
    pebbles = (".bbb. baaaa aaaaa .aaa.", ".bb baa aa.", "aa", ".bbbb.. baaaaaa .aaaaa.")
    for top in (1, 9)[:variant % 3]:
        pebble = Picture.typed(dice.choice(pebbles), {"a": mood.rock[1], "b": mood.rock[1]})
        tile.paste(pebble, dice.randrange(9), top + dice.randrange(3))
    return tile
