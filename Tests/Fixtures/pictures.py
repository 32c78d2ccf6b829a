"""Reads what sheen exported through Pillow, so that no decoder of sheen's own is the judge."""
import ctypes, glob, json, math
from PIL import Image, ImageChops, ImageSequence, ImageStat


def load(path):
    return Image.open(path).convert("RGBA")


def sequence(folder):
    return [load(path) for path in sorted(glob.glob(folder + "/*.png"))]


def played(path):
    """Each frame as a viewer composes it, with its milliseconds."""
    return [(frame.convert("RGBA"), frame.info["duration"]) for frame in ImageSequence.Iterator(Image.open(path))]


def frames(path):
    return [frame for frame, _ in played(path)]


def raw(path, width, height):
    data, size = open(path, "rb").read(), 4 * width * height
    return [Image.frombytes("RGBA", (width, height), data[start:start + size]) for start in range(0, len(data), size)]


def sheet(atlas_path):
    atlas = json.load(open(atlas_path))
    image, boxes = load(atlas["meta"]["image"]), [atlas["frames"][name]["frame"] for name in atlas["animations"][atlas["meta"]["image"][:-4]]]
    return [image.crop((box["x"], box["y"], box["x"] + box["w"], box["y"] + box["h"])) for box in boxes]


def same(first, second):
    return len(first) == len(second) > 0 and all(a.size == b.size and a.tobytes() == b.tobytes() for a, b in zip(first, second))


def over(image, color):
    return Image.alpha_composite(Image.new("RGBA", image.size, color), image).convert("RGB")


def mean_error(first, second):
    """Out of 255, on whichever of black and white shows it more."""
    return max(sum(ImageStat.Stat(ImageChops.difference(over(first, color), over(second, color))).mean) / 3 for color in ("black", "white"))


def psnr(first, second):
    """Of the worst frame."""
    assert len(first) == len(second) > 0
    squares = [sum(rms * rms for rms in ImageStat.Stat(ImageChops.difference(over(a, "black"), over(b, "black"))).rms) / 3 for a, b in zip(first, second)]
    return 10 * math.log10(255 * 255 / max(max(squares), 1e-9))


def solid(image):
    return image.getchannel("A").point(lambda alpha: 255 * (alpha >= 128))


def overlap(first, second):
    """Intersection over union."""
    a, b = solid(first), solid(second)
    return ImageChops.darker(a, b).histogram()[255] / ImageChops.lighter(a, b).histogram()[255]


def colourful(image):
    """A mask of the pixels that are far from grey."""
    red, green, blue = image.convert("RGB").split()
    spread = ImageChops.subtract(ImageChops.lighter(ImageChops.lighter(red, green), blue), ImageChops.darker(ImageChops.darker(red, green), blue))
    return spread.point(lambda chroma: 255 * (chroma > 90))


def bands(image):
    """How many separate runs of rows have colour in them."""
    rows = [0] + list(colourful(image).getprojection()[1])
    return sum(below > above for above, below in zip(rows, rows[1:]))


def lottie(path, marker=None, step=0):
    """A frame as rlottie plays it: so many steps from the start, or from a marker's. -1 is the marker's last."""
    document, player = json.load(open(path)), ctypes.CDLL("librlottie.so.0-1")
    part = next((part for part in document["markers"] if part["cm"] == marker), {"tm": 0, "dr": 0})
    width, height, size = document["w"], document["h"], ctypes.c_size_t
    player.lottie_animation_from_file.restype = ctypes.c_void_p
    animation = ctypes.c_void_p(player.lottie_animation_from_file(path.encode()))
    pixels = ctypes.create_string_buffer(4 * width * height)
    frame = part["tm"] + (step if step >= 0 else part["dr"] + 1 + step)
    player.lottie_animation_render(animation, size(frame), pixels, size(width), size(height), size(4 * width))
    return Image.frombytes("RGBA", (width, height), pixels.raw, "raw", "BGRa")
