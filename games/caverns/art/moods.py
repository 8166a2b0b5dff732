"""The colours of the three caves. Each ramp runs from dark to light."""

from collections import namedtuple

Mood = namedtuple("Mood", "name rock cover air accent liquid")


def ramp(text):
    return ["#" + word for word in text.split()]


WOOD = ramp("3b2230 6b3c35 9c5f3e cc8f52 f0c27a")
IRON = ramp("2c2a42 4d4f6e 7f88a8 bcc6dc f2f6ff")
GOLD = ramp("8a4420 d9822b ffc23d ffec8a ffffff")

MOSS = Mood("moss",
            rock=ramp("15131f 231e2e 382d3f 544350 7a5f5f a5866f"),
            cover=ramp("1c4a3f 2f7d48 62b34d bde56b"),
            air=ramp("142836 1a3844 214a53 2b6064 397a76 4f9888 72b89c a6dab2"),
            accent=ramp("6e2447 b83b56 ee6a62 ffb08a fff0d0"),
            liquid=ramp("2f7f96 4fb0bd 8fe0d8 e4fff4"))

CRYSTAL = Mood("crystal",
               rock=ramp("0f0e20 1a1936 2a2b52 3f4577 5e6aa0 8fa0cf"),
               cover=ramp("2a4f86 3f8fc0 74d4e0 d6fbf5"),
               air=ramp("1a1335 241946 31205a 412a70 553787 6f499f 8f62b8 b98ad2"),
               accent=ramp("55247e 9a38b0 e060cf ffa6e6 fff0fb"),
               liquid=ramp("3f5fb8 5f95e0 9fd4f5 e8fbff"))

EMBER = Mood("ember",
             rock=ramp("140b14 24121e 3a1d2a 572d36 7f4541 b06c4e"),
             cover=ramp("463646 715c68 a58d8d e0c9b2"),
             air=ramp("240e20 351226 4b182b 672030 8a2d31 b04232 d66236 f5924a"),
             accent=ramp("8a2a24 d9532a ff9636 ffd45e fff8d0"),
             liquid=ramp("c4321f f2661f ffab33 fff09a"))
