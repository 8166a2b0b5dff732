"""Builds a map and its tile set in the Tiled editor's formats."""

import xml.etree.ElementTree as xml

from picture import sheet_of

TILE = 16
COLUMNS = 24  # Of a tile set's picture.


def add(parent, tag, properties=None, **attributes):
    element = xml.SubElement(parent, tag, {name: str(value) for name, value in attributes.items()})
    if properties:
        holder = xml.SubElement(element, "properties")
        for name, value in properties.items():
            kind = {bool: "bool", int: "int", float: "float", str: "string"}[type(value)]
            add(holder, "property", type=kind,
                value=str(value).lower() if kind == "bool" else value).set("name", name)
    return element


def write(root, path):
    xml.indent(root, " ")
    xml.ElementTree(root).write(path, "UTF-8", xml_declaration=True)


class TileSet:
    """It grows as tiles are asked for, and holds each only once."""

    def __init__(self, name):
        self.pictures, self.numbers = [], {}
        self.root = xml.Element("tileset", name=name, tilewidth=str(TILE), tileheight=str(TILE))
        self.image = add(self.root, "image", source=name + ".png")

    def number(self, frames, outline=None, milliseconds=120):
        """The tile's number in a map, or 0 if it is blank. `outline` is its collision shape."""
        key = (tuple(tuple(frame.pixels) for frame in frames), outline)
        if not any(pixel[3] for frame in frames for pixel in frame.pixels):
            return 0
        if len(frames) > 1 and len(set(key[0])) == 1:
            return self.number(frames[:1], outline)
        if key not in self.numbers:
            first = len(self.pictures)
            self.numbers[key] = first + 1
            distinct = dict(zip(key[0], frames))
            self.pictures += distinct.values()
            if outline:
                shape = add(add(add(self.root, "tile", id=first), "objectgroup"), "object",
                            id=1, x=0, y=0)
                add(shape, "polygon", points=" ".join(f"{x},{y}" for x, y in outline))
            elif len(frames) > 1:
                animation = add(add(self.root, "tile", id=first), "animation")
                for pixels in key[0]:
                    add(animation, "frame", tileid=first + list(distinct).index(pixels),
                        duration=milliseconds)
        return self.numbers[key]

    def save(self, folder):
        sheet = sheet_of(self.pictures, COLUMNS)
        sheet.save(folder / self.image.get("source"))
        self.image.attrib.update(width=str(sheet.width), height=str(sheet.height))
        self.root.attrib.update(columns=str(COLUMNS), tilecount=str(COLUMNS * sheet.height // TILE))
        write(self.root, folder / (self.root.get("name") + ".tsx"))


class Layer:
    def __init__(self, tiles, width, height):
        self.tiles, self.rows = tiles, [[0] * width for _ in range(height)]

    def stamp(self, frames, column, row, **details):
        """Cuts a prop into tiles, and lays them with its top left corner in a cell."""
        for y in range(frames[0].height // TILE):
            for x in range(frames[0].width // TILE):
                if 0 <= row + y < len(self.rows) and 0 <= column + x < len(self.rows[0]):
                    parts = [frame.cut(x * TILE, y * TILE, TILE, TILE) for frame in frames]
                    number = self.tiles.number(parts, **details)
                    self.rows[row + y][column + x] = number or self.rows[row + y][column + x]

    def add_to(self, root, name, properties=None):
        layer = add(root, "layer", properties, name=name, width=len(self.rows[0]),
                    height=len(self.rows))
        add(layer, "data", encoding="csv").text = ",\n".join(
            ",".join(map(str, row)) for row in self.rows)
