"""Draws what lies about the dungeon, and the title. Run it with `python3 things.py`."""
from math import cos, hypot, sin, tau

from palette import ASSETS, COLORS, INK
from picture import Picture, sheet

# The game tints keys and doors, so they are drawn in greys.
GREYS = {"w": 0xFFFFFF, "S": 0xD8D8D8, "s": 0x989898, "z": 0x606060, "k": INK}
KEY = """.wwwS........ wS..SS....... wS..SSwwwwwwS wS..SsssSSsSs .SSSs...SS.Ss ........ss.ss"""
LOCK = ".wwwwwS. wwSSSSSs wSSkkSSs wSSkkSSs wSSSkSSs SSSSkSss .ssssss."
HEART = """.RRR...RRR. RpwRR.RRRRr RppRRRRRRRr RRRRRRRRRRr .RRRRRRRRr.
           ..RRRRRRr.. ...RRRRr... ....RRr.... .....r....."""
COINS = [".YYYY. YwYYYy YwYyYy YYYyYy YYYyYy YYYYyy .yyyy.",
         "..YY.. .YwYy. .YwYy. .YYYy. .YYYy. .YYyy. ..yy..",
         "..wY.. ..wY.. ..wY.. ..Yy.. ..Yy.. ..Yy.. ..yy..",
         "..YY.. .yYwY. .yYwY. .yYYY. .yYYY. .yyYY. ..yy.."]
CROWN = """w.....ww.....w Y.....YY.....Y YY...YYYy...Yy YYY.YYYYyy.Yyy YwYYYYRRYYYYyy
           YwYBYYRrYYByyy YYYYYYYYYYYyyy .yyyyyyyyyyyy. .NwNNkNNkNNNn. .nnnnnnnnnnnn."""
CHEST_BASE = "yyyyyYYYYyyyyy YEEEEYkkYEEEEy YeeeeYYkyeeeey YEEEEEyyEEEEEy Yeeeeeeeeeeeey yyyyyyyyyyyyyy"
CHEST_SHUT = ".YEEEEEEEEEEy. YwEEEEEEEEEEYy YYeeeeeeeeeeYy YYEEEEEEEEEEYy YyddddddddddYy "
CHEST_OPEN = """.YYYYYYYYYYYy. Yeeeeeeeeeeeey Yddddddddddddy Yddddddddddddy .yyyyyyyyyyyy.
                Ykkkkkkkkkkkky YkkkkkkkkYkkky """
POT = """..EEEEEEEe.. ..EdkkkkdEe. ...EEEEEe... ...deeeed... ..EFEEEEee.. .EFEEEEEEee.
         .EEEEEEEEee. .NnNeNneNnd. .EEEEEEEeed. ..eEEEeeed.. ...eeeddd..."""
SCONCE = "sSSssz .zszz. ..Ee.. ..ed.. ..zz.."
BRAZIER = "SSsOYYOOsszz .sSsssssszz. ..zsssszzz.. ....szz..... ...ssszzz... ..sz....zz.."


def thing(rows, colors=COLORS, bottom=None):
    """It is in the middle of its frame, unless it stands on the row `bottom`."""
    lines = rows.split()
    top = (16 - len(lines)) // 2 if bottom is None else bottom + 1 - len(lines)
    return Picture().type(rows, colors, (16 - len(lines[0])) // 2, top).outline(INK)


def flame(step, base, width):
    def color_at(x, y):
        up = (base - y) / (7.5 + sin(tau * step / 4 + 1))
        if not 0 <= up < 1:
            return None
        middle = 7.5 + 1.3 * up * sin(5 * up - tau * step / 4)
        heat = (1 - up) * min(1, 0.7 + 2 * up) - abs(x - middle) / width / 1.2
        return None if heat < 0 else COLORS["R" if heat < 0.12 else "O" if heat < 0.3 else
                                            "Y" if heat < 0.55 else "w"]

    return Picture().paint(color_at)


def bolt(step):
    def color_at(x, y):
        reach = hypot(x - 7.5, y - 7.5) + 0.5 * sin(x * 2 + step * 3) * cos(y * 2 + step)
        return None if reach > 4.2 else COLORS["w" if reach < 1.9 else "G" if reach < 3.2 else "g"]

    return Picture().paint(color_at)


def spikes(height):
    frame = Picture().paint(lambda x, y: None if {x, y} & {0, 15} else
                            0x6C6884 if 1 in (x, y) else 0x302A44 if 14 in (x, y) else 0x4C4864)
    for left, base in (3, 6), (9, 6), (3, 12), (9, 12):
        frame.type("kkkk .kk.", COLORS, left, base - 1)
        point = ".w.. .ws. .Ss. wSsz SSsz".split()[:height]
        frame.type(" ".join(point), COLORS, left, base - height + (height > 0))
    return frame


def door(sunk, sideways):
    """Bars with a lock, which have gone `sunk` pixels into the floor."""
    frame = Picture()
    feet = [(7, y) for y in (7, 11, 15)] if sideways else [(x, 15) for x in (1, 5, 9, 13)]
    if not sideways and sunk < 12:
        for y in 3 + sunk, 11 + sunk:
            frame.type("S" * 16 + " " + "z" * 16, GREYS, 0, y)
    for x, foot in feet:
        height = max(0, (8 if sideways else 14) - sunk)
        bar = "wSSs " + "Sssz " * height if sideways else "ww " + "Ss " * height
        frame.paste(Picture().type(bar, GREYS, x - sideways, foot - height).outline(INK))
    if sunk == 0:
        frame.paste(Picture().type(LOCK, GREYS, 4, 5).outline(INK))
    return frame


LETTERS = {
    "D": "#####. .##.## .##.## .##.## .##.## .##.## #####.",
    "U": "##..## ##..## ##..## ##..## ##..## ##..## .####.",
    "N": "##..## ###.## ###### ##.### ##..## ##..## ##..##",
    "G": ".##### ##...# ##.... ##.### ##..## ##..## .#####",
    "E": "###### .##..# .##... .####. .##... .##..# ######",
    "O": ".####. ##..## ##..## ##..## ##..## ##..## .####.",
}


def title():
    """Each dot of a letter is two pixels wide and high, and the letters are shaded like gold."""
    shape = Picture(102, 22)
    for place, letter in enumerate("DUNGEON"):
        rows = ["".join(2 * dot for dot in row) for row in LETTERS[letter].split() for _ in "12"]
        shape.type(" ".join(rows), {"#": 1}, 3 + 14 * place, 3)

    def color_at(x, y):
        if (x, y) in shape.pixels:
            lit = (x, y - 1) not in shape.pixels
            return 0xFFF8D0 if lit else COLORS["Y" if y + (x + y) % 2 < 11 else "y"]
        if {(x, y - 1), (x, y - 2)} & shape.pixels.keys():
            return COLORS["r"]

    return Picture(102, 22).paint(color_at).outline(INK)


def save(name, frames):
    sheet(frames).save(ASSETS / f"{name}.png")


save("key", [thing(KEY, GREYS)])
save("door", [door(sunk, sideways) for sideways in (0, 1) for sunk in (0, 4, 8, 14)])
save("heart", [thing(HEART)])
save("noheart", [thing(HEART, dict.fromkeys("Rrpw", 0x443858))])
save("gold", [thing(rows) for rows in COINS])
save("crown", [thing(CROWN)])
save("chest", [thing(lid + CHEST_BASE, bottom=14) for lid in (CHEST_SHUT, CHEST_OPEN)])
save("pot", [thing(POT, bottom=13)])
save("spikes", [spikes(height) for height in (0, 1, 5)])
save("bolt", [bolt(step) for step in range(3)])
save("torch", [thing(holder, bottom=14).paste(flame(step, base, width))
               for holder, base, width in [(SCONCE, 9, 2.8), (BRAZIER, 8, 4)] for step in range(4)])
save("icon", [Picture(64, 64).paint(lambda x, y: thing(CROWN).pixels.get((x // 4, y // 4)))])
save("title", [title()])
