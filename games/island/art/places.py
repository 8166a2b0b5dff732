"""The scenery: the island with what is built and grows on it, the sea, and the starter's meadow."""
import random
from itertools import product
from math import cos, hypot, sin, tau

from gltf import File
from land import CRAG_TOP, PLAIN, add_land, ground, height
from shapes import Mesh, V, mix

STONE, WOOD, GRASS = 0xDDD5C4, 0xA9774A, 0x7CC653
STACKS = [(-23.5, 1.3, -7), (-27, 2.1, -8.5), (-29, 2.9, -11.7), (-28.3, 3.7, -15.4), (-25.4, 4.5, -18.2)]
PALMS = [(6, -19), (-7, -19.5), (-17, -13), (19, 4), (15, 13), (-18, 4), (-15, 16), (3, 21), (43, -15), (43.5, -9)]


def pillar(mesh, x, top, z, radius, bottom=-2):
    mesh.tube([(x, bottom, z), (x, top - 0.25, z)], [1.15 * radius, 0.9 * radius], 0xB7A38D, 7, x)
    mesh.tube([(x, top - 0.3, z), (x, top, z)], [radius, radius], GRASS, 7, x)


def stairs(mesh, x, y, z, count):
    """They rise toward the north from this point, and end in a platform."""
    for step in range(count):
        depth = 0.55 if step < count - 1 else 2.6
        mesh.block((x - 1.3, y - 3, z + 0.55 * step), (x + 1.3, y + 0.28 * (step + 1), z + 0.55 * step + depth),
                   mix(STONE, 0x9C9488, 0.35 * (step % 2 == count % 2)))
    return V(x, y + 0.28 * count, z + 0.55 * (count - 1) + 1.3)


def pier(mesh, start, end):
    for plank in range(2 * (end - start)):
        x = start + plank / 2
        mesh.block((x, 0.62, -13.2), (x + 0.5, 0.8, -10.8), mix(WOOD, 0xD0A070, 0.5 * (plank % 2)))
    for x, z in product((start + 0.3, end - 0.3), (-13.35, -10.65)):
        mesh.tube([(x, -2, z), (x, 1.2, z)], [0.16, 0.16], 0x7A5232, 6)


def island():
    file, mesh = File(), Mesh()
    add_land(mesh)
    for stack in STACKS:
        pillar(mesh, *stack, 1.35)
    pier(mesh, 19, 25)
    pier(mesh, 35, 38)
    shrine = stairs(mesh, 11, ground(11, -8.5)[1], -8.5, 8)
    for side in (1.1, -1.1):
        mesh.tube([shrine + (side, -0.1, 1), shrine + (side, 2.4, 1)], [0.2, 0.17], STONE, 6)
    mesh.block(shrine + (-1.5, 2.35, 0.75), shrine + (1.5, 2.7, 1.25), 0xD9574A)
    mesh.block((3, CRAG_TOP - 0.4, 10.8), (7.4, CRAG_TOP + 0.05, 13.2), WOOD)  # the lift's landing
    file.node("island", meshes=[mesh])

    above = lambda points, rise=0.8, top=12: [ground(x, z, top) + (0, rise, 0) for x, z in points]
    file.marks("start", above([(0, -17)], 0.7))
    file.marks("star", [shrine + (0, 1, 0), V(-1, PLAIN + 1.1, 12.5), V(-4, CRAG_TOP + 1.1, 10),
                        V(*STACKS[-1]) + (0, 1.1, 0)] + above([(42, -12)], 1.1))
    file.marks("coin", above([(0, -13), (0, -10), (0, -7), (4, -13), (7, -12), (10, -11), (-8, -10), (-11, -9),
                              (-14, -8), (-19, -7), (16, -13), (15, 2), (13, 6), (11, 9), (1, 12), (-1, 11)])
               + above([(-1, 0), (-3, 3.5), (-3.5, 6.5), (-6, 12.3), (-9, 12.6), (-13, 13)], top=2.6)
               + [V(*stack) + (0, 0.8, 0) for stack in STACKS[:-1]] + [V(x, 1.7, -12) for x in (22, 28, 32)])
    file.marks("crab", above([(-7, -14), (-17, -2), (17, 8), (40.5, -14), (40.5, -10), (-14, 9)], 0.4))
    file.marks("ferry", [(26.6, 0.5, -12), (33.4, 0.5, -12)])
    file.marks("lift", [(9, ground(9, 12)[1] + 0.05, 12), (9, CRAG_TOP - 0.2, 12)])
    return file


def palm(mesh, foot, lean):
    top = foot + V(cos(lean), 0, sin(lean)) * 0.7 + (0, 4.6, 0)
    joints = [foot + (0, -0.3, 0)] + [V(foot[0] + (top[0] - foot[0]) * t * t, foot[1] + 4.6 * t,
                                        foot[2] + (top[2] - foot[2]) * t * t) for t in (0.25, 0.5, 0.75, 1)]
    for index in range(4):
        mesh.tube(joints[index:index + 2], [0.2 - 0.02 * index, 0.26 - 0.02 * index], 0x9A6E44, 6)
    for leaf in range(7):
        out = V(cos(lean + tau * leaf / 7), 0, sin(lean + tau * leaf / 7))
        side = out.cross((0, 0.5, 0))
        middle, tip = top + out * 1.2 + (0, 0.55, 0), top + out * 2.5 + (0, -0.5, 0)
        edges = [middle + side - (0, 0.25, 0), middle, middle - side - (0, 0.25, 0), middle - (0, 0.15, 0)]
        mesh.rings([[(top, None)] * 4, [(each, None) for each in edges[::-1]], [(tip, None)] * 4],
                   (0x2E9E4F, 0x47B558)[leaf % 2])


def flower(mesh, foot, chance):
    top = foot + (chance.uniform(-0.06, 0.06), chance.uniform(0.2, 0.35), 0)
    mesh.tube([foot - (0, 0.1, 0), top], [0.03, 0], 0x3C9A3C, 3)
    mesh.ball(top, (0.1, 0.06, 0.1), chance.choice((0xFFFFFF, 0xFF8FB8, 0xFFE15A, 0xB79CFF)), 4)


def plants():
    """What is only to be looked at."""
    file, mesh, crystals, chance = File(), Mesh(), Mesh(glow=0x2FA8C8), random.Random(2)
    for x, z in PALMS:
        palm(mesh, ground(x, z), x)
    for _ in range(190):
        x, z = chance.uniform(-22, 22), chance.uniform(-22, 22)
        if height(x, z) > 1.2 and not 6.5 < hypot(x + 2, z - 11) < 9.5:
            flower(mesh, ground(x, z), chance)
    for x, z in ((1.6, 13.2), (0.2, 14.8), (-2.6, 14.6), (1.3, 10), (-4.9, 9.8), (-5.3, 5.4), (-1.6, 6.2)):
        for _ in range(4):
            foot = V(x + chance.uniform(-0.3, 0.3), PLAIN - 0.1, z + chance.uniform(-0.3, 0.3))
            way = V(chance.uniform(-0.4, 0.4), chance.uniform(0.6, 1.5), chance.uniform(-0.4, 0.4))
            crystals.tube([foot, foot + way * 0.75, foot + way], [0.1, 0.16, 0], 0x9FE8FF, 5)
    file.node("plants", meshes=[mesh, crystals])
    return file


def trunks():
    """Unseen posts that make the palms solid. A camera ignores them, since they are invisible."""
    file, mesh = File(), Mesh()
    for x, z in PALMS:
        mesh.tube([(x, -1, z), ground(x, z) + (0, 3, 0)], [0.25, 0.25], WOOD, 6)
    file.node("trunks", meshes=[mesh])
    return file


def sea():
    file, mesh = File(), Mesh()

    def color(point):
        depth = -height(point[0], point[2])
        return mix(0xFFFFFF, 0x6FE0D8, depth / 0.35) if depth < 0.35 else mix(0x6FE0D8, 0x2B8FD6, (depth - 0.35) / 2)
    xs = [-900, -200] + list(range(-36, 58, 2)) + [200, 900]
    zs = [-900, -200] + list(range(-36, 38, 2)) + [200, 900]
    for (x0, x1), (z0, z1) in product(zip(xs, xs[1:]), zip(zs, zs[1:])):
        corners = [(x0, 0, z0), (x0, 0, z1), (x1, 0, z1), (x1, 0, z0)]
        if min(height(x, z) for x, _, z in corners) < 0.1:
            mesh.triangle(corners[:3], color)
            mesh.triangle(corners[2:] + corners[:1], color)
    file.node("sea", meshes=[mesh])
    return file


def meadow():
    """The level of the starter `adventure`."""
    file, mesh, chance = File(), Mesh(), random.Random(3)
    turf = lambda x, z: V(x, 2 * 2.7 ** -(hypot(x + 7, z - 3) / 4.5) ** 2, z)
    for x, z in product(range(-14, 14), repeat=2):
        for three in ((turf(x, z), turf(x, z + 1), turf(x + 1, z + 1)), (turf(x, z), turf(x + 1, z + 1), turf(x + 1, z))):
            mesh.triangle(three, mix(0x62B84A, 0x9BD457, three[0][1] / 2.5 + 0.15 * chance.random()))
    for low, high in (((-15, -15), (15, -14)), ((-15, 14), (15, 15)), ((-15, -14), (-14, 14)), ((14, -14), (15, 14))):
        mesh.block((low[0], -2, low[1]), (high[0], 0.7, high[1]), 0xC9B49C)
    tops = [stairs(mesh, 7, 0, -2, 6), V(6, 2.4, 7), V(2.8, 3.1, 9), V(-1, 3.8, 9.5)]
    for top in tops[1:]:
        pillar(mesh, *top, 1.3, -1)
    file.node("meadow", meshes=[mesh])
    file.marks("start", [(0, 0.7, -8)])
    file.marks("coin", [each + (0, 0.8, 0) for each in [turf(0, -4), turf(0, -1), turf(-7, 3), turf(-9, -6)] + tops])
    return file
