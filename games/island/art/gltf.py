"""Writes nodes, meshes, a skin and clips as a binary glTF 2 file."""
import json
import math
import struct

from shapes import V

COMPONENTS = {"B": 5121, "H": 5123, "I": 5125, "f": 5126}
TYPES = {1: "SCALAR", 3: "VEC3", 4: "VEC4", 16: "MAT4"}


def linear(color):
    """glTF's colours are amounts of light, and a number such as 0xFF8800 is sRGB."""
    shown = [(color >> shift & 255) / 255 for shift in (16, 8, 0)]
    return [each / 12.92 if each <= 0.04045 else ((each + 0.055) / 1.055) ** 2.4 for each in shown]


def quaternion(pitch=0, yaw=0, roll=0):
    """From degrees about x, y and z. The roll comes first, and the yaw last."""
    (sx, cx), (sy, cy), (sz, cz) = ((math.sin(math.radians(angle / 2)), math.cos(math.radians(angle / 2)))
                                    for angle in (pitch, yaw, roll))
    return (sx * cy * cz + cx * sy * sz, cx * sy * cz - sx * cy * sz,
            cx * cy * sz - sx * sy * cz, cx * cy * cz + sx * sy * sz)


class File:
    def __init__(self):
        self.json = {"asset": {"version": "2.0", "generator": "Popkit"}, "scene": 0, "scenes": [{"nodes": []}]}
        self.data = b""
        self.places = []  # of each node, in the file's frame

    def add(self, kind, item):
        self.json.setdefault(kind, []).append(item)
        return len(self.json[kind]) - 1

    def accessor(self, rows, letter, **more):
        packed = b"".join(struct.pack(f"<{len(row)}{letter}", *row) for row in rows)
        view = self.add("bufferViews", {"buffer": 0, "byteOffset": len(self.data), "byteLength": len(packed)})
        self.data += packed + bytes(-len(packed) % 4)
        if more.pop("bounded", False):
            columns = list(zip(*struct.iter_unpack(f"<{len(rows[0])}f", packed)))
            more.update(min=[min(each) for each in columns], max=[max(each) for each in columns])
        return self.add("accessors", {"bufferView": view, "componentType": COMPONENTS[letter],
                                      "count": len(rows), "type": TYPES[len(rows[0])], **more})

    def primitive(self, mesh, origin):
        numbers = {}
        keys = [(p, n, c, w and tuple(w.items())) for p, n, c, w in mesh.vertices]
        indices = [[numbers.setdefault(key, len(numbers))] for key in keys]
        positions, normals, colors, weights = zip(*numbers)
        attributes = {
            "POSITION": self.accessor([each - origin for each in positions], "f", bounded=True),
            "COLOR_0": self.accessor([[round(255 * part) for part in linear(each)] + [255] for each in colors],
                                     "B", normalized=True)}
        if mesh.smooth:
            attributes["NORMAL"] = self.accessor(normals, "f")
        if weights[0]:
            four = [(each + ((0, 0),) * 3)[:4] for each in weights]
            attributes["JOINTS_0"] = self.accessor([[j if w else 0 for j, w in each] for each in four], "B")
            attributes["WEIGHTS_0"] = self.accessor([[w for _, w in each] for each in four], "f")
        material = {"pbrMetallicRoughness": {"metallicFactor": 0}, "emissiveFactor": linear(mesh.glow or 0)}
        return {"attributes": attributes, "material": self.add("materials", material),
                "indices": self.accessor(indices, "H" if len(numbers) < 65535 else "I")}

    def node(self, name, place=(0, 0, 0), parent=None, meshes=()):
        """The place and the meshes are both given in the file's frame. It returns the node's number."""
        place = V(*place)
        node = {"name": name, "translation": place - (V(0, 0, 0) if parent is None else self.places[parent])}
        if meshes:
            node["mesh"] = self.add("meshes", {"primitives": [self.primitive(each, place) for each in meshes]})
        self.places.append(place)
        number = self.add("nodes", node)
        siblings = self.json["scenes"][0]["nodes"] if parent is None else \
            self.json["nodes"][parent].setdefault("children", [])
        siblings.append(number)
        return number

    def marks(self, name, places):
        """Empty nodes, numbered as Blender numbers copies."""
        for index, place in enumerate(places):
            self.node(name + (f".{index:03}" if index else ""), [round(each, 3) for each in place])

    def skin(self, mesh):
        """All the nodes so far become the joints of this mesh."""
        unbind = [(1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, -x, -y, -z, 1) for x, y, z in self.places]
        skin = self.add("skins", {"joints": list(range(len(unbind))),
                                  "inverseBindMatrices": self.accessor(unbind, "f")})
        self.json["nodes"][self.node("skin", meshes=[mesh])]["skin"] = skin

    def clip(self, name, seconds, pose, keys=16):
        """`pose(angle)` gives {node: (pitch, yaw, roll, rise)}, as the angle goes once round."""
        poses = [pose(math.tau * key / keys) for key in range(keys + 1)]
        times = self.accessor([[seconds * key / keys] for key in range(keys + 1)], "f", bounded=True)
        samplers, channels = [], []
        for node in poses[0]:
            values = [(*each[node], 0, 0, 0)[:4] for each in poses]
            tracks = {"rotation": [quaternion(*each[:3]) for each in values]}
            if any(each[3] for each in values):
                rest = self.json["nodes"][node]["translation"]
                tracks["translation"] = [rest + (0, each[3], 0) for each in values]
            for path, rows in tracks.items():
                channels.append({"sampler": len(samplers), "target": {"node": node, "path": path}})
                samplers.append({"input": times, "output": self.accessor(rows, "f")})
        self.add("animations", {"name": name, "samplers": samplers, "channels": channels})

    def save(self, path):
        self.json["buffers"] = [{"byteLength": len(self.data)}]
        text = json.dumps(self.json, separators=(",", ":")).encode()
        text += b" " * (-len(text) % 4)
        path.write_bytes(struct.pack("<4sIII4s", b"glTF", 2, 28 + len(text) + len(self.data), len(text), b"JSON")
                         + text + struct.pack("<I4s", len(self.data), b"BIN\0") + self.data)
