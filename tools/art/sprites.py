"""Renders the SVG sources to cropped images."""

import hashlib
import subprocess
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

import numpy as np
from PIL import Image

from poses import Pose, at_rest, fighting, held, matrix_of, walk_cycle
from shading import Shape, shade, shapes_of

UNITS_PER_TILE = 64
PIXELS_PER_TILE = 128
PIXELS_PER_UNIT = PIXELS_PER_TILE // UNITS_PER_TILE
FIGURES = ("monster/", "unit/", "hero")
SWING_ROOM = 20


@dataclass(frozen=True)
class Sprite:
    image: Image.Image
    anchor: tuple[int, int]
    mount: tuple[float, float] | None = None
    poses: list[list[float]] | None = None


def rasterise(svg: str, width: int, cache: Path) -> Image.Image:
    path = cache / f"{hashlib.sha256(svg.encode()).hexdigest()[:24]}-{width}.png"
    if not path.exists():
        cache.mkdir(parents=True, exist_ok=True)
        command = ["rsvg-convert", "--width", str(width), "--keep-aspect-ratio"]
        path.write_bytes(subprocess.run(command, input=svg.encode(), stdout=subprocess.PIPE, check=True).stdout)
    return Image.open(path).convert("RGBA")


def render(source: Element, shapes: list[Shape], cache: Path, room: int = 0) -> Sprite:
    """`room` widens the viewBox on each side, for limbs that swing out of it."""
    x, y, across, down = (float(n) for n in source.attrib["viewBox"].split())
    view = (x - room, y - room, across + 2 * room, down + 2 * room)
    left, top, width, _ = (round(n * PIXELS_PER_UNIT) for n in view)
    image = rasterise(shade(source, shapes, " ".join(f"{n:g}" for n in view)), width, cache)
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


def levelled(frames: dict[str, Sprite]) -> dict[str, Sprite]:
    """Gives frames one top and one height. They are then packed in a row, where PNG stores what they share once."""
    above = max(frame.anchor[1] for frame in frames.values())
    below = max(frame.image.height - frame.anchor[1] for frame in frames.values())
    return {
        name: Sprite(frame.image.crop((0, y - above, frame.image.width, y + below)), (x, above))
        for name, frame in frames.items()
        for x, y in [frame.anchor]
    }


def render_frames(name: str, source: Element, cache: Path) -> dict[str, Sprite]:
    def frames(poses: dict[str, Pose]) -> dict[str, Sprite]:
        return {name + end: render(source, shapes_of(source, pose), cache, SWING_ROOM) for end, pose in poses.items()}

    return levelled(frames(walk_cycle())) | frames(fighting() if "data-blow" in source.attrib else {})


def render_parts(name: str, source: Element, cache: Path) -> Iterator[tuple[str, Sprite]]:
    """Each run of shapes that move together, with its matrix in each pose, for the game to move between."""
    shapes = shapes_of(source, at_rest)
    posed = [shapes_of(source, pose) for pose in (walk_cycle() | fighting()).values()]
    starts = [0]
    for index, shape in enumerate(shapes):
        if shape.joint is not shapes[starts[-1]].joint and "inlay" not in shape.styles:
            starts.append(index)
    for number, (start, end) in enumerate(zip(starts, [*starts[1:], len(shapes)])):
        undone = np.linalg.inv(matrix_of(shapes[start].transform))
        moves = [(matrix_of(pose[start].transform) @ undone)[:2] * (1, 1, PIXELS_PER_UNIT) for pose in posed]
        poses = [[round(float(n), 3) + 0.0 for n in move.T.flatten()] for move in moves]
        yield f"{name}/{number + 1}", replace(render(source, shapes[start:end], cache), poses=poses)


def render_source(name: str, source: Element, cache: Path) -> Iterator[tuple[str, Sprite]]:
    moves = source.find(".//*[@data-b]") is not None
    if moves and name.startswith(FIGURES) and "data-parts" not in source.attrib:
        yield from render_frames(name, source, cache).items()
        return
    yield name, render(source, shapes_of(source, at_rest), cache)
    if "data-parts" in source.attrib:
        yield from render_parts(name, source, cache)
    elif moves:
        yield f"{name}_b", render(source, shapes_of(source, held("data-b")), cache)


def render_folder(folder: Path, cache: Path) -> Iterator[tuple[str, Sprite]]:
    """Every sprite under `folder`, named by its path. A file NAME_aim comes after that frame of NAME, to replace it."""
    for path in sorted(folder.rglob("*.svg")):
        name = path.relative_to(folder).with_suffix("").as_posix()
        try:
            yield from render_source(name, ElementTree.parse(path).getroot(), cache)
        except KeyError as error:
            raise SystemExit(f"{path}: error: {error} is missing or unknown") from error
        except (ValueError, ElementTree.ParseError, subprocess.CalledProcessError) as error:
            raise SystemExit(f"{path}: error: {error}") from error
