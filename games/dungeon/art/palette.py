"""The dungeon's colours, each with the letter that stands for it in a typed picture."""
from pathlib import Path

ASSETS = Path(__file__).parent.parent / "assets"
INK = 0x1A1226
COLORS = {
    "k": INK, "w": 0xFFFFFF,
    "S": 0xD4DCEC, "s": 0x909CBC, "z": 0x585C80,  # steel
    "R": 0xF04450, "r": 0xA82444, "p": 0xFFA8A8,  # red
    "B": 0x4488F0, "b": 0x2C50B0,  # blue
    "Y": 0xFFD848, "y": 0xE09428, "O": 0xFF7C2C,  # gold and fire
    "E": 0xC07C48, "e": 0x8C5034, "d": 0x583030,  # wood and clay
    "N": 0xF4ECD4, "n": 0xB8A890,  # bone
    "V": 0xA060DC, "v": 0x6838A4, "u": 0x40246C,  # violet
    "G": 0x9CF880, "g": 0x48A858, "F": 0xFFCCA0, "f": 0xE09878,  # green and skin
}
