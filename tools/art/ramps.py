"""The palette. A sprite names a ramp for each shape, and the ramp gives its shade, base and light."""

from typing import NamedTuple


class Ramp(NamedTuple):
    shade: str
    base: str
    light: str


INK = "#2b2033"

RAMPS = {
    "ink": Ramp(INK, INK, "#4a3b5c"),
    "white": Ramp("#d9dcec", "#ffffff", "#ffffff"),
    "cream": Ramp("#d4b783", "#f7e9c4", "#fffbea"),
    "grass": Ramp("#4f8a4b", "#6fa653", "#8dbd5e"),
    "road": Ramp("#b08a5a", "#dcbc82", "#ecd5a0"),
    "dirt": Ramp("#7d5a41", "#a67c52", "#c49c68"),
    "water": Ramp("#2f7fa3", "#4aa8c0", "#bfe9e4"),
    "leaf": Ramp("#27594a", "#3a7a4f", "#5fa058"),
    "lime": Ramp("#3d7a48", "#62a34a", "#9ccb5c"),
    "pine": Ramp("#1f4a4d", "#2f6b60", "#4f917a"),
    "amber": Ramp("#b04e2a", "#e3812f", "#f8b44c"),
    "rust": Ramp("#85303a", "#c2492f", "#ea7b3e"),
    "straw": Ramp("#a9772c", "#dcab3c", "#f5d96b"),
    "snow": Ramp("#b1c4e2", "#eef5fc", "#ffffff"),
    "ice": Ramp("#4a94cf", "#8fdaf2", "#e4fbff"),
    "stone": Ramp("#6b6785", "#9a98ad", "#cfcbd0"),
    "sand": Ramp("#9a7b6a", "#cdb391", "#efdfba"),
    "redrock": Ramp("#8f4a3c", "#cb7c52", "#efb27c"),
    "basalt": Ramp("#2f2838", "#4d4456", "#776b7c"),
    "cinder": Ramp("#6a5c68", "#94868c", "#c0b4b0"),
    "slate": Ramp("#454565", "#666a8c", "#969cb8"),
    "marble": Ramp("#9c9cc0", "#dcdcea", "#ffffff"),
    "iron": Ramp("#33304a", "#514f6b", "#8688a6"),
    "steel": Ramp("#6f7b9e", "#b3c0d6", "#f1f6fb"),
    "wood": Ramp("#6b4034", "#9c6440", "#c99359"),
    "bark": Ramp("#492e30", "#6e4536", "#966444"),
    "plank": Ramp("#a06c42", "#cf9c5e", "#ecc784"),
    "copper": Ramp("#96472e", "#d47a3e", "#f8b878"),
    "player": Ramp("#2c4a94", "#3f74d1", "#7fb2f0"),
    "teal": Ramp("#1d6a74", "#2ca79e", "#7fe0c4"),
    "enemy": Ramp("#92294a", "#d9483f", "#f58a5b"),
    "magic": Ramp("#54307f", "#8a4fbf", "#c08be6"),
    "plum": Ramp("#33264a", "#533a73", "#7d5aa3"),
    "pink": Ramp("#b8467f", "#ec7fa9", "#ffc2d4"),
    "gold": Ramp("#c07a26", "#f2b63c", "#ffe58a"),
    "fire": Ramp("#e2502b", "#ff9433", "#ffe066"),
    "toxic": Ramp("#469a35", "#8fdc3c", "#dcfa82"),
    "goblin": Ramp("#5c8033", "#9dbb45", "#d3e273"),
    "jelly": Ramp("#1f8f8a", "#3fd0a8", "#b0f8d8"),
    "skin": Ramp("#cf8662", "#f5bd90", "#ffe0bd"),
    "ogre": Ramp("#a8603f", "#dc9a5c", "#f5c787"),
    "fur": Ramp("#55507a", "#8580a8", "#bab6d4"),
}


def mix(first: str, second: str, share: float) -> str:
    """The colour that lies `share` of the way from `first` to `second`."""
    pairs = zip(bytes.fromhex(first[1:]), bytes.fromhex(second[1:]))
    return "#" + bytes(round(a + (b - a) * share) for a, b in pairs).hex()
