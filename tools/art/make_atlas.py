#!/usr/bin/python3
"""Builds assets/atlas.png, atlas.json and icon.png from the SVG files under assets/sprites."""

import argparse
import json
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
from PIL import Image

import preview
from shading import shade
from sprites import PIXELS_PER_TILE, Sprite, rasterise, render_folder

ROOT = Path(__file__).resolve().parents[2]
WIDTH = 2048
MAX_HEIGHT = 4096
# Each sprite has this margin to itself, so the first three mipmap levels never mix two sprites.
PADDING = 8
ICON_SIZE = 256


def padded(image: Image.Image) -> Image.Image:
    """Adds the margin and spreads the edge colours under it, so that filtering leaves no dark fringe."""
    source = np.asarray(image)
    margin = ((PADDING, PADDING), (PADDING, PADDING), (0, 0))
    if source[..., 3].min() == 255:
        # A solid sprite is stretched into bars and panels, whose edges must not fade.
        return Image.fromarray(np.pad(source, margin, mode="edge"))
    pixels = np.pad(source, margin)
    known = pixels[..., 3] > 0
    colour = pixels[..., :3].astype(np.float32) * known[..., None]
    steps = [(step, axis) for step in (-1, 1) for axis in (0, 1)]
    for _ in range(PADDING):
        count = np.sum([np.roll(known, step, axis) for step, axis in steps], axis=0)
        total = np.sum([np.roll(colour, step, axis) for step, axis in steps], axis=0)
        fresh = ~known & (count > 0)
        colour[fresh] = total[fresh] / count[fresh, None]
        known |= fresh
    colour[~known] = np.median(colour[known & (pixels[..., 3] < 255)], axis=0)
    pixels[..., :3] = colour.round()
    return Image.fromarray(pixels)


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
        lines.append(f"    {json.dumps(name)}: {json.dumps(entry)}")
    body = ",\n".join(lines)
    return f'{{\n  "pixels_per_tile": {PIXELS_PER_TILE},\n  "sprites": {{\n{body}\n  }}\n}}\n'


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--preview", type=Path, metavar="DIR", help="also write contact sheets and mock battles here")
    arguments = parser.parse_args()
    assets, cache = ROOT / "assets", ROOT / ".cache" / "sprites"
    sprites = dict(render_folder(assets / "sprites", cache))
    atlas, corners = pack(sprites)
    atlas.save(assets / "atlas.png")
    (assets / "atlas.json").write_text(index(sprites, corners))
    emblem = shade(ElementTree.parse(assets / "sprites" / "emblem.svg").getroot(), False)
    rasterise(emblem, ICON_SIZE, cache).save(assets / "icon.png")
    print(f"{len(sprites)} sprites in {atlas.width} x {atlas.height}")
    if arguments.preview:
        preview.write(sprites, arguments.preview)


if __name__ == "__main__":
    main()
