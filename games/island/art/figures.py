"""The things that move: the explorer, who has a skin, and the rest, whose nodes are animated."""
from math import cos, degrees, sin, tau

from gltf import File
from shapes import Mesh, V, clamp

SKIN, SHIRT, SHORTS, LEATHER, HAT, INK = 0xE0A878, 0xFF9A2E, 0x3A5A6E, 0x6B4226, 0xF3EBD8, 0x2A2030


def explorer():
    file, body = File(), Mesh(smooth=True)
    hips = file.node("hips", (0, 0.46, 0))
    head = file.node("head", (0, 0.82, 0), hips)

    def bend(upper, lower, height):
        """The skin goes over from one joint to the other, round this height."""
        def weigh(position):
            share = clamp((position[1] - height) / 0.12 + 0.5)
            return {upper: share, lower: 1 - share}
        return weigh

    body.weigh = lambda position: {hips: 1}
    body.ball((0, 0.64, 0), (0.2, 0.22, 0.16), SHIRT)
    body.ball((0, 0.48, 0), (0.19, 0.11, 0.15), SHORTS)
    body.ball((0, 0.65, -0.19), (0.15, 0.17, 0.11), 0x2BA6A0)
    body.tube([(-0.17, 0.83, -0.2), (0.17, 0.83, -0.2)], [0.06, 0.06], 0xF4EBD6)
    body.weigh = lambda position: {head: 1}
    body.ball((0, 1.0, 0.01), (0.22, 0.2, 0.2), SKIN, 12)
    body.ball((0, 1.02, -0.04), (0.225, 0.19, 0.19), LEATHER)
    body.ball((0, 0.97, 0.21), 0.035, 0xEE9C80, 6)
    body.tube([(0, 1.12, 0), (0, 1.15, 0)], [0.33, 0.3], HAT, 14)
    body.tube([(0, 1.15, 0), (0, 1.19, 0)], [0.2, 0.195], 0x2BA6A0, 12)
    body.ball((0, 1.17, 0), (0.19, 0.13, 0.19), HAT, 12)

    limbs = []
    for side, name in ((1, "left"), (-1, "right")):
        body.weigh = lambda position: {head: 1}
        body.ball((0.08 * side, 1.03, 0.185), (0.025, 0.04, 0.02), INK, 6)
        arm = file.node(name + " arm", (0.21 * side, 0.76, 0), hips)
        forearm = file.node(name + " forearm", (0.25 * side, 0.61, 0), arm)
        thigh = file.node(name + " thigh", (0.095 * side, 0.44, 0), hips)
        shin = file.node(name + " shin", (0.095 * side, 0.25, 0), thigh)
        limbs.append((side, arm, forearm, thigh, shin))
        body.weigh = bend(arm, forearm, 0.61)
        body.ball((0.21 * side, 0.74, 0), 0.075, SHIRT, 8)
        body.tube([((0.21 + 0.02 * step) * side, 0.75 - 0.07 * step, 0) for step in range(5)], [0.048] * 5, SKIN, 6)
        body.ball((0.29 * side, 0.46, 0), 0.06, SKIN, 6)
        body.weigh = bend(thigh, shin, 0.25)
        body.tube([(0.095 * side, y, 0) for y in (0.32, 0.46)], [0.085, 0.09], SHORTS)
        body.tube([(0.095 * side, y, 0) for y in (0.08, 0.19, 0.25, 0.33)], [0.052] * 4, SKIN, 6)
        body.ball((0.095 * side, 0.07, 0.035), (0.078, 0.07, 0.12), LEATHER, 8)
    file.skin(body)

    def clip(name, seconds, trunk, limb):
        def pose(angle):
            joints = dict(zip((hips, head), trunk(angle)))
            for side, *nodes in limbs:
                joints.update(zip(nodes, limb(angle, side)))
            return joints
        file.clip(name, seconds, pose)

    # A positive pitch leans the trunk forward, and swings a limb back.
    clip("Idle", 3, lambda a: [(0, 0, 0, 0.008 * sin(2 * a) - 0.008), (0, 22 * sin(a))],
         lambda a, side: [(0, 0, side * (4 + 3 * sin(2 * a))), (-12,), (-3,), (6,)])
    clip("Run", 0.5, lambda a: [(12, 8 * sin(a), 0, 0.03 - 0.04 * cos(2 * a)), (-8, -8 * sin(a))],
         lambda a, side: [(55 * side * sin(a), 0, 10 * side), (-70,), (-18 - 50 * side * sin(a),),
                          (45 + 40 * side * cos(a),)])
    clip("Jump", 0.5, lambda a: [(4,), (-12,)],
         lambda a, side: [(-60 - 90 * side, 0, 15 * side), (-25,), (-25 + 45 * side,), (50 - 25 * side,)])
    clip("Fall", 0.4, lambda a: [(-4,), (12,)],
         lambda a, side: [(0, 0, side * (100 + 18 * sin(a))), (-20,), (-15 + 18 * side * sin(a),), (30,)])
    clip("Cheer", 0.6, lambda a: [(0, 0, 0, 0.22 * abs(sin(a / 2))), (-14, 0, 8 * sin(a))],
         lambda a, side: [(0, 0, side * (125 - 20 * cos(a))), (-10,), (-12,), (30 - 25 * cos(a),)])
    return file


def crab():
    file, shell = File(), Mesh(smooth=True)
    shell.ball((0, 0.28, 0), (0.42, 0.2, 0.32), 0xF0603C)
    for side in (1, -1):
        shell.tube([(0.13 * side, 0.4, 0.17), (0.15 * side, 0.54, 0.2)], [0.03, 0.025], 0xF0603C, 5)
        shell.ball((0.15 * side, 0.56, 0.2), 0.07, 0xFFFFFF, 8)
        shell.ball((0.15 * side, 0.565, 0.255), 0.032, INK, 6)
    body = file.node("body", (0, 0.28, 0), meshes=[shell])
    claws, legs = [], []
    for side in (1, -1):
        claw = Mesh(smooth=True)
        claw.tube([(0.3 * side, 0.28, 0.18), (0.46 * side, 0.34, 0.32)], [0.05, 0.05], 0xD8452C, 5)
        claw.ball((0.48 * side, 0.4, 0.42), (0.11, 0.09, 0.17), 0xFF7A50, 8)
        claw.ball((0.46 * side, 0.29, 0.42), (0.06, 0.04, 0.13), 0xFF7A50, 6)
        claws.append((file.node("claw", (0.3 * side, 0.28, 0.18), body, [claw]), side))
        for first, places in enumerate(((0.08, -0.2), (-0.06,))):
            leg = Mesh(smooth=True)
            for z in places:
                leg.tube([(0.32 * side, 0.24, z), (0.52 * side, 0.26, 1.4 * z)], [0.04, 0.04], 0xD8452C, 5)
                leg.tube([(0.52 * side, 0.27, 1.4 * z), (0.6 * side, 0, 1.7 * z)], [0.04, 0.015], 0xD8452C, 5)
            legs.append((file.node("legs", (0.32 * side, 0.24, 0), body, [leg]), 1 - 2 * first))
    file.clip("Scuttle", 0.7, lambda a: {body: (0, 0, 4 * sin(2 * a)),
                                         **{node: (-18 - 18 * side * sin(a),) for node, side in claws},
                                         **{node: (0, 0, 20 * way * sin(2 * a)) for node, way in legs}})
    return file


def spinning(name, mesh, seconds, bob):
    file = File()
    node = file.node(name, meshes=[mesh])
    file.clip("Spin", seconds, lambda a: {node: (0, degrees(a), 0, bob * sin(a))})
    return file


def star():
    mesh = Mesh(glow=0x8A6400)
    rim = [V(sin(tau * k / 10), cos(tau * k / 10), 0) * (0.5 if k % 2 else 1) for k in range(10)]
    for k in range(10):
        color = 0xFFD83C if k % 2 else 0xFFB020
        mesh.triangle([rim[k], rim[k - 1], (0, 0, 0.3)], color)
        mesh.triangle([rim[k - 1], rim[k], (0, 0, -0.3)], color)
    return spinning("star", mesh, 2.4, 0.15)


def coin():
    mesh = Mesh(glow=0x5A3C00)
    mesh.tube([(0, 0, z) for z in (-0.16, -0.08, 0.08, 0.16)], [0.86, 1, 1, 0.86], 0xFFC02E, 12)
    mesh.tube([(0, 0, -0.2), (0, 0, 0.2)], [0.5, 0.5], 0xFFE58A, 4)
    return spinning("coin", mesh, 1.5, 0.12)


def raft():
    """It fills a box 3 wide and 0.5 high."""
    file, mesh = File(), Mesh()
    for log in range(6):
        x = 0.5 * log - 1.25
        mesh.tube([(x, 0, -1.5), (x, 0, 1.5)], [0.26, 0.26], (0xB9844E, 0xA5713F)[log % 2], 8, tau / 16)
    for z in (-1.1, 1.1):
        mesh.block((-1.52, -0.26, z - 0.06), (1.52, 0.26, z + 0.06), 0xEAD9A8)
    file.node("raft", meshes=[mesh])
    return file
