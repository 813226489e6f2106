"""Turns a flat source SVG into a shaded, outlined one. docs/art.md describes the source format."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from xml.etree.ElementTree import Element
from xml.sax.saxutils import quoteattr

from poses import MOVES, Pose
from ramps import INK, RAMPS, Ramp, mix

GEOMETRY = {"d", "cx", "cy", "r", "rx", "ry", "x", "y", "width", "height", "points", "fill-rule"}
STYLES = {"flat", "soft", "inlay", "glow", "shade", "light"}


@dataclass(frozen=True)
class Outline:
    """Widths in source units, and how far each line's colour lies from the shape's shade towards ink."""

    outer: float
    outer_ink: float
    inner: float
    inner_ink: float


OUTLINES = {
    "ink": Outline(1.6, 1.0, 0.75, 0.8),
    "turret": Outline(1.4, 0.9, 0.5, 0.5),
    "icon": Outline(1.7, 1.0, 0.8, 0.9),
    "scenery": Outline(1.15, 0.62, 0.5, 0.22),
    "faint": Outline(0.6, 0.2, 0.0, 0.0),
    "none": Outline(0.0, 0.0, 0.0, 0.0),
}


@dataclass(frozen=True)
class Shape:
    element: Element
    transform: str
    ramp: Ramp
    styles: frozenset[str]
    joint: Element  # The innermost group that moves it, or the root.

    @property
    def line_width(self) -> float:
        return float(self.element.get("stroke-width", 0))

    @property
    def outlined(self) -> bool:
        return not self.styles & {"flat", "soft", "inlay", "glow"}

    def markup(self, paint: str = "", dx: float = 0, dy: float = 0) -> str:
        """A copy of the shape, moved in sprite space so that the light ignores the shape's own rotation."""
        tag = self.element.tag.rpartition("}")[2]
        geometry = " ".join(f"{k}={quoteattr(v)}" for k, v in self.element.items() if k in GEOMETRY)
        return f'<{tag} {geometry} transform="translate({dx} {dy}) {self.transform}" {paint}/>'

    def painted(self, colour: str) -> str:
        if self.line_width:
            return self.markup(f'fill="none" stroke="{colour}" stroke-width="{self.line_width}"')
        return self.markup(f'fill="{colour}"')

    def outline(self, width: float, inkiness: float) -> str:
        for factor in re.findall(r"scale\(-?([\d.]+)", self.transform):
            width /= float(factor)
        colour = mix(self.ramp.shade, INK, inkiness)
        return self.markup(f'fill="none" stroke="{colour}" stroke-width="{self.line_width + 2 * width}"')


def shapes_of(source: Element, pose: Pose) -> list[Shape]:
    return list(shapes_in(source, pose, pose(source), source))


def shapes_in(parent: Element, pose: Pose, transform: str, outer_joint: Element) -> Iterator[Shape]:
    for element in parent:
        placed = f"{transform} {pose(element)} {element.get('transform', '')}"
        joint = element if any(element.get(move) for move in MOVES) else outer_joint
        if element.tag.endswith("}g"):
            yield from shapes_in(element, pose, placed, joint)
        elif classes := element.get("class", "").split():
            ramp, *styles = classes
            if ramp not in RAMPS or not STYLES.issuperset(styles):
                raise ValueError(f'class "{" ".join(classes)}" is not a ramp followed by any of {sorted(STYLES)}')
            yield Shape(element, placed, RAMPS[ramp], frozenset(styles), joint)
        elif GEOMETRY.intersection(element.keys()):
            raise ValueError("a shape has no class to name its ramp")


def lit(shape: Shape, key: str) -> str:
    """The shape with a crescent of shade at its lower right and a rim of light at its upper left."""
    shade, base, light = shape.ramp
    if width := shape.line_width:
        core = f'fill="none" stroke="{base}" stroke-width="{width * 0.62}"'
        return shape.painted(shade) + shape.markup(core, -width * 0.13, -width * 0.13)
    dx, dy = map(float, shape.element.get("data-shade", "2 2").split())
    return (
        f'<clipPath id="{key}-lit">{shape.markup("", -dx, -dy)}</clipPath>'
        f'<linearGradient id="{key}-fall" x2="0.35" y2="1">'
        f'<stop stop-color="{light}" stop-opacity="0.3"/><stop offset="0.45" stop-color="{base}" stop-opacity="0"/>'
        f'<stop offset="1" stop-color="{shade}" stop-opacity="0.4"/></linearGradient>'
        f'{shape.painted(shade)}<g clip-path="url(#{key})"><g clip-path="url(#{key}-lit)">{shape.painted(light)}'
        + shape.markup(f'fill="{base}"', dx * 0.55, dy * 0.6)
        + f'</g></g>{shape.painted(f"url(#{key}-fall)")}'
    )


def glow(shape: Shape, colour: str, key: str) -> str:
    stops = "".join(
        f'<stop offset="{i / 8}" stop-color="{colour}" stop-opacity="{(1 - (i / 8) ** 2) ** 2}"/>' for i in range(9)
    )
    return f'<radialGradient id="{key}-glow">{stops}</radialGradient>{shape.painted(f"url(#{key}-glow)")}'


def shade(source: Element, shapes: list[Shape], view_box: str) -> str:
    """The finished SVG for one frame of a sprite, or for one part of it."""
    style = source.get("data-outline", "ink")
    if style not in OUTLINES:
        raise ValueError(f'data-outline "{style}" is not one of {sorted(OUTLINES)}')
    outline = OUTLINES[style]
    parts = [s.outline(outline.outer, outline.outer_ink) for s in shapes if s.outlined and outline.outer]
    host = ""
    for index, shape in enumerate(shapes):
        key = f"s{index}"
        tone = next((getattr(shape.ramp, t) for t in ("shade", "light") if t in shape.styles), shape.ramp.base)
        if "inlay" in shape.styles:
            body = f'<g clip-path="url(#{host})">{shape.painted(tone)}</g>'
        elif "glow" in shape.styles:
            body = glow(shape, tone, key)
        elif "flat" in shape.styles:
            body = shape.painted(tone)
        else:
            host = key
            edge = shape.outline(outline.inner, outline.inner_ink) if shape.outlined and outline.inner else ""
            body = f'<clipPath id="{key}">{shape.markup()}</clipPath>{edge}{lit(shape, key)}'
        parts.append(f'<g opacity={quoteattr(shape.element.get("opacity", "1"))}>{body}</g>')
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox={quoteattr(view_box)} '
        f'stroke-linejoin="round" stroke-linecap="round">{"".join(parts)}</svg>'
    )
