"""Draws the tiles, the sky and the hills. Run it with `python3 scenery.py`.

The level and its tile set, level1.tmx and tiles.tsx, are edited in Tiled.
"""
from math import hypot, sin, tau
from pathlib import Path

from picture import Picture, sheet

COLORS = {
    "L": 0xB6EE62, "G": 0x6CC84A, "g": 0x3E9C48, "D": 0x2A6A44, "E": 0xB87448, "e": 0x9A5A3E,
    "d": 0x6E3E36, "P": 0xD89A62, "W": 0xF2C078, "w": 0xFFF6E4, "R": 0xF04A50, "r": 0xB82E48,
    "Y": 0xFFD541, "B": 0x8C8CFF, "S": 0xC4CCD8, "s": 0x8C94AC,
}
PEBBLES = [
    """................ ..PP............ .PPEe.......e... ..ee............ ................
       ................ .........PPP.... ........PPEEe... ...e.....eee.... ................
       ................ ................ .....P.......P.. .....e.......e..""",
    """................ ..........e..... ................ ....P........... ....e...........
       ................ ............PP.. ............ee.. ................ ..e.............
       .......PP....... ......PEEe...... .......ee....... ................""",
]
FRINGE = [5, 6, 6, 5, 4, 4, 5, 5]  # how many pixels deep the grass is, in each column


def ground(surface_at, edge=None, pebbles=0):
    """surface_at(x) gives the row where the grass starts. edge is the column of a cliff face."""
    earth = Picture().paint(lambda x, y: COLORS["E"]).type(PEBBLES[pebbles], COLORS, 0, 1)

    def color_at(x, y):
        depth, grass = y - surface_at(x), FRINGE[x % 8]
        if depth < 0 or (x == edge and depth == 0):
            return None
        if x == edge:
            return COLORS["D" if depth <= grass else "d"]
        layers = "DLL" + "G" * (grass - 4) + "gde"
        return COLORS[layers[depth]] if depth < len(layers) else earth.pixels[x, y]

    return Picture().paint(color_at)


def ledge(post):
    plank = "dddddddddddddddd WWWWWWWWWWWWWWWd PPdPPPPPPPPPdPPd PPPPPeeePPPPPPPd eeeeeeeeeeeeeeed"
    tile = Picture().type(plank + " " + "d" * 16, COLORS)
    return tile if post is None else tile.type("dPed dPed .dd.", COLORS, post, 6)


def leaves(width, height, clumps):
    """Each clump is (x, y, radius), and is lit from the upper left."""
    def color_at(x, y):
        for cx, cy, radius in clumps:
            ripple = 0.6 * sin(x * 1.3) + 0.6 * sin(y * 1.1)
            if hypot(x - cx, y - cy) + ripple / 2 < radius:
                away = (hypot(x - cx + radius / 3, y - cy + radius / 2) + ripple) / radius
                return COLORS["L" if away < 0.42 else "G" if away < 1.02 else "g"]

    return Picture(width, height).paint(color_at).outline(COLORS["D"])


def cut(picture):
    return [Picture().paste(picture, -x, -y)
            for y in range(0, picture.height, 16) for x in range(0, picture.width, 16)]


def standing(rows, left, ink=None):
    tile = Picture().type(rows, COLORS, left, 16 - len(rows.split()))
    return tile.outline(COLORS[ink]) if ink else tile


def tiles():
    flat, buried = (lambda x: 0), (lambda x: -99)
    tree = Picture(32, 48).type(".PEEe. " * 18 + "PPEEee PEEEee", COLORS, 13, 28).outline(COLORS["d"])
    tree.paste(leaves(32, 48, [(16, 25, 8), (8, 21, 7), (23, 21, 7), (16, 12, 11)]))
    return sheet([
        ground(flat, 0), ground(flat), ground(flat, 15), ground(lambda x: 15 - x),
        ground(lambda x: x), ledge(3), ledge(None), ledge(9),
        ground(buried, 0), ground(buried), ground(buried, 15), ground(lambda x: -1 - x),
        ground(lambda x: x - 16), ground(buried, pebbles=1),
        *cut(leaves(32, 16, [(8, 14, 7), (24, 14, 6), (16, 11, 9)])),
        *cut(tree),
        standing(".w........ wYw....R.. .w....RYR. .g.....R.. .gG...Gg.. Gg.....g..", 3),
        standing("...G...... G..G..G... .G.g.G...G .g.g.g..g.", 3),
        standing("..RRRR.. .RwRRRR. RRRRRwRR rrrrrrrr ...ww... ...wW...", 4, "d"),
        standing("...SSSS... .SSwSSSSs. SSSSSSSsss SSSSSsssss", 3, "d"),
        standing("""WWWWWWWWWW.. PPPPPPdPPPP. PPddddddPPPP PPPPPPdPPPe. eeeeeeeeee..
                    ....Pe...... ....Pe...... ....Pe...... ....Pe......""", 2, "d"),
    ], columns=8)


def sky():
    """Like the hills, it joins up with itself from left to right."""
    bands = [0x58B0F4, 0x68BCF6, 0x7CC8F8, 0x94D4F8, 0xAEE0F8, 0xC8ECF8, 0xE0F6F4]
    clouds = [(50, 52, 1), (150, 92, 0.6), (235, 38, 0.8), (330, 78, 1.15), (425, 44, 0.55)]
    puffs = [(-22, 0, 9), (-9, -5, 13), (8, -7, 15), (24, 0, 10)]

    def color_at(x, y):
        for cx, cy, size in clouds:
            if y < cy + 5 * size and any(
                    hypot(x - cx - dx * size, y - cy - dy * size) < radius * size
                    for dx, dy, radius in puffs):
                return 0xFFFFFF if y < cy + size + 1.5 * sin(x / 4) else 0xD8ECFC
        turn = tau * x / 480
        peak = 150 - 34 * abs(sin(1.5 * turn)) + 18 * abs(sin(3.5 * turn + 1)) + 2 * sin(19 * turn)
        if y > peak:
            return 0xECF6FC if y < 128 + 3 * sin(30 * turn) else 0x9CC4E4
        return bands[min(len(bands) - 1, (y + (x + y) % 2 * 3) // 25)]

    return Picture(480, 240).paint(color_at)


def hills():
    def color_at(x, y):
        turn = tau * x / 480
        woods = 192 + 7 * sin(3 * turn + 2) - 7 * abs(sin(15 * turn)) - 3 * abs(sin(8 * turn))
        meadow = 162 + 13 * sin(2 * turn) + 7 * sin(5 * turn + 1)
        if y > woods:
            return 0x72C498 if y < woods + 3 else 0x5AB08C
        if y > meadow:
            return 0xB4E8B4 if y < meadow + 3 else 0x94D8AC

    return Picture(480, 240).paint(color_at)


assets = Path(__file__).parent.parent / "assets"
tiles().save(assets / "tiles.png")
sky().save(assets / "sky.png")
hills().save(assets / "hills.png")
