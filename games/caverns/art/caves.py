r"""Turns a typed plan, from the folder `plans`, into a Tiled map with its scenery.

A plan is a row of rooms, which are typed one below another with a blank line between. A line
such as "1: Jump!" gives the words of a sign, and "A: 6 0" how far a lift goes right and up.

    # rock      / \ slope; two in a row make a gentle one       - ledge    ^ spikes   ~ lava
    P start     D door      f torch     o coin      * gem       c crate    s spring
    b beetle    u hedgehog  v bat       1-9 sign    A-C lift    l lamp     | waterfall
    M giant mushrooms       X giant crystals        x crystals
"""

import random
import re
import xml.etree.ElementTree as xml

import backdrops
import props
from rock import AIR, FULL, TILE, deep_tile, rock_tile
from tiled import Layer, TileSet, add, write

# For each letter: the class, and its body's width and height in pixels.
CRITTERS = {"P": ("cCritterMiner", 12, 16), "D": ("cCritterCaveDoor", 16, 48),
            "f": ("cCritterCaveTorch", 16, 32), "o": ("cCritterCaveCoin", 16, 16),
            "*": ("cCritterCaveGem", 16, 16), "c": ("cCritterCrate", 16, 16),
            "s": ("cCritterSpring", 16, 16), "b": ("cCritterBeetle", 14, 12),
            "u": ("cCritterHedgehog", 14, 12), "v": ("cCritterCaveBat", 16, 16)}


class Plan:
    def __init__(self, text):
        self.notes = dict(re.findall(r"^(\w): (.*)$", text, re.MULTILINE))
        rooms = [block.split() for block in text.split("\n\n") if ":" not in block]
        assert all(len({len(row) for row in room}) == 1 for room in rooms), "a room is ragged"
        self.rows = ["".join(parts) for parts in zip(*rooms, strict=True)]
        self.width, self.height = len(self.rows[0]), len(self.rows)

    def cells(self):
        return ((x, y, mark) for y, row in enumerate(self.rows) for x, mark in enumerate(row))

    def at(self, x, y):
        """Beyond the edge, the plan goes on as it ends."""
        return self.rows[min(max(y, 0), self.height - 1)][min(max(x, 0), self.width - 1)]

    def run(self, x, y):
        """The first column and the length of the row of like marks that a cell is in."""
        found = next(m for m in re.finditer(r"(.)\1*", self.rows[y]) if m.start() <= x < m.end())
        return found.start(), len(found.group())

    def shape(self, x, y):
        if self.at(x, y) not in "/\\":
            return FULL if self.at(x, y) == "#" else AIR
        first, length = self.run(x, y)
        rise = [TILE * (x - first + edge) // length for edge in (0, 1)]
        return tuple(rise if self.at(x, y) == "/" else (TILE - height for height in rise))

    def open_rows(self, x, y, step):
        """The rows from this one, up or down, as far as the rock."""
        while 0 <= y < self.height and self.at(x, y) not in "#~":
            yield y
            y += step


def lay_rock(plan, mood, layer):
    dice, drawn = random.Random(1), {}
    for x, y, _ in plan.cells():
        around = tuple(plan.shape(x + dx, y + dy) for dy in (-1, 0, 1) for dx in (-1, 0, 1))
        left, right = around[4]
        if set(around) == {FULL}:
            layer.stamp([deep_tile(mood, dice.choice((0, 0, 0, 0, 1, 2, 4, 5, 7)))], x, y)
        elif around[4] != AIR:
            key = around, x % 2, y % 2
            drawn[key] = drawn.get(key) or rock_tile(mood, *key)
            corners = ((0, TILE - left), (TILE, TILE - right), (TILE, TILE), (0, TILE))
            outline = None if around[4] == FULL else tuple(dict.fromkeys(corners))
            layer.stamp([drawn[key]], x, y, outline=outline)


def lay_props(plan, mood, layers):
    for x, y, mark in plan.cells():
        if mark == "-":
            ends = plan.at(x - 1, y) in "-#", plan.at(x + 1, y) in "-#"
            layers["Ledges"].stamp(props.ledge(*ends), x, y)
            for row in () if all(ends) else plan.open_rows(x, y, 1):
                layers["Timber"].stamp(props.post(), x, row)
        elif mark == "^":
            layers["Front"].stamp(props.spikes(), x, y)
        elif mark == "~":
            is_surface = plan.at(x, y - 1) != "~"
            layers["Front"].stamp(props.lava(mood, is_surface), x, y - is_surface)
        elif mark == "|":
            for row in plan.open_rows(x, y, 1):
                lands = plan.at(x, row + 1) in "#~"
                layers["Timber"].stamp(props.waterfall(mood, lands), x, row, milliseconds=70)
        elif mark == "l":
            layers["Lamps"].stamp(props.lamp(), x - 2, y - 2)
            for row in plan.open_rows(x, y - 1, -1):
                layers["Timber"].stamp(props.chain(), x, row)
        elif mark in "MX":
            giant = props.mushrooms if mark == "M" else props.crystals
            layers["Giants"].stamp(giant(mood, 5), x - 2, y - 4)
        elif mark == "x":
            layers["Giants"].stamp(props.crystals(mood, 3), x - 1, y - 2)


def scatter_plants(plan, mood, layer):
    floor = [props.pebbles(mood, 0), props.pebbles(mood, 1), props.crystals(mood, 1)]
    roof = [props.stalactites(mood, variant) for variant in range(3)]
    if mood.name == "moss":
        floor = [props.grass(mood, variant) for variant in range(4)] + [props.mushrooms(mood, 1)]
        roof = roof[:2] + [props.vine(mood, variant) for variant in range(4)]
    dice = random.Random(2)
    for x, y, mark in plan.cells():
        if mark in ".obu" and plan.at(x, y + 1) == "#":
            if dice.random() < (0.8 if mood.name == "moss" else 0.35):
                layer.stamp(dice.choice(floor), x, y, milliseconds=220)
        elif mark == "." and plan.at(x, y - 1) == "#" and dice.random() < 0.5:
            layer.stamp(dice.choice(roof), x, y)


def place_critters(plan, group):
    def place(kind, x, y, properties=None, **size):
        return add(group, "object", properties, id=len(group) + 1, type=kind, x=x, y=y, **size)

    for column, row, mark in plan.cells():
        x, y = column * TILE, row * TILE
        if mark in CRITTERS:
            kind, width, height = CRITTERS[mark]
            place(kind, x + (TILE - width) // 2, y + TILE - height, width=width, height=height)
        elif mark.isdigit():
            place("cCritterSign", x, y, {"words": plan.notes[mark]}, width=TILE, height=TILE)
        elif mark in "ABC":
            right, up = (TILE * int(word) for word in plan.notes[mark].split())
            add(place("cCritterLift", x + 8, y + 4), "polyline", points=f"0,0 {right},{-up}")
        elif mark in "^~" and plan.at(column, row - 1) != mark:
            first, length = plan.run(column, row)
            if column == first:  # It is a little smaller than it looks, which feels fair.
                place("cCritterHazard", x + 3, y + 10, width=length * TILE - 6, height=6)


def save_cave(text, mood, folder):
    plan, tiles = Plan(text), TileSet(mood.name + "-tiles")
    names = ("Giants", "Timber", "Plants", "Ledges", "Rock", "Lamps", "Front")
    layers = {name: Layer(tiles, plan.width, plan.height) for name in names}
    lay_rock(plan, mood, layers["Rock"])
    lay_props(plan, mood, layers)
    scatter_plants(plan, mood, layers["Plants"])
    tiles.save(folder)

    root = add(xml.Element("file"), "map", version="1.8", orientation="orthogonal",
               width=plan.width, height=plan.height, tilewidth=TILE, tileheight=TILE,
               backgroundcolor=mood.rock[0], parallaxoriginy=plan.height * TILE // 2)
    add(root, "tileset", firstgid=1, source=mood.name + "-tiles.tsx")
    for draw, parallax in ((backdrops.far, 0.15), (backdrops.middle, 0.35), (backdrops.near, 0.6)):
        picture, source = draw(mood, plan.height * TILE), f"{mood.name}-{draw.__name__}.png"
        picture.save(folder / source)
        layer = add(root, "imagelayer", name=draw.__name__.title(), parallaxx=parallax,
                    parallaxy=parallax, repeatx=1)
        add(layer, "image", source=source, width=picture.width, height=picture.height)
    rules = {"Rock": {"solid": True}, "Ledges": {"oneway": True}}
    for name in names:
        if name == "Front":
            place_critters(plan, add(root, "objectgroup", name="Critters"))
        layers[name].add_to(root, name, rules.get(name))
    write(root, folder / (mood.name + ".tmx"))
