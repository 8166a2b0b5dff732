"""Draws every picture and map in ../assets. Run it with `python3 draw.py`; it needs `tiled`.

It replaces the maps, so do not run it once you have edited them in Tiled.
"""

import os
import subprocess
from pathlib import Path

import cast
from caves import save_cave
from heroes import hero, save_sheet
from moods import CRYSTAL, EMBER, MOSS

HERE = Path(__file__).resolve().parent
ASSETS = HERE.parent / "assets"

for player in (0, 1):
    save_sheet(ASSETS / f"miner{player + 1}", hero(player))
for draw in (cast.beetle, cast.hedgehog, cast.bat, cast.coin, cast.gem, cast.crate, cast.lift,
             cast.spring, cast.torch, cast.sign, cast.door):
    save_sheet(ASSETS / draw.__name__, draw())
cast.heart(full=True).save(ASSETS / "heart.png")
cast.heart(full=False).save(ASSETS / "heart-lost.png")
hero(0)["idle"][0][1].save(ASSETS / "icon.png")
cast.logo().save(ASSETS / "logo.png")

for mood in (MOSS, CRYSTAL, EMBER):
    save_cave((HERE / "plans" / f"{mood.name}.txt").read_text(), mood, ASSETS)
    # Tiled checks each file, and lays it out in its own way.
    for option, name in (("--export-tileset", "-tiles.tsx"), ("--export-map", ".tmx")):
        path = ASSETS / (mood.name + name)
        subprocess.run(["tiled", option, path.suffix[1:], path, path], check=True,
                       env=os.environ | {"QT_QPA_PLATFORM": "offscreen"})
