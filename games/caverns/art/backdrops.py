"""The three pictures that scroll behind a cave. Each joins up with itself from left to right."""

import math
import random

from picture import Picture, dither, mix, rgba
from props import draw_crystal, draw_mushroom

WIDTH = 512


def wobble(dice, waves):
    """A smooth random function from -1 to 1 or so, which repeats after WIDTH."""
    parts = [(count, dice.uniform(0, math.tau)) for count in waves]
    return lambda t: sum(math.sin(math.tau * count * t / WIDTH + phase) / (1.6 + number)
                         for number, (count, phase) in enumerate(parts))


def draw_pillars(picture, dice, count, waist, body, rim):
    """Columns that flare out where they meet the floor and the roof."""
    for number in range(count):
        middle = (number + dice.uniform(0.2, 0.8)) * WIDTH / count
        narrowest, half = dice.uniform(0.4, 0.55), waist * dice.uniform(0.6, 1.3)
        edges = wobble(dice, (5, 13, 31)), wobble(dice, (4, 11, 29))
        for y in range(picture.height):
            flare = half + waist * 16 * abs(y / picture.height - narrowest) ** 2.2
            left = round(middle - flare + 3 * edges[0](y // 3 * 3))
            right = round(middle + flare + 3 * edges[1](y // 3 * 3))
            for x in range(left, right):
                lit = x - left < 2 + half / 4 * (1 + edges[1](y // 3 * 6))
                picture.put(x, y, rim if lit else body)


def draw_teeth(picture, dice, base, reach, body, rim, hanging):
    """A floor of stalagmites, or a roof of stalactites, `base` pixels thick."""
    swell = wobble(dice, (2, 5, 13, 37))
    heights = [base + 12 * swell(x) for x in range(WIDTH)]
    for _ in range(22):
        middle, length = dice.randrange(WIDTH), reach * dice.uniform(0.3, 1) ** 2
        half = int(4 + length / 5)
        for dx in range(-half, half + 1):
            x = (middle + dx) % WIDTH
            heights[x] = max(heights[x], base + 12 * swell(x) + length * (1 - abs(dx) / half) ** 1.5)
    for x, height in enumerate(heights):
        for y in range(int(height)):
            lit = y >= int(heights[x - 2]) or (not hanging and y == int(height) - 1)
            picture.put(x, y if hanging else picture.height - 1 - y, rim if lit else body)


def draw_growths(picture, dice, mood, count, size, foot, body):
    """The giants that give each cave its character: mushrooms, crystals or falls of lava."""
    tones = [mix(body, mood.accent[2] if mood.name != "moss" else mood.air[7], 0.085 * n)
             for n in range(5)]
    for number in range(count):
        x, scale = int((number + dice.random() * 0.6) * WIDTH / count), size * dice.uniform(0.6, 1)
        if mood.name == "moss":
            draw_mushroom(picture, x, foot, int(scale), int(scale / 3), tones, tones)
        elif mood.name == "crystal":
            for lean, length in ((-0.5, 0.7), (0.4, 0.8), (dice.uniform(-0.2, 0.2), 1.15)):
                draw_crystal(picture, x + 14 * lean, foot, scale * length, scale / 10, lean, tones)
        elif number % 2:
            half = int(scale / 28)
            for y in range(foot):
                for dx in range(-half, half + 1):
                    bright = abs(dx) < half and (y + dx * dx * 11) % 29 < 20
                    picture.put(x + dx, y, mix(body, mood.liquid[1 + bright], 0.55))


def far(mood, height):
    dice, picture = random.Random(mood.name + "far"), Picture(WIDTH, height, wraps=True)
    brightest = 0.72 if mood.name == "ember" else 0.48
    for x, y in picture.places():
        shade = min(6, 6.4 - 8 * abs(y / height - brightest))
        # Only the seam between two bands is dithered.
        picture.put(x, y, mood.air[int(shade + 0.5 + 0.45 * (dither(x, y) - 0.5))])
    haze = Picture(WIDTH, height, wraps=True)
    body, rim = mood.air[4], mix(mood.air[4], mood.air[5], 0.6)
    draw_pillars(haze, dice, 5, 7, body, rim)
    draw_teeth(haze, dice, 104, 60, body, rim, hanging=True)
    draw_teeth(haze, dice, 104, 50, body, rim, hanging=False)
    return picture.paste(haze)


def middle(mood, height):
    dice, picture = random.Random(mood.name + "middle"), Picture(WIDTH, height, wraps=True)
    body, rim = mood.air[3], mix(mood.air[3], mood.air[4], 0.7)
    draw_growths(picture, dice, mood, 6, 110, height - 70, body)
    draw_pillars(picture, dice, 2, 11, body, rim)
    draw_teeth(picture, dice, 74, 66, body, rim, hanging=True)
    draw_teeth(picture, dice, 84, 44, body, rim, hanging=False)
    if mood.name == "moss":  # Daylight slants in.
        for left, width in ((90, 26), (126, 9), (330, 38), (312, 7)):
            for y in range(height):
                alpha = 6 * int(7 * (1 - y / height))
                picture.box(left - y // 3, y, width, 1, rgba("#e8ffc8", alpha))
    return picture


def near(mood, height):
    dice, picture = random.Random(mood.name + "near"), Picture(WIDTH, height, wraps=True)
    body, rim = mix(mood.air[1], mood.air[2], 0.5), mix(mood.air[2], mood.air[3], 0.6)
    draw_pillars(picture, dice, 1, 15, body, rim)
    draw_teeth(picture, dice, 46, 70, body, rim, hanging=True)
    draw_teeth(picture, dice, 58, 56, body, rim, hanging=False)
    return picture
