"""Works out a figure's walk cycle, wind-up and blow from the joints of its source. docs/art.md describes them."""

import math
import re
from collections.abc import Callable
from xml.etree.ElementTree import Element

import numpy as np
from numpy.typing import NDArray

# Gives the transform that a pose adds to a group or a shape.
Pose = Callable[[Element], str]
Matrix = NDArray[np.float64]

WALK_FRAMES = 6
FOOT_LIFT = 3.2
MOVES = ("data-b", "data-aim", "data-blow")


def steps_of(transform: str) -> list[tuple[str, list[float]]]:
    return [(name, [float(n) for n in numbers.split()]) for name, numbers in re.findall(r"(\w+)\((.*?)\)", transform)]


def part_of(transform: str, share: float) -> str:
    """So much of the way from no move to `transform`."""
    steps = []
    for name, numbers in steps_of(transform):
        if name == "scale":
            # A wing that flips must not vanish on its way through nothing.
            numbers = [math.copysign(max(abs(f), 0.2), f) for f in (1 + (n - 1) * share for n in numbers)]
        elif name == "rotate":
            numbers[0] *= share
        else:
            numbers = [n * share for n in numbers]
        steps.append(f"{name}({' '.join(f'{n:.3f}' for n in numbers)})")
    return " ".join(steps)


def matrix_of(transform: str) -> Matrix:
    matrix = np.identity(3)
    for name, (first, *rest) in steps_of(transform):
        cos, sin, tan = (f(math.radians(first)) for f in (math.cos, math.sin, math.tan))
        x, y = (rest + [0.0, 0.0])[:2]
        rows: dict[str, list[list[float]]] = {
            "translate": [[1, 0, first], [0, 1, x]],
            "scale": [[first, 0, 0], [0, x or first, 0]],
            "rotate": [[cos, -sin, x - x * cos + y * sin], [sin, cos, y - x * sin - y * cos]],
            "skewX": [[1, tan, 0], [0, 1, 0]],
            "skewY": [[1, 0, 0], [tan, 1, 0]],
        }
        matrix = matrix @ np.array([*rows[name], [0, 0, 1]], dtype=np.float64)
    return matrix


def at_rest(_: Element) -> str:
    return ""


def held(attribute: str) -> Pose:
    return lambda element: element.get(attribute, "")


def walking(frame: int) -> Pose:
    angle = 2 * math.pi * frame / WALK_FRAMES

    def pose(element: Element) -> str:
        move, joint = element.get("data-b", ""), element.get("data-joint")
        if not move or frame == 0:
            return ""
        if joint == "wheel":
            return part_of(move, 2 * frame / WALK_FRAMES)
        if joint == "leg":
            # The foot that swings forward leaves the ground.
            lift = FOOT_LIFT * max(0.0, -math.copysign(1, steps_of(move)[0][1][0]) * math.sin(angle))
            return f"translate({lift / 2:.2f} {-lift:.2f}) {part_of(move, (1 - math.cos(angle)) / 2)}"
        if joint is not None:
            raise ValueError(f'data-joint "{joint}" is neither "leg" nor "wheel"')
        # Arms, tails and cloth trail behind the legs, so no two frames are alike.
        return part_of(move, (1 - math.cos(angle - 0.35 * abs(math.sin(angle)))) / 2)

    return pose


def walk_cycle() -> dict[str, Pose]:
    """By the ending of each frame's name."""
    return {f"_{frame + 1}" if frame else "": walking(frame) for frame in range(WALK_FRAMES)}


def fighting() -> dict[str, Pose]:
    return {"_aim": held("data-aim"), "_blow": held("data-blow")}
