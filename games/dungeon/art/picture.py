"""A small picture that can be drawn on, and saved as a PNG file."""
import struct
import zlib


class Picture:
    """A colour is a number such as 0xFF8800. A pixel that was never set is transparent."""

    def __init__(self, width=16, height=16):
        self.width, self.height = width, height
        self.pixels = {}

    def dot(self, x, y, color):
        if color is not None and 0 <= x < self.width and 0 <= y < self.height:
            self.pixels[x, y] = color

    def paint(self, color_at):
        """Asks color_at(x, y) for each pixel. An answer of None leaves that pixel alone."""
        for y in range(self.height):
            for x in range(self.width):
                self.dot(x, y, color_at(x, y))
        return self

    def type(self, rows, palette, left=0, top=0):
        """Draws rows of letters, one to a pixel. A full stop is transparent."""
        for y, row in enumerate(rows.split()):
            for x, letter in enumerate(row):
                if letter != ".":
                    self.dot(left + x, top + y, palette[letter])
        return self

    def paste(self, other, left=0, top=0):
        for (x, y), color in other.pixels.items():
            self.dot(left + x, top + y, color)
        return self

    def outline(self, color):
        for x, y in list(self.pixels):
            for beside in (x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1):
                if beside not in self.pixels:
                    self.dot(*beside, color)
        return self

    def save(self, path):
        def chunk(body):
            return struct.pack(">I", len(body) - 4) + body + struct.pack(">I", zlib.crc32(body))

        rows = bytearray()
        for y in range(self.height):
            rows.append(0)  # Each row starts with its PNG filter, and 0 means none.
            for x in range(self.width):
                color = self.pixels.get((x, y))
                rows += struct.pack(">I", 0 if color is None else color << 8 | 0xFF)
        header = struct.pack(">IIBBBBB", self.width, self.height, 8, 6, 0, 0, 0)
        path.write_bytes(b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR" + header)
                         + chunk(b"IDAT" + zlib.compress(rows, 9)) + chunk(b"IEND"))


def sheet(frames, columns=None):
    """Lays frames of one size side by side. They make one row, unless columns is given."""
    columns = columns or len(frames)
    width, height = frames[0].width, frames[0].height
    whole = Picture(columns * width, -(-len(frames) // columns) * height)
    for index, frame in enumerate(frames):
        whole.paste(frame, index % columns * width, index // columns * height)
    return whole
