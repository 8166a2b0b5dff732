"""Draws the knight, his sword and the monsters. Run it with `python3 figures.py`."""
from math import atan2, cos, hypot, sin

from palette import ASSETS, COLORS, INK
from picture import Picture, sheet

KNIGHT_FRONT = """
    .....RR.....
    ....RRRr....
    ...SwSRSs...
    ..SwSSSSss..
    ..SSSSSSss..
    ..sffffffz..
    ..sFkFFkFz..
    ..sFkFFkFz..
    .SSzFFFFzSs.
    .SsBBYYBbsz.
    .F.BBYYbb.f.
    ...ddyydd...
"""
KNIGHT_BACK = """
    .....RR.....
    ....RRRr....
    ...SwRrSs...
    ..SwSRrSss..
    ..SSSrSSss..
    ..SSSSSSss..
    ..sSSSSssz..
    ..zssssszz..
    .SSRRRRRrSs.
    .SRRRRRRrrz.
    .FRRrRRrrrf.
    ..rRrrRrrr..
"""
KNIGHT_SIDE = """
    ..RRRR......
    .RRrRRR.....
    .Rr.SwSSs...
    .r.SwSSSSs..
    ...SSSSSSSs.
    ...SSsffff..
    ...SSsFFkF..
    ...sSsFFkFF.
    ..RzsszFFf..
    .RRrSSBBY...
    .RrrsFBBY...
    rrr.ddddy...
"""
FRONT_LEGS = ["...ss..ss... ...zz..zz...", "...ss..zz... ...zz.......",
              "...ss..ss... ...zz..zz...", "...zz..ss... .......zz..."]
SIDE_LEGS = ["....ss.s.... ....zzzzz...", "...ss..ss... ..zz....zz..",
             ".....ss..... .....zzz....", "...zss.sszz. ...z........"]
SKELETON = """
    ...NNNNNN...
    ..NwNNNNNn..
    ..NNNNNNNn..
    ..NNkkNkkn..
    ..nNkeNken..
    ...nNNkNN...
    ....NnNnN...
    ..NNknnkkN..
    .N.kNNNNk.N.
    .N.kknnkk.N.
    ....NNNN....
    ....n..n....
"""
SKELETON_LEGS = ["....N..N.... ....NN.NN...", "...N....N... ...NN...NN..",
                 ".....NN..... .....NNN....", "...NN..NNN.. ...N........"]
WARLOCK = """
    ...VV.......
    ....VVv.....
    ...VVVVv....
    ..VVVVVVv...
    ..VVkkkkv...
    ..VkkGkGk...
    ..VvkkkkV...
    .VVVvkkVVv..
    .VVVVYYVVVn.
    .vVvVVyVvv..
    .vVvVVyVv...
    .uvVVVyVv...
"""
HEMS = [".uvvvvyvvu.. .uu.uuu.uu..", "uuvvvvyvvu.. u.uuu.uuu..."]
BAT = ".V..V. .VVVV. VVVVVv VYVVYv vVVVVv .wvvw. ..vv.."
WINGS = [("V.... VV... vVVV. vvvVV .vuvv ...uv", 2), (".VVV. VVvVV vvuvv v.u.v", 6),
         ("...VV .VVvv VVvuv Vvu.. Vu... v....", 7)]


def walker(body, legs, step, colors=COLORS):
    """The body dips by a pixel in every second step."""
    frame = Picture().type(legs[step], colors, 2, 13).type(body, colors, 2, 1 + step % 2)
    return frame


def on_shadow(figure):
    shadow = Picture().paint(
        lambda x, y: 0x322A40 if hypot((x - 7.5) / 6, (y - 14.4) / 1.7) < 1 else None)
    return shadow.paste(figure.outline(INK))


def bat(wing, top):
    mirrored = " ".join(row[::-1] for row in wing.split())
    frame = Picture().type(wing, COLORS, 1, top).type(mirrored, COLORS, 10, top)
    return frame.type(BAT, COLORS, 5, 4).outline(INK)


def warlock(step, casting):
    orb = ".w. wGw .w." if casting and step else ".G. GwG .G." if casting else "... .G. .g."
    frame = Picture().type(HEMS[step], COLORS, 1, 13).type(WARLOCK, COLORS, 1, 1 + step)
    frame.type("e " * 10, COLORS, 12, 5 - casting).type(orb, COLORS, 11, 2 - casting)
    return on_shadow(frame)


def swing(angle, trail, with_blade=True):
    """The knight is in the middle and faces right. The blade sweeps clockwise, to `angle`."""
    def trail_at(x, y):
        behind, reach = angle - atan2(y - 23.5, x - 23.5), hypot(x - 23.5, y - 23.5)
        thickness = (10 if with_blade else 4) * (1 - behind / trail)
        if 0 < behind < trail and 23 - thickness < reach < 23:
            return 0xFFFFFF if reach > 23 - thickness / 2 else 0x9CD0FF

    def blade_at(x, y):
        along = (x - 23.5) * cos(angle) + (y - 23.5) * sin(angle)
        across = (y - 23.5) * cos(angle) - (x - 23.5) * sin(angle)
        if 10 <= along < 22 and abs(across) < min(1.5, (22.5 - along) / 2):
            return COLORS["w" if across > 0 else "s"]
        if 8 <= along < 10 and abs(across) < 3.2:
            return COLORS["Y"]
        if 5 <= along < 8 and abs(across) < 1:
            return COLORS["e"]

    frame = Picture(48, 48).paint(trail_at)
    return frame.paste(Picture(48, 48).paint(blade_at).outline(INK)) if with_blade else frame


views = [(KNIGHT_FRONT, FRONT_LEGS), (KNIGHT_SIDE, SIDE_LEGS), (KNIGHT_BACK, FRONT_LEGS)]
sheet([on_shadow(walker(body, legs, step)) for body, legs in views for step in range(4)],
      columns=4).save(ASSETS / "knight.png")
sheet([swing(-0.8, 0.6), swing(0.2, 1.6), swing(1.15, 2.4), swing(1.3, 1.8, False)]).save(
    ASSETS / "sword.png")

asleep, awake = {**COLORS, "e": INK}, {**COLORS, "e": COLORS["R"]}
sheet([on_shadow(walker(SKELETON, SKELETON_LEGS, 0, asleep))]
      + [on_shadow(walker(SKELETON, SKELETON_LEGS, step, awake)) for step in range(4)]).save(
    ASSETS / "skeleton.png")
roosting = Picture().type(".V..V. .VVVV. VVVVVv VkVVkv uVVVVu vuvvuv vvuuvv .vuuv.", COLORS, 5, 6)
sheet([on_shadow(roosting)] + [bat(*wing) for wing in WINGS]).save(ASSETS / "bat.png")
sheet([warlock(step, casting) for casting in (0, 1) for step in (0, 1)]).save(ASSETS / "warlock.png")
