"""The two miners. A frame is put together from a head, a coat, a scarf, a hand and a pair of legs."""

import json

from moods import GOLD, WOOD
from picture import INK, Picture, sheet_of

SIDE = 24
SHARED = {"s": "#ffd3a8", "S": "#e89c7c", "e": INK, "r": WOOD[1], "L": "#ffffff", "l": GOLD[3],
          "i": "#7f88a8", "b": WOOD[2], "B": WOOD[1], "p": "#46508a", "P": "#2f3260"}
# The helmet (d, h, H), the coat (t, T) and the scarf (c).
OUTFITS = [dict(zip("dhHtTc", (GOLD[1], GOLD[2], GOLD[3], "#4f9be0", "#3563b0", "#f0505a"))),
           dict(zip("dhHtTc", ("#b8407a", "#f0709a", "#ffb8c8", "#f2ead8", "#b8a8a8", "#3fd0b0")))]

HELMET = "...hhHH.... ..hhHHHHh.. .dhhhHHhiLl .dhhhhhhiLL dddddddddd. "
FACES = {"open": ".rrSSSSSS.. .rrssesses. .rSssesses. ..rsSssss..",
         "shut": ".rrSSSSSS.. .rrsssssss. .rSseeseee. ..rsSssss..",
         "glad": ".rrSSSSSS.. .rrssesses. .rSsssssss. ..rsSseeS.."}
COAT = "..ccccccc bbTttttt. bBTttttt. BBTTtlTT."
SCARVES = ["... ..c .cc .c.", "cc... .cccc", "..... ccccc c....", "c... cc.. .ccc", "...c ..cc .cc."]
LEGS = {"stand": "..PP.pp... ..PP.pp... ..BBBbbb..",
        "reach": ".PPP.ppp.b BPP...ppbb BB.....bb.",
        "land": ".PPPpp.... BBP..pp... B....bbb..",
        "pass": "..PppP.... ..ppBBB... ..bbb.....",
        "reach2": ".ppp.PPP.B bpp...PPBB bb.....BB.",
        "land2": ".pppPP.... bbp..PP... b....BBB..",
        "pass2": "..pPPp.... ..PPbbb... ..BBB.....",
        "tuck": "..PP.ppp.. .BPP..bbb. .BB......."}

# Each frame: milliseconds, face, legs, scarf, the hand's place, and how far the body sinks.
CLIPS = {
    "idle": [(500, "open", "stand", 0, (10, 15), 0), (400, "open", "stand", 0, (10, 15), 1),
             (500, "open", "stand", 0, (10, 15), 0), (280, "open", "stand", 0, (10, 15), 1),
             (120, "shut", "stand", 0, (10, 15), 1)],
    "run": [(70, "open", "reach", 1, (8, 14), -1), (70, "open", "land", 2, (9, 15), 0),
            (70, "open", "pass", 1, (11, 15), 0), (70, "open", "reach2", 2, (15, 14), -1),
            (70, "open", "land2", 1, (14, 15), 0), (70, "open", "pass2", 2, (11, 15), 0)],
    "jump": [(100, "open", "tuck", 4, (16, 12), -1)],
    "fall": [(90, "open", "reach", 3, (7, 12), 0), (90, "open", "reach", 1, (7, 11), 0)],
    "hurt": [(100, "shut", "reach2", 3, (16, 11), 0)],
    "cheer": [(200, "glad", "stand", 0, (16, 13), 1), (200, "glad", "tuck", 4, (17, 10), -1)],
}


def frame_of(colors, face, legs, scarf, hand, sink):
    """The feet are 8 pixels below the middle, where the bottom of the hero's box is."""
    frame, tail = Picture(SIDE, SIDE), Picture.typed(SCARVES[scarf], colors)
    frame.paste(Picture.typed(LEGS[legs], colors), 7, 16 + min(sink, 0))
    frame.paste(Picture.typed(COAT, colors), 7, 12 + sink)
    frame.paste(tail, 8 - tail.width, 10 + sink + (scarf in (0, 4)))
    frame.paste(Picture.typed(HELMET + FACES[face], colors), 6, 3 + sink)
    frame.paste(Picture.typed("ss SS", colors), hand[0], hand[1] + sink - 1)
    return frame.outlined()


def save_sheet(path, clips):
    """Writes a PNG, and a .json as Aseprite exports it. `clips` maps a name to a list of
    (milliseconds, picture)."""
    frames, tags = [], []
    for name, clip in clips.items():
        tags.append({"name": name, "from": len(frames), "to": len(frames) + len(clip) - 1,
                     "direction": "forward"})
        frames += clip
    sheet = sheet_of([picture for _, picture in frames], len(frames))
    sheet.save(path.with_suffix(".png"))
    size = {"w": frames[0][1].width, "h": sheet.height}
    entries = [{"filename": f"{path.name} {number}", "duration": duration,
                "frame": {"x": number * size["w"], "y": 0, **size}, "rotated": False,
                "trimmed": False, "spriteSourceSize": {"x": 0, "y": 0, **size}, "sourceSize": size}
               for number, (duration, _) in enumerate(frames)]
    meta = {"image": path.name + ".png", "format": "RGBA8888",
            "size": {"w": sheet.width, "h": sheet.height}, "scale": "1", "frameTags": tags}
    lines = ",\n".join("  " + json.dumps(entry) for entry in entries)
    path.with_suffix(".json").write_text(f'{{"frames": [\n{lines}\n],\n"meta": {json.dumps(meta)}}}\n')


def hero(player):
    colors = SHARED | OUTFITS[player]
    return {name: [(pose[0], frame_of(colors, *pose[1:])) for pose in clip]
            for name, clip in CLIPS.items()}
