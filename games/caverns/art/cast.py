"""The enemies, and the things that a hero can touch. Each function gives the clips of one sheet.
Each sheet has a clip "idle". A figure faces right,
and the middle of its frame is the middle of its body."""

import math

from moods import GOLD, IRON, WOOD, ramp
from picture import INK, Picture

WHITE = {"w": "#ffffff", "e": INK}


def figure(text, colors, width=16, height=16, bottom=1):
    """Typed art with an outline, centred in a frame, and `bottom` pixels above its lower edge."""
    art = Picture.typed(text, WHITE | colors)
    frame = Picture(width, height)
    return frame.paste(art, (width - art.width) // 2, height - bottom - art.height).outlined()


def shades(colors, letters="01234"):
    return dict(zip(letters, colors))


def beetle():
    colors = shades(ramp("7a2440 c23f48 f2704f ffb582")) | shades(ramp("5a4668 9a82a8"), "ab")
    body = """...22222......b .223332221...b. .233220221..b.. 223222002211bb. 220022222211bwwb
              220022220211bweb 112222200111abbb .111111111100aa. """
    legs = ("..a...a...a..... .a...a...a......", "..a...a...a..... ..a...a...a.....",
            "..a...a...a..... ...a...a...a....", "..a...a...a..... ..a...a...a.....")
    flat = "...22333221..... .22002222001bebb 11122220011abbea"
    return {"idle": [(110, figure(body + pair, colors, 20, 16, 3)) for pair in legs],
            "flat": [(400, figure(flat, colors, 20, 16, 3))]}


def hedgehog():
    colors = shades(ramp("1c3550 25607a 3f9aa8 d8f5f0")) | shades(ramp("ffd3a8 e89c7c"), "sS")
    body = """....w..w........ .w..3..3..w..... ..3.23.23.3..... ..2312312321.w.. w3121221221133..
              ..21221221sss... .w3121121sswes.. ...1211211sseesse w331101101Sssss. ...0000000SSS... """
    legs = ("....S....S......", ".....S..S.......", "....S....S......", "...S......S.....")
    return {"idle": [(130, figure(body + pair, colors, 20, 16, 3)) for pair in legs]}


def bat():
    colors = shades(ramp("2c2a42 565c88 8f9cc8 dce4ff")) | {"y": GOLD[2]}
    halves = ("3.......... 23......... 223.....3.. 1223....23. 11223...222 .111223.2y2 .1.11122222"
              " .....1.12w1 ........111 .........0. ........... ...........",
              "........... ........... ........3.. ........23. ...333..222 .33222332y2 32211122222"
              " 21.11.112w1 1.......111 .........0. ........... ...........",
              "........... ........3.. ........23. ........222 ......332y2 ....3322222 ...322112w1"
              " ..32211.111 ..2211...0. ..21.1..... ..2........ ...........")
    fly = [figure(" ".join(row + row[::-1] for row in half.split()), colors, 24, 16, 2)
           for half in halves]
    asleep = """..0..0.. ..1111.. .211112. 32111123 32211223 32211223 .322223. .2{0}22{0}2. .222222.
                .32..23. .3....3."""
    return {"fly": [(80, fly[n]) for n in (0, 1, 2, 1)],
            "idle": [(time, figure(asleep.format(eye), colors, 24, 16, 5))
                      for time, eye in ((1500, "0"), (400, "y"))]}


def coin():
    frames = []
    for half in (4.6, 3.8, 2.4, 1.1, 2.4, 3.8):
        frame = Picture(16, 16)
        for x, y in frame.places():
            u, v = (x - 7.5) / half, (y - 7.5) / 5.2
            if u * u + v * v <= 1:
                rim = u * u + v * v > 0.55
                shade = (3 if u + v < 0 else 1) if rim else 2
                slot = half > 3 and x in (7, 8) and abs(v) < 0.4
                frame.put(x, y, GOLD[(1, 4)[x - 7] if slot else shade])
        frames.append((90, frame.outlined("#5a2a1e")))
    return {"idle": frames}


def gem():
    stone = """..344332.. .34433221. 3443332211 2222211110 .32222110. ..322110.. ...3210... ....20...."""
    colors = shades(ramp("1a6a8a 20a8b8 4fe8d0 b0ffe8 ffffff"))
    return {"idle": [(170, Picture(24, 24).halo(12, 12, 11.5, colors["2"], 80 + 12 * lift).paste(
        figure(stone, colors, 24, 24, 6 + lift))) for lift in (0, 1, 2, 2, 1, 0)]}


def heart(full):
    colors = shades(ramp("a8284a f0505a ff9a90" if full else "2c2a42 3c3a56 3c3a56"))
    return figure(".11.11. 1211111 1111110 .11110. ..110.. ...0...", colors, 9, 8)


def crate():
    picture = Picture(16, 16).box(0, 0, 16, 16, INK).box(1, 1, 14, 14, WOOD[3])
    picture.box(1, 1, 14, 1, WOOD[4]).box(1, 14, 14, 1, WOOD[2]).box(3, 3, 10, 10, WOOD[1])
    for left in (4, 7, 10):
        picture.box(left, 4, 2, 9, WOOD[2])
    for step in range(9):
        picture.box(3 + step, 11 - step, 2, 2, WOOD[3]).put(3 + step, 11 - step, WOOD[4])
    for x, y in ((1, 1), (13, 1), (1, 13), (13, 13)):
        picture.box(x, y, 2, 2, IRON[2]).put(x, y, IRON[3])
    return {"idle": [(1000, picture)]}


def lift():
    """The deck is 48 by 8. A crystal keeps it in the air."""
    frames = []
    for glow in (60, 90, 120, 90):
        deck = Picture(48, 32).box(1, 13, 46, 6, WOOD[2]).box(1, 13, 46, 1, WOOD[4])
        deck.box(1, 14, 46, 2, WOOD[3]).box(1, 18, 46, 1, WOOD[1])
        for left in (1, 21, 41):
            deck.box(left, 13, 6, 6, IRON[1]).box(left, 13, 6, 1, IRON[3])
            deck.box(left, 14, 6, 2, IRON[2]).box(left + 2, 16, 2, 1, IRON[3])
        deck.paste(Picture.typed("343221 .3221. .3211. ..21..",
                                 shades(ramp("1a6a8a 20a8b8 4fe8d0 b0ffe8 ffffff"))), 21, 19)
        frames.append((150, Picture(48, 32).halo(24, 22, 10, "#4fe8d0", glow).paste(deck.outlined())))
    return {"idle": frames}


def spring():
    colors = shades(ramp("1f5a9a 2f92d8 62d0f0 c8f8ff")) | shades(ramp("c8b098 f5e8d0"), "ab")
    cap = """.....222222..... ...2233ww2221... ..2w33ww222ww1.. .2ww3222222ww11. 2222222ww2222111
             1112222ww2211110 .00111111111000. """
    stalk = "......abba...... "
    rest, low, high = (figure(cap + stalk * length, colors, 20, 32, 8) for length in (5, 1, 9))
    return {"idle": [(1000, rest)], "bounce": [(50, low), (80, high), (60, low), (60, rest)]}


def torch():
    stand = figure("33222211 .322111. ..2110.. " + "...ba... " * 9 + "..2110.. .221110.",
                   shades(IRON) | shades(WOOD[1:], "ab"), 48, 48, 8)
    flames = ("...1.... ...11... ..121... .1221.1. .123211. 1234321. 1234421. .23432..",
              ".....1.. ....1... ...121.. .1.1221. .112321. .1234321 .1244321 ..23432.",
              "........ ..1..... ....1... ...121.. ..12321. .123321. 12344321 .234432.")
    colors = shades(ramp("8a2a24 f2661f ffab33 ffe680 ffffff"))
    return {"idle": [(1000, stand)],
            "lit": [(100, Picture(48, 48).halo(24, 23, 21 + number, GOLD[2], 70).paste(stand).paste(
                Picture.typed(flame, colors), 20, 18)) for number, flame in enumerate(flames)]}


def sign():
    board = """4444444444443 3333333333332 3311131113332 3333333333332 3311311111332 3333333333332
               2222222222221 .....10...... .....21...... .....21...... .....21......"""
    return {"idle": [(1000, figure(board, shades(WOOD), bottom=0))]}


def door():
    """A stone arch, full of daylight."""
    frames, light = [], ramp("f0a040 ffd45e fff0b0 fffef0")
    stone = ramp("4d4562 7a7090 a8a0b4 d8d2dc")
    for step in range(4):
        arch = Picture(48, 48)
        for x, y in arch.places():
            dx, dy = x - 23.5, min(0, y - 25)
            radius = math.hypot(dx, dy)
            along = y + 2 if y > 25 else round(14 * math.atan2(-dy, abs(dx))) + 3
            if radius < 10.5:
                ripple = 0.8 * math.sin(y / 3 + step * math.pi / 2)
                arch.put(x, y, light[max(0, min(3, int((12 - radius + ripple) / 2.4)))])
            elif radius < 16.5:
                shade = 0 if along % 7 == 0 else 3 if radius < 11.6 else 1 + (radius < 15)
                arch.put(x, y, stone[shade])
        frames.append((140, Picture(48, 48).halo(24, 27, 24, GOLD[3], 110).paste(arch.outlined())))
    return {"idle": frames}


def logo():
    letters = (".#### ##### ##... ##... ##... ##### .####", ".###. ##### ##.## ##.## ##### ##.## ##.##",
               "##.## ##.## ##.## ##.## ##### .###. ..#..", "##### ##### ##... ####. ##... ##### #####",
               "####. ##### ##.## ####. ##### ##.## ##.##", "##..## ###.## ###### ###### ##.### ##..## ##..##",
               ".#### ##### ##... .###. ...## ##### ####.")
    shape, left = Picture(156, 38), 5
    for letter in letters:
        for row, marks in enumerate(letter.split()):
            for column, mark in enumerate(marks):
                if mark == "#":
                    shape.box(left + round(3.5 * column), 3 + 4 * row, 4, 4, INK)
        left += round(3.5 * len(marks)) + 3
    picture = Picture(shape.width, shape.height)
    for x, y in shape.places():
        if shape.get(x, y)[3]:
            shade = 3 if y < 13 + x % 2 else 2 if y < 23 + x % 2 else 1
            picture.put(x, y, GOLD[shade if shape.get(x, y - 1)[3] else 4])
        elif shape.get(x, y - 1)[3] or shape.get(x, y - 2)[3]:
            picture.put(x, y, GOLD[0])
    return picture.outlined().outlined()
