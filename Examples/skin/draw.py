#!/usr/bin/python3
"""Draws this skin's pixel art: a snail that leaves a rainbow along a garden path."""
from PIL import Image

INKS: dict[str, str] = {".": "#00000000", "k": "#3b2a4d", "s": "#e8833a", "l": "#ffc46b", "d": "#a8501f", "b": "#8fd694", "w": "#ffffff"}
HUES: list[str] = ["#ff4b4b", "#ff9a2e", "#ffd93b", "#4cd964", "#3aa5ff", "#9b6bff"]
EYES: list[list[str]] = [
    ["............ww.ww.", "............wk.wk."],
    [".............ww.ww", ".............wk.wk"],
]
BODY: list[str] = [
    "...kkkkkk....b..b.",
    "..kllllllk...b..b.",
    ".kllssssslk.kbbbbk",
    "kllsddddsslkbbbbbk",
    "klsdllllsdskbbbkbk",
    "klsdlsddsdskbbbbk.",
    "klsdlssssdskbbbk..",
    ".kssddddddkbbbbk..",
    "..kkssssskbbbbbk..",
]
FEET: list[list[str]] = [
    ["kbbbkkkkkbbbbbk...", ".kkkkkkkkkkkkk...."],
    [".kbbkkkkkbbbbbbk..", "..kkkkkkkkkkkkk..."],
]


def sprite(rows: list[str]) -> Image.Image:
    image = Image.new("RGBA", (len(rows[0]), len(rows)))
    for y, row in enumerate(rows):
        for x, ink in enumerate(row):
            image.paste(INKS[ink], (x, y, x + 1, y + 1))
    return image


def lane(color_at) -> Image.Image:
    """Six rows, with the corners cut."""
    image = Image.new("RGBA", (14, 6))
    for y in range(6):
        for x in range(1 if y in (0, 5) else 0, 13 if y in (0, 5) else 14):
            image.paste(color_at(x, y), (x, y, x + 1, y + 1))
    return image


frames = [sprite(eyes + BODY + feet) for eyes, feet in zip(EYES, FEET)]
frames[0].save("snail.gif", save_all=True, append_images=frames[1:], duration=300, loop=0, disposal=2)
lane(lambda x, y: HUES[y]).save("rainbow.png")
lane(lambda x, y: "#8e8e9390" if y in (2, 3) and x % 4 in (1, 2) else "#8e8e9340").save("path.png")
