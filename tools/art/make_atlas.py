#!/usr/bin/python3
"""Builds assets/atlas.png, atlas.json and icon.png from the SVG files under assets/sprites."""

import argparse
import json
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
from PIL import Image

import preview
from poses import at_rest
from shading import shade, shapes_of
from sprites import PIXELS_PER_TILE, Sprite, rasterise, render_folder

ROOT = Path(__file__).resolve().parents[2]
WIDTH = 2048
MAX_HEIGHT = 8192
MAX_BYTES = 8_000_000
# It divides 255, so white stays white.
COLOUR_STEP = 3
# Each sprite has this margin to itself, so the first three mipmap levels never mix two sprites.
PADDING = 8
ICON_SIZE = 256
LINE_SIZE = 64


def padded(image: Image.Image) -> Image.Image:
    """Adds the margin, and drops what the eye cannot see, which makes the file far smaller."""
    source = np.asarray(image)
    # A solid sprite is stretched into bars and panels, whose edges must not fade.
    margin = ((PADDING, PADDING), (PADDING, PADDING), (0, 0))
    pixels = np.pad(source, margin, mode="edge") if source[..., 3].min() == 255 else np.pad(source, margin)
    pixels[..., :3] = (pixels[..., :3] / COLOUR_STEP).round() * COLOUR_STEP
    pixels[pixels[..., 3] == 0] = 0
    return Image.fromarray(pixels)


def line_profiles() -> Sprite:
    """Each row is the cross-section of a line, with edges that are sharper the lower it lies."""
    middles = (np.arange(LINE_SIZE) + 0.5) / LINE_SIZE
    alpha = np.clip((1 - np.abs(2 * middles - 1))[None, :] / (1 - middles)[:, None], 0, 1)
    image = Image.new("RGBA", (LINE_SIZE, LINE_SIZE), "white")
    image.putalpha(Image.fromarray((255 * alpha).round().astype(np.uint8)))
    return Sprite(image, (0, 0))


def pack(sprites: dict[str, Sprite]) -> tuple[Image.Image, dict[str, tuple[int, int]]]:
    """Shelves the sprites, tallest first. Returns the atlas and each sprite's top left corner."""
    atlas = Image.new("RGBA", (WIDTH, MAX_HEIGHT))
    corners = {}
    x = y = bottom = 0
    for name in sorted(sprites, key=lambda n: (-sprites[n].image.height, n)):
        cell = padded(sprites[name].image)
        if x + cell.width > WIDTH:
            x, y = 0, bottom
        bottom = max(bottom, y + cell.height)
        if bottom > MAX_HEIGHT or cell.width > WIDTH:
            raise SystemExit(f"error: {name} does not fit in an atlas of {WIDTH} x {MAX_HEIGHT}")
        atlas.paste(cell, (x, y))
        corners[name] = (x + PADDING, y + PADDING)
        x += cell.width
    return atlas.crop((0, 0, WIDTH, -(-bottom // 256) * 256)), corners


def index(sprites: dict[str, Sprite], corners: dict[str, tuple[int, int]]) -> str:
    """The text of atlas.json, one sprite a line so that its diffs can be read."""
    lines = []
    for name, sprite in sorted(sprites.items()):
        (x, y), (w, h) = corners[name], sprite.image.size
        entry: dict[str, object] = {"x": x, "y": y, "w": w, "h": h, "anchor": sprite.anchor}
        if sprite.mount:
            entry["mount"] = sprite.mount
        if sprite.poses:
            entry["poses"] = sprite.poses
        lines.append(f"    {json.dumps(name)}: {json.dumps(entry)}")
    body = ",\n".join(lines)
    return f'{{\n  "pixels_per_tile": {PIXELS_PER_TILE},\n  "sprites": {{\n{body}\n  }}\n}}\n'


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--preview", type=Path, metavar="DIR", help="also write contact sheets and mock battles here")
    arguments = parser.parse_args()
    assets, cache = ROOT / "assets", ROOT / ".cache" / "sprites"
    sprites = dict(render_folder(assets / "sprites", cache)) | {"line": line_profiles()}
    atlas, corners = pack(sprites)
    atlas.save(assets / "atlas.png")
    (assets / "atlas.json").write_text(index(sprites, corners))
    source = ElementTree.parse(assets / "sprites" / "emblem.svg").getroot()
    emblem = shade(source, shapes_of(source, at_rest), source.attrib["viewBox"])
    rasterise(emblem, ICON_SIZE, cache).save(assets / "icon.png")
    size = (assets / "atlas.png").stat().st_size
    print(f"{len(sprites)} sprites in {atlas.width} x {atlas.height}, {size} bytes")
    if arguments.preview:
        preview.write(sprites, arguments.preview)
    if size > MAX_BYTES:
        raise SystemExit(f"error: the atlas takes more than {MAX_BYTES} bytes")


if __name__ == "__main__":
    main()
