"""A small pixel canvas, which saves itself as a PNG with a palette."""

import struct
import zlib

CLEAR = (0, 0, 0, 0)
INK = "#17101f"  # The outline of every figure.


def rgba(color, alpha=255):
    """Turns "#rrggbb" into four numbers. Four numbers are returned as they are."""
    return (*bytes.fromhex(color[1:]), alpha) if isinstance(color, str) else color


def mix(first, second, fraction):
    return tuple(round(a + (b - a) * fraction) for a, b in zip(rgba(first), rgba(second)))


def dither(x, y):
    """The threshold, from 0 to 1, of a 4 by 4 Bayer pattern."""
    return ((0, 8, 2, 10), (12, 4, 14, 6), (3, 11, 1, 9), (15, 7, 13, 5))[y % 4][x % 4] / 16


class Picture:
    """Pixels are counted from the top left. With `wraps`, the left edge joins the right."""

    def __init__(self, width, height, wraps=False):
        self.width, self.height, self.wraps = width, height, wraps
        self.pixels = [CLEAR] * (width * height)

    @staticmethod
    def typed(text, colors):
        """Each word of the text is a row, and each letter a key of `colors`. A dot is clear."""
        rows = text.split()
        picture = Picture(max(map(len, rows)), len(rows))
        for y, row in enumerate(rows):
            for x, letter in enumerate(row):
                if letter != ".":
                    picture.put(x, y, colors[letter])
        return picture

    def places(self):
        return ((x, y) for y in range(self.height) for x in range(self.width))

    def get(self, x, y):
        inside = 0 <= x < self.width and 0 <= y < self.height
        return self.pixels[y * self.width + x] if inside else CLEAR

    def put(self, x, y, color):
        """A translucent colour is blended with what is there."""
        x, y, color = round(x), round(y), rgba(color)
        x = x % self.width if self.wraps else x
        if not (color[3] and 0 <= x < self.width and 0 <= y < self.height):
            return
        below = self.get(x, y)
        if color[3] < 255 and below[3]:
            color = mix(below, (*color[:3], 255), color[3] / 255)
        self.pixels[y * self.width + x] = color

    def box(self, left, top, width, height, color):
        for y in range(top, top + height):
            for x in range(left, left + width):
                self.put(x, y, color)
        return self

    def paste(self, other, left=0, top=0):
        for x, y in other.places():
            self.put(left + x, top + y, other.get(x, y))
        return self

    def halo(self, middle_x, middle_y, radius, color, alpha):
        """A glow in four rings. Draw it before the thing that shines."""
        for y in range(int(middle_y - radius), int(middle_y + radius) + 1):
            for x in range(int(middle_x - radius), int(middle_x + radius) + 1):
                ring = int(4 * abs(complex(x + 0.5 - middle_x, y + 0.5 - middle_y)) / radius)
                if ring < 4:
                    self.put(x, y, rgba(color, round(alpha * (1, 0.62, 0.34, 0.14)[ring])))
        return self

    def cut(self, left, top, width, height):
        part = Picture(width, height)
        part.pixels = [self.get(left + x, top + y) for x, y in part.places()]
        return part

    def mirrored(self):
        twin = Picture(self.width, self.height)
        twin.pixels = [self.get(self.width - 1 - x, y) for x, y in self.places()]
        return twin

    def outlined(self, color=INK):
        """A copy with a line round whatever is opaque."""
        twin = self.cut(0, 0, self.width, self.height)
        for x, y in self.places():
            around = (self.get(x + dx, y + dy) for dx, dy in ((1, 0), (-1, 0), (0, 1), (0, -1)))
            if self.get(x, y)[3] < 255 and any(pixel[3] == 255 for pixel in around):
                twin.put(x, y, color)
        return twin

    def save(self, path):
        colors = sorted(set(self.pixels))
        index = {color: number for number, color in enumerate(colors)}
        indexed = len(colors) <= 256
        rows = bytearray()
        for y in range(self.height):
            row = self.pixels[y * self.width:(y + 1) * self.width]
            rows += bytes([0, *(map(index.get, row) if indexed else sum(row, ()))])
        kind = 3 if indexed else 6
        chunks = [(b"IHDR", struct.pack(">IIBBBBB", self.width, self.height, 8, kind, 0, 0, 0))]
        if indexed:
            chunks.append((b"PLTE", bytes(part for color in colors for part in color[:3])))
            chunks.append((b"tRNS", bytes(color[3] for color in colors)))
        chunks += [(b"IDAT", zlib.compress(rows, 9)), (b"IEND", b"")]
        path.write_bytes(b"\x89PNG\r\n\x1a\n" + b"".join(
            struct.pack(">I", len(data)) + name + data + struct.pack(">I", zlib.crc32(name + data))
            for name, data in chunks))


def sheet_of(frames, columns):
    """Lays frames of one size out in a grid."""
    width, height = frames[0].width, frames[0].height
    sheet = Picture(width * columns, height * -(-len(frames) // columns))
    for number, frame in enumerate(frames):
        sheet.paste(frame, number % columns * width, number // columns * height)
    return sheet
