"""Renders the SVG sources to cropped images."""

import hashlib
import subprocess
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from xml.etree import ElementTree

from PIL import Image

from shading import shade

UNITS_PER_TILE = 64
PIXELS_PER_TILE = 128
PIXELS_PER_UNIT = PIXELS_PER_TILE // UNITS_PER_TILE


@dataclass(frozen=True)
class Sprite:
    image: Image.Image
    anchor: tuple[int, int]
    mount: tuple[float, float] | None = None


def rasterise(svg: str, width: int, cache: Path) -> Image.Image:
    path = cache / f"{hashlib.sha256(svg.encode()).hexdigest()[:24]}-{width}.png"
    if not path.exists():
        cache.mkdir(parents=True, exist_ok=True)
        command = ["rsvg-convert", "--width", str(width), "--keep-aspect-ratio"]
        path.write_bytes(subprocess.run(command, input=svg.encode(), stdout=subprocess.PIPE, check=True).stdout)
    return Image.open(path).convert("RGBA")


def render(source: ElementTree.Element, second_frame: bool, cache: Path) -> Sprite:
    left, top, width, _ = (round(float(n) * PIXELS_PER_UNIT) for n in source.attrib["viewBox"].split())
    image = rasterise(shade(source, second_frame), width, cache)
    box = image.getchannel("A").getbbox()
    if box is None:
        raise ValueError("nothing is drawn inside the viewBox")
    has_outline = source.get("data-outline") != "none"
    if has_outline and (0 in box[:2] or box[2] == image.width or box[3] == image.height):
        raise ValueError("the drawing is cut off by its viewBox")
    mount = None
    if "data-mount" in source.attrib:
        dx, dy = (round(float(n) / UNITS_PER_TILE, 4) for n in source.attrib["data-mount"].split())
        mount = (dx, dy)
    return Sprite(image.crop(box), (-left - box[0], -top - box[1]), mount)


def render_folder(folder: Path, cache: Path) -> Iterator[tuple[str, Sprite]]:
    """Every sprite under `folder`, named by its path; a source with a second pose also gives NAME_b."""
    for path in sorted(folder.rglob("*.svg")):
        name = path.relative_to(folder).with_suffix("").as_posix()
        try:
            source = ElementTree.parse(path).getroot()
            yield name, render(source, False, cache)
            if source.find(".//*[@data-b]") is not None:
                yield f"{name}_b", render(source, True, cache)
        except KeyError as error:
            raise SystemExit(f"{path}: error: the attribute {error} is missing") from error
        except (ValueError, ElementTree.ParseError, subprocess.CalledProcessError) as error:
            raise SystemExit(f"{path}: error: {error}") from error
