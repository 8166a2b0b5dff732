"""The island's rock and soil. It is a function that is negative inside them, made into triangles."""
import random
from itertools import product
from math import atan2, exp, hypot, sin

from shapes import V, clamp, mix

PLAIN = 1.5  # the height of the level ground, and of the cave's floor
CRAG, CRAG_TOP = V(-2, 0, 11), 8.5
# Each is a line through the rock, and its radius. The last passage is the low one.
TUNNELS = [(V(-1, 2.4, 0), V(-4, 2.4, 5), 2.1), (V(-4, 2.4, 5), V(-2, 2.4, 10), 2.0),
           (V(-2, 2.2, 11), V(-1, 2.2, 12), 3.7), (V(-2, 1.9, 12), V(-13, 1.9, 13), 1.75)]


def ease(fraction):
    fraction = clamp(fraction)
    return fraction * fraction * (3 - 2 * fraction)


def height(x, z):
    """Of the soil, with the sea at 0."""
    angle = atan2(z, x)
    inland = max(25 + 1.3 * sin(3 * angle + 1) + 0.7 * sin(5 * angle) - hypot(x, z), 6.5 - hypot(x - 41, z + 12))
    shore = 0.3 * inland if inland < 0 else PLAIN * ease(inland / 7) * 0.6 + min(inland * 0.15, 0.4 * PLAIN)
    hills = (min(4.6 * exp(-(hypot(x - 11, z + 5) / 7) ** 2), 3.8) + 2.6 * exp(-(hypot(x + 11, z + 9) / 5) ** 2)
             + 0.25 * sin(0.6 * x) * sin(0.5 * z + 1))
    return shore + hills * ease(inland / 7) * ease((hypot(x - CRAG[0], z - CRAG[2]) - 11) / 4)


def cave(point):
    """Negative in the cave's air."""
    def gap(start, end, radius):
        along = clamp((point - start).dot(end - start) / (end - start).dot(end - start))
        return (point - start - (end - start) * along).length() - radius
    return max(min(gap(*each) for each in TUNNELS), PLAIN - point[1])


def rock(point):
    x, y, z = point
    soil = y - height(x, z)
    if hypot(x - CRAG[0], z - CRAG[2]) > 13:
        return soil
    ridges = 0.35 * sin(1.3 * x + 0.8 * y) + 0.35 * sin(1.1 * z - 0.6 * y)
    crag = max(hypot(x - CRAG[0], z - CRAG[2]) - 8.6 + 0.12 * y + ridges, y - CRAG_TOP)
    return max(min(soil, crag), -cave(point))


def ground(x, z, top=12):
    """The first ground that is below the height `top`."""
    while rock(V(x, top, z)) > 0:
        top -= 0.02
    return V(x, top, z)


def color(center, normal, shade):
    x, y, z = center
    if cave(center) < 0.35 and hypot(x - CRAG[0], z - CRAG[2]) < 7.8:
        paint = 0x8C7FA8 if normal[1] > 0.7 else 0x6A6396
    elif normal[1] < 0.68:
        paint = mix(0xA08C7C, 0xC9B49C, 0.5 + 0.5 * sin(2.2 * y))
    elif y < 0.85 + 0.15 * sin(x) * sin(z):
        paint = mix(0xD9BF88, 0xF5E2AE, y / 0.4)
    else:
        paint = mix(0x5DB648, 0x9BD457, (y - 1.2) / 5 + 0.15 * sin(0.5 * x) * sin(0.4 * z))
    return mix(paint, 0x203040, 0.07 * shade)


def add_land(mesh):
    """Each unit cube that the surface crosses gets one vertex, and each edge that it crosses gets a
    quadrilateral. (This method is called surface nets.)"""
    values = {(x, y, z): rock(V(x, y + 0.2, z)) for x, y, z in product(range(-33, 54), range(-3, 11), range(-33, 34))}
    axes = [V(1, 0, 0), V(0, 1, 0), V(0, 0, 1)]
    crossings, quads = {}, []
    for corner, value in values.items():
        for axis in range(3):
            other = values.get(V(*corner) + axes[axis], value)
            if (value < 0) == (other < 0):
                continue
            u, v = axes[(axis + 1) % 3], axes[(axis + 2) % 3]
            cubes = [V(*corner) - u - v, V(*corner) - v, V(*corner), V(*corner) - u]
            for cube in cubes:
                crossings.setdefault(cube, []).append(V(*corner) + (0, 0.2, 0) + axes[axis] * (value / (value - other)))
            quads.append(cubes if value < 0 else cubes[::-1])
    vertices = {cube: sum(points, V(0, 0, 0)) * (1 / len(points)) for cube, points in crossings.items()}
    chance = random.Random(1)
    for quad in quads:
        a, b, c, d = (vertices[cube] for cube in quad)
        for three in ((a, b, c), (a, c, d)) if (a - c).length() < (b - d).length() else ((a, b, d), (b, c, d)):
            if max(corner[1] for corner in three) > -1.2:  # the sea hides the rest
                normal = (three[1] - three[0]).cross(three[2] - three[0]).unit()
                mesh.triangle(three, color(sum(three, V(0, 0, 0)) * (1 / 3), normal, chance.random()))
