"""Draws the two fencers' sheets and the rampart. Run it with `python3 -B fencers.py`."""
import math
import sys
from pathlib import Path

HERE = Path(__file__).resolve().parent
sys.path.append(str(HERE.parents[2] / "platformer" / "art"))
from picture import Picture, sheet

WIDTH, HEIGHT = 48, 40
INK = 0x1A1430
STEEL = {"W": 0xF4F8FF, "S": 0xB8C4DE, "s": 0x7C88B0, "k": INK, "Y": 0xFFD541, "y": 0xC8862A}
BLUE = {**STEEL, "C": 0x46A8FF, "c": 0x2C62C8, "P": 0x9CF0FF, "p": 0x46C8F0, "e": INK}
RED = {**STEEL, "S": 0x8A84A8, "s": 0x585078, "W": 0xD8D4F0, "C": 0xF04A50, "c": 0xA82848,
       "P": 0xFFB060, "p": 0xF07038, "e": 0xFFE070}

PLUMES = ["...PPP.. .PPPPPP. PPpp.pP. Pp...... p.......",
          "...PPP.. PPPPPPP. Pppp.pP. p....... ........"]
HELMET = """
    ..SWWWS..
    .SSSWWWS.
    sSSSSSSSS
    sSSkkekek
    sSSSSSkSS
    ssSSSSkSS
    .ssSSSSS.
"""
TUNIC = """
    .cCCCCC.
    ccCCCYCC
    ccCCYYYC
    ccCCCYCC
    .cCCCYC.
    .yyyYYy.
    ccCCCCCC
    ccCC.cCC
"""


def stroke(frame, start, end, color, thickness=2):
    steps = max(abs(end[0] - start[0]), abs(end[1] - start[1]), 1)
    for step in range(steps + 1):
        x, y = (round(a + (b - a) * step / steps) for a, b in zip(start, end))
        for index in range(thickness ** 2):
            frame.dot(x + index % thickness, y + index // thickness, color)


def sword(colors, hand, degrees):
    """The angle is counterclockwise from straight ahead."""
    def point(along, across=0):
        cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
        return round(hand[0] + along * cos + across * sin), round(hand[1] - along * sin + across * cos)

    layer = Picture(WIDTH, HEIGHT)
    stroke(layer, point(2), point(12), STEEL["S"])
    stroke(layer, point(2), point(13), STEEL["W"], 1)
    stroke(layer, point(2, -2), point(2, 2), colors["Y"])
    stroke(layer, hand, hand, colors["W"])
    return layer


def fencer(colors, feet, hand, degrees, lean=0, crouch=0, plume=0):
    """Each foot is (pixels ahead of the centre, pixels off the floor). A hand of None has no sword."""
    frame = Picture(WIDTH, HEIGHT)
    for hip, (ahead, lift), shade in zip((21, 24), feet, "sS"):
        hip += lean // 2
        ankle = (23 + ahead, 37 - lift)
        knee = ((hip + ankle[0]) // 2 + 1, 34 + crouch // 2 - lift)
        stroke(frame, (hip, 30 + crouch), knee, colors[shade])
        stroke(frame, knee, ankle, colors[shade])
        stroke(frame, ankle, (ankle[0] + 2, ankle[1]), colors[shade])
    frame.type(TUNIC, colors, 20 + lean // 2, 24 + crouch)
    frame.type(PLUMES[plume], colors, 17 + lean, 14 + crouch)
    frame.type(HELMET, colors, 20 + lean, 17 + crouch).outline(INK)
    if hand is None:
        return frame
    arm = Picture(WIDTH, HEIGHT)
    stroke(arm, (22 + lean // 2, 25 + crouch), hand, colors["S"])
    return frame.paste(arm.paste(sword(colors, hand, degrees)).outline(INK))


def swish():
    """The crescent that the blade leaves in the air."""
    def color_at(x, y):
        outside = math.hypot(x - 25, y - 27)
        inside = math.hypot(x - 20, y - 29)
        if outside < 22 and inside > 21.5 and y < 27 and x > 24:
            return 0xFFFFFF if outside > 20 else 0xBFE8FF
        return None

    return Picture(WIDTH, HEIGHT).paint(color_at)


def lying(colors):
    """The standing figure, turned on to its back, with its sword beside it."""
    frame = Picture(WIDTH, HEIGHT)
    for (x, y), color in fencer(colors, [(-1, 0), (1, 0)], None, 0).pixels.items():
        frame.dot(y - 12, 58 - x, color)
    return frame.paste(sword(colors, (31, 36), 0).outline(INK))


def frames(colors):
    stance, lunge = [(-4, 0), (3, 0)], [(-7, 0), (7, 0)]
    strides = [[(-5, 0), (4, 0)], [(-2, 2), (1, 0)], [(3, 0), (-4, 0)], [(0, 0), (0, 2)]]
    idle = [fencer(colors, stance, (28, 27 + bob), 55, crouch=bob, plume=bob) for bob in (0, 1)]
    walk = [fencer(colors, feet, (29, 28 - step % 2), 50, 1, 1 - step % 2, step % 2)
            for step, feet in enumerate(strides)]
    strike = [fencer(colors, stance, (18, 24), 110, lean=-1),
              fencer(colors, [(-5, 0), (4, 1)], (15, 20), 135, lean=-2, crouch=1, plume=1),
              swish().paste(fencer(colors, lunge, (32, 27), 0, lean=4, crouch=2, plume=1)),
              fencer(colors, lunge, (31, 31), -30, lean=5, crouch=4)]
    hurt = [fencer(colors, [(-3, 0), (5, 3)], (28, 23), 70, lean=-5, plume=1),
            fencer(colors, [(-6, 0), (2, 0)], (26, 29), 25, lean=-3, crouch=2)]
    fall = [fencer(colors, [(0, 0), (6, 3)], (26, 21), 85, lean=-6, crouch=1, plume=1),
            fencer(colors, [(3, 0), (6, 1)], (26, 33), 15, lean=-7, crouch=6),
            lying(colors)]
    return idle + walk + strike + hurt + fall


SKY = [0x1C1848, 0x2A2060, 0x402A74, 0x643680, 0x944684, 0xC85C7C, 0xF08470, 0xFFB070]
TOWERS = [(14, 9, 30), (23, 12, 42), (35, 7, 36), (118, 8, 38), (126, 14, 47)]


def rampart_color(x, y):
    if y >= 76:  # The floor, and the face of the wall below it.
        row = (y - 79) // 6
        if y < 79:
            return [0xB890A0, 0x806888, 0x241C40][y - 76]
        is_mortar = (y - 79) % 6 == 5 or (x + 7 * row) % 14 == 0
        return 0x241C40 if is_mortar else [0x4C406C, 0x403660, 0x362E54][row]
    top = 62 if (x + 4) % 16 < 9 else 67
    if y >= top:  # The battlements.
        return 0x6C4C7C if y == top else 0x342A58 if y % 5 == 1 or (x + y // 5 * 4) % 8 == 0 else 0x3E3264
    for left, width, roof in TOWERS:
        if left <= x < left + width and y >= roof + 2 * ((x - left) // 2 % 2):
            return 0xFFD070 if x == left + width // 2 and roof + 6 <= y <= roof + 7 else 0x50306C
    if y > 55 + 3 * math.sin(x / 11) + 2 * math.sin(x / 4.7):
        return 0x7C4078
    if math.hypot(x - 84, y - 47) < 14:
        return 0xFFE0A0
    if y < 24 and (x * x * 7 + y * y * 13 + x * y) % 149 == 3:
        return 0xD8D4F0
    return SKY[min((y + (x + y) % 2) // 7, 7)]


assets = HERE.parent / "starter" / "assets"
sheet(frames(BLUE), 5).save(assets / "knight.png")
sheet(frames(RED), 5).save(assets / "rival.png")
Picture(144, 96).paint(rampart_color).save(assets / "rampart.png")
