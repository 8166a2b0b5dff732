#!/usr/bin/env python3
"""Writes the island's models into ../assets, and those of the starter `adventure` if that is here."""
from pathlib import Path

from figures import coin, crab, explorer, raft, star
from places import island, meadow, plants, sea, trunks

game = Path(__file__).resolve().parent.parent
for folder, models in ((game / "assets", [explorer, crab, star, coin, raft, island, plants, trunks, sea]),
                       (game.parent / "adventure" / "assets", [explorer, coin, meadow])):
    if folder.is_dir():
        for model in models:
            model().save(folder / (model.__name__ + ".glb"))
