"""Contact sheets and mock battles, for judging sprites without building the game."""

import math
import random
from pathlib import Path

from PIL import Image, ImageDraw, ImageEnhance, ImageOps

from ramps import INK, RAMPS
from sprites import FIGURES, PIXELS_PER_TILE, Sprite

GROUND = {"meadow": RAMPS["grass"].base, "autumn": "#b0a850", "snow": "#dfe9f5", "desert": "#e8c582", "ash": "#6c606a"}
SHEETS = {
    "towers": ("tower/",),
    "monsters": ("monster/",),
    "units": ("hero", "unit/"),
    "scenery": ("meadow/", "autumn/", "snow/", "desert/", "ash/", "prop/"),
    "landmarks": ("landmark/",),
    "small": ("icon/", "shot/", "fx/", "turret/", "emblem"),
}
COLUMNS, ROWS = 24, 13
ROAD = [(1.0, 3.5), (7.5, 3.5), (7.5, 9.5), (12.5, 9.5), (16.5, 5.5), (22.5, 5.5)]


def stamp(canvas: Image.Image, sprite: Sprite, x: float, y: float) -> None:
    canvas.paste(sprite.image, (round(x) - sprite.anchor[0], round(y) - sprite.anchor[1]), sprite.image)


def draw(canvas: Image.Image, sprites: dict[str, Sprite], name: str, x: float, y: float, degrees: float) -> None:
    """Draws a sprite as the game does: a tower's turret is turned, squashed and stacked on its mount."""
    sprite = sprites[name]
    stamp(canvas, sprite, x, y)
    turret = sprites.get(name.replace("tower/", "turret/"))
    if sprite.mount and turret:
        size = 2 * PIXELS_PER_TILE
        image = Image.new("RGBA", (size, size))
        image.paste(turret.image, (size // 2 - turret.anchor[0], size // 2 - turret.anchor[1]))
        image = image.rotate(degrees, Image.Resampling.BICUBIC).resize((size, round(size * 0.7)))
        dx, dy = (n * PIXELS_PER_TILE for n in sprite.mount)
        for lift, brightness in ((0, 0.45), (3, 0.6), (6, 1.0)):
            layer = Sprite(ImageEnhance.Brightness(image).enhance(brightness), (image.width // 2, image.height // 2))
            stamp(canvas, layer, x + dx, y + dy - lift)


def contact_sheet(sprites: dict[str, Sprite], prefixes: tuple[str, ...]) -> Image.Image:
    sheet = Image.new("RGB", (1600, 12000), GROUND["meadow"])
    x = y = bottom = 10
    for name in (n for prefix in prefixes for n in sprites if n.startswith(prefix)):
        sprite = sprites[name]
        margin = 30 if sprite.mount else 0
        width, height = max(sprite.image.width + 2 * margin, 84) + 10, sprite.image.height + margin
        if x + width > sheet.width:
            x, y = 10, bottom
        draw(sheet, sprites, name, x + margin + sprite.anchor[0], y + margin + sprite.anchor[1], 20)
        ImageDraw.Draw(sheet).text((x + margin, y + height + 2), name.rpartition("/")[2], INK)
        x, bottom = x + width, max(bottom, y + height + 20)
    return sheet.crop((0, 0, sheet.width, bottom))


def cast(sprites: dict[str, Sprite]) -> list[str]:
    return [n for n in sprites if n.startswith(FIGURES) and "_" not in n and not sprites[n].poses]


def crowd(sprites: dict[str, Sprite]) -> Image.Image:
    """All but the bosses, shoulder to shoulder at their size in play, where each must still be told apart."""
    chance = random.Random(1)
    tile = PIXELS_PER_TILE
    names = [n for n in cast(sprites) if sprites[n].image.height < 1.35 * tile] * 3
    chance.shuffle(names)
    canvas = Image.new("RGB", (COLUMNS * tile, 5 * tile), RAMPS["road"].base)
    for index, name in enumerate(names):
        x, y = 1 + (COLUMNS - 2) * (index * 5 / len(names) % 1), 1.6 + 0.7 * (index * 5 // len(names))
        stamp(canvas, sprites[name], (x + chance.uniform(-0.15, 0.15)) * tile, y * tile)
    return ImageOps.contain(canvas, (1280, 720), Image.Resampling.LANCZOS)


def battle(sprites: dict[str, Sprite], region: str) -> Image.Image:
    """Towers and this region's share of the monsters along one road, at the size of a 1280 x 720 window."""
    chance = random.Random(1)
    tile = PIXELS_PER_TILE
    canvas = Image.new("RGB", (COLUMNS * tile, ROWS * tile), GROUND[region])
    pen = ImageDraw.Draw(canvas, "RGBA")
    road = [
        (a[0] + (b[0] - a[0]) * i / steps, a[1] + (b[1] - a[1]) * i / steps)
        for a, b in zip(ROAD, ROAD[1:])
        for steps in [round(math.dist(a, b) * 6)]
        for i in range(steps)
    ]
    for colour, radius in zip(RAMPS["road"], (0.52, 0.47, 0.25)):
        for x, y in road:
            r = radius + chance.uniform(-0.02, 0.02)
            pen.ellipse(((x - r) * tile, (y - r) * tile, (x + r) * tile, (y + r) * tile), colour)
    monsters = cast(sprites)[list(GROUND).index(region)::len(GROUND)]
    things = [(name, *road[9 + (len(road) - 21) * i // len(monsters)]) for i, name in enumerate(monsters)]
    things += [("prop/spawn", *ROAD[0]), ("prop/exit", *ROAD[-1]), (f"{region}/brush1", *road[-12])]
    towers = [n for n in sprites if n.startswith("tower/")] + ["prop/pad"] * 2
    chance.shuffle(towers)
    for column in range(COLUMNS):
        for row in range(ROWS + 1):
            x, y = column + 0.5, row + 0.5
            gap = min(math.dist((x, y), point) for point in road)
            if 0.9 < gap < 1.5 and towers and 2 < column < 21 and chance.random() < 0.55:
                things.append((towers.pop(), x, y))
            elif gap > 1.4:
                wooded = gap > 2.6 and chance.random() < 0.8
                kind = "tree" if wooded else chance.choice(["tuft"] * 5 + ["flower"] * 3 + ["pebble", "rock", "decor"])
                x, y = x + chance.uniform(-0.3, 0.3), y + chance.uniform(-0.3, 0.3)
                things.append((f"{region}/{kind}{chance.randint(1, 3)}", x, y))
    for name, x, y in sorted(things, key=lambda thing: thing[2]):
        x, y, r = x * tile, y * tile, sprites[name].image.width * 0.45
        if sprites[name].image.height > tile * 0.6:
            pen.ellipse((x - r, y - r * 0.3, x + r * 1.1, y + r * 0.45), INK + "40")
        draw(canvas, sprites, name, x, y, chance.uniform(0, 360))
    return ImageOps.contain(canvas, (1280, 720), Image.Resampling.LANCZOS)


def write(sprites: dict[str, Sprite], folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for title, prefixes in SHEETS.items():
        contact_sheet(sprites, prefixes).save(folder / f"{title}.png", compress_level=1)
    crowd(sprites).save(folder / "crowd.png", compress_level=1)
    for region in GROUND:
        battle(sprites, region).save(folder / f"battle_{region}.png", compress_level=1)
