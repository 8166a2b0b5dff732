"""Draws the hero, the coin, the slime and the flag. Run it with `python3 figures.py`."""
from pathlib import Path

from picture import Picture, sheet

INK = 0x3A2440
COLORS = {
    "O": 0xF58A3C, "o": 0xCF5B2E, "w": 0xFFF6E4, "k": INK, "p": 0xFFB8A8, "B": 0x3F8FE8,
    "b": 0x2C5FB8, "d": 0x7A3B34, "Y": 0xFFD541, "y": 0xE89A25, "V": 0xB868E8, "v": 0x8444C0,
    "L": 0xE2B4FF, "R": 0xF04A50, "r": 0xB82E48, "g": 0x9AA4B8,
}

HEAD = """
    .O.....O...
    .Op...OpO..
    .OOOOOOOO..
    OOOOOOOOOO.
    OOOkOOOkOO.
    oOOkwOOkOOk
    oowwwwwwwww
    .owwwwwwww.
"""
BODY = """
    .oOOwww.
    .oOOwwwO
    .oOOwww.
    .ooOOOo.
"""
TAIL_LOW = "..... ww... wwOO. .OOOo ..ooo"
TAIL_HIGH = "ww... wwO.. .OOO. ..OOo ....o"
STANDING = "..o..O.. ..dd.dd."
RUNNING = [".oo...Od dd......", "..o.O... ..d.dd..", ".OO..ood dd......", "...Oo... ...dd..."]


def hero(legs, tail, lift=0, nod=0):
    frame = Picture().type(tail, COLORS, 1, 8 - lift).type(legs, COLORS, 4, 13 - lift)
    frame.type(BODY, COLORS, 4, 9 - lift).type(HEAD, COLORS, 4, 1 + nod)
    return frame.type("bBBBBBBB b.......", COLORS, 4, 9 + nod - lift).outline(INK)


COIN = [
    """...YYYY... .YYwwYYYy. .YwYYYYYy. YwYYwyYYYy YwYYwyYYYy
       YYYYwyYYYy YYYYwyYYyy .YYYYYYyy. .yYYYYyyy. ...yyyy...""",
    """....YY.... ...YwYy... ..YwYYYy.. ..YwYyYy.. ..YwYyYy..
       ..YYYyYy.. ..YYYyYy.. ..YYYYyy.. ...YYyy... ....yy....""",
    "....wY.... " * 4 + "....Yy.... " * 6,
    """....YY.... ...yYwY... ..yYYYwY.. ..yYyYwY.. ..yYyYwY..
       ..yYyYYY.. ..yYyYYY.. ..yyYYYY.. ...yyYY... ....yy....""",
]
SLIME = [
    """.....VVVV..... ...VVLLVVVV... ..VLwLVVVVVV.. ..VLLVVVVVVV.. .VVVVVwkVVwkV.
       .VVVVVkkVVkkV. .VVVVVVVVVVVV. .vVVVVVVkkVVv. .vvVVVVVVVVvv. ..vvvvvvvvvv..""",
    """.............. .............. ....VVVVVV.... ..VVLLVVVVVV.. .VLwLVVVVVVVV.
       VVLLVVwkVVwkVV VVVVVVkkVVkkVV vVVVVVVVVVVVVv vvVVVVVVkkVVvv .vvvvvvvvvvvv.""",
]
BANNER = """
    RRRRR......
    RRRRRRRRR..
    RRRwRRRRRRR
    RwwwwwRRRRR
    RRwwwRRRRr.
    RRwRwRRrr..
    RRRRRrr....
    rrrrr......
"""


def flag():
    pole = Picture(16, 32).type("wg " * 25, COLORS, 2, 4).type("YY Yy", COLORS, 2, 1)
    return pole.type(BANNER, COLORS, 4, 5).type("wwgg gggg", COLORS, 1, 29).outline(INK)


assets = Path(__file__).parent.parent / "assets"
idle = [hero(STANDING, TAIL_LOW), hero(STANDING, TAIL_HIGH, nod=1)]
run = [hero(legs, [TAIL_HIGH, TAIL_LOW][step % 2], nod=step % 2)
       for step, legs in enumerate(RUNNING)]
jump = hero("..o...Od .oo..... .d......", TAIL_HIGH, lift=1)
sheet(idle + run + [jump]).save(assets / "hero.png")
sheet([Picture().type(rows, COLORS, 3, 3).outline(0x8A4A20) for rows in COIN]).save(assets / "coin.png")
sheet([Picture().type(rows, COLORS, 1, 5).outline(INK) for rows in SLIME]).save(assets / "slime.png")
flag().save(assets / "flag.png")
