"""Vectors, and a mesh that is built up from simple solids. Up is +y, and a figure faces +z."""
import math


class V(tuple):
    """A point or a direction."""

    def __new__(cls, x, y, z):
        return super().__new__(cls, (x, y, z))

    def __add__(self, other):
        return V(*(a + b for a, b in zip(self, other)))

    def __sub__(self, other):
        return V(*(a - b for a, b in zip(self, other)))

    def __mul__(self, factor):
        return V(*(a * factor for a in self))

    def dot(self, other):
        return sum(a * b for a, b in zip(self, other))

    def cross(self, other):
        (a, b, c), (d, e, f) = self, other
        return V(b * f - c * e, c * d - a * f, a * e - b * d)

    def length(self):
        return math.sqrt(self.dot(self))

    def unit(self):
        return self * (1 / (self.length() or 1))


def clamp(value, low=0.0, high=1.0):
    return max(low, min(high, value))


def mix(first, second, fraction):
    """A blend of two colours, each a number such as 0xFF8800."""
    fraction = clamp(fraction)
    return sum(round((first >> shift & 255) * (1 - fraction) + (second >> shift & 255) * fraction) << shift
               for shift in (0, 8, 16))


class Mesh:
    """Each vertex is (position, normal, colour, weights). A smooth mesh keeps its normals."""

    def __init__(self, smooth=False, glow=None):
        self.smooth, self.glow = smooth, glow
        self.vertices = []
        self.weigh = lambda position: None  # in a skin, it gives {joint: weight}

    def triangle(self, corners, color, normals=(None, None, None)):
        """The corners go counter-clockwise. `color` is one colour, or a function of the place."""
        if (V(*corners[1]) - corners[0]).cross(V(*corners[2]) - corners[0]).length() < 1e-9:
            return
        for corner, normal in zip(corners, normals):
            paint = color(corner) if callable(color) else color
            self.vertices.append((V(*corner), normal if self.smooth else None, paint, self.weigh(corner)))

    def rings(self, rings, color):
        """Joins each ring of (position, normal) to the next."""
        for lower, upper in zip(rings, rings[1:]):
            for index in range(len(lower)):
                a, b, c, d = lower[index - 1], lower[index], upper[index], upper[index - 1]
                for three in ((a, b, c), (a, c, d)):
                    self.triangle([each[0] for each in three], color, [each[1] for each in three])

    def ball(self, center, radii, color, sides=10):
        radii = radii if isinstance(radii, tuple) else (radii,) * 3
        rings = []
        for row in range(sides // 2 + 2):
            pitch = math.pi * (row / (sides // 2 + 1) - 0.5)
            ways = [V(math.cos(pitch) * math.sin(turn), math.sin(pitch), math.cos(pitch) * math.cos(turn))
                    for turn in (math.tau * side / sides for side in range(sides))]
            rings.append([(V(*center) + [w * r for w, r in zip(way, radii)],
                           V(*(w / r for w, r in zip(way, radii))).unit()) for way in ways])
        self.rings(rings, color)

    def tube(self, points, radii, color, sides=8, turn=0.0):
        """A closed tube through the points, with a radius at each."""
        points = [V(*point) for point in points]
        along = (points[-1] - points[0]).unit()
        across = along.cross(V(0, 0, 1) if abs(along[2]) < 0.9 else V(1, 0, 0)).unit()
        ways = [across * math.cos(angle) + along.cross(across) * math.sin(angle)
                for angle in (turn + math.tau * side / sides for side in range(sides))]
        rings = [[(point + way * radius, way) for way in ways] for point, radius in zip(points, radii)]
        self.rings(rings, color)
        self.rings([[(points[0], along * -1)] * sides, [(p, along * -1) for p, _ in rings[0]]], color)
        self.rings([[(p, along) for p, _ in rings[-1]], [(points[-1], along)] * sides], color)

    def block(self, low, high, color):
        (a, b, c), (d, e, f) = low, high
        ring = lambda y: [(V(x, y, z), None) for x, z in ((a, c), (a, f), (d, f), (d, c))]
        middle = lambda y: [(V((a + d) / 2, y, (c + f) / 2), None)] * 4
        self.rings([middle(b), ring(b), ring(e), middle(e)], color)
