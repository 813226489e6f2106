#!/usr/bin/python3
"""Lays out the static files of the web page: tools/web_site.py ENGINE_JS SITE. tools/web runs it."""

import gettext
import gzip
import hashlib
import io
import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PAGE = ROOT / "src/web/page"
FONTS = [Path("/usr/share/fonts/opentype") / name
         for name in ("league-spartan/LeagueSpartan-Bold.otf", "inter/Inter-Medium.otf", "inter/Inter-Bold.otf")]
LICENSED = ["fonts-inter", "fonts-league-spartan", "libfmt-dev", "libpng-dev", "libzip-dev", "nlohmann-json3-dev",
            "zlib1g-dev"]
# What the progress bar counts.
FIRST_FILES = ["engine.bin", "files.bin", "atlas.webp"]


def packed(content: bytes) -> bytes:
    """Plain hosts compress nothing, so the page unpacks these itself."""
    return gzip.compress(content, mtime=0)


def is_bundled(path: Path) -> bool:
    """The rulesets and starters are compiled in, the atlas goes as WebP, and each tune is fetched when it plays."""
    top, name = path.relative_to(ROOT).parts[:2]
    if top == "levels":
        return not path.name.endswith(".paths.json")
    return (name in {"atlas.json", "looks.json"} or path.suffix == ".po"
            or (name == "sounds" and not path.name.startswith("music_")))


def bundle() -> bytes:
    """As loading.js reads it."""
    paths = sorted(path for top in ("assets", "levels") for path in (ROOT / top).rglob("*") if path.is_file())
    files = {path.relative_to(ROOT).as_posix(): path.read_bytes() for path in paths if is_bundled(path)}
    files |= {f"fonts/{font.name}": font.read_bytes() for font in FONTS}
    index = json.dumps({name: len(content) for name, content in files.items()})
    return index.encode() + b"\n" + b"".join(files.values())


def atlas(cache: Path) -> bytes:
    """Half the size of the PNG, with its alpha exact. It takes a while, so it is kept."""
    source = ROOT / "assets/atlas.png"
    kept = cache / f"atlas-{hashlib.sha256(source.read_bytes()).hexdigest()[:12]}.webp"
    if not kept.exists():
        kept.write_bytes(subprocess.check_output(["cwebp", "-quiet", "-q", "92", "-sharp_yuv", source, "-o", "-"]))
    return kept.read_bytes()


def catalogues() -> bytes:
    """The page has things to say before the game's catalogues have arrived."""
    scripts = "".join(path.read_text("utf-8") for path in sorted(PAGE.glob("*.js")))
    phrases = re.findall(r'\btr\(\s*"([^"]+)"', scripts)
    by_language = {}
    for path in sorted((ROOT / "assets/languages").glob("*.po")):
        book = gettext.GNUTranslations(io.BytesIO(subprocess.check_output(["msgfmt", "-o", "-", path])))
        by_language[path.stem] = {phrase: book.gettext(phrase) for phrase in phrases}
    return f"export const catalogues = {json.dumps(by_language, ensure_ascii=False)};\n".encode()


def licences() -> bytes:
    emscripten = Path(subprocess.check_output(["em-config", "EMSCRIPTEN_ROOT"], text=True).strip())
    paths = {name: Path("/usr/share/doc") / name / "copyright" for name in LICENSED}
    paths |= {"Emscripten": emscripten / "LICENSE", "musl": emscripten / "system/lib/libc/musl/COPYRIGHT",
              "libc++": emscripten / "system/lib/libcxx/LICENSE.TXT"}
    text = "".join(f"==== {name} ====\n\n{path.read_text('utf-8')}\n" for name, path in paths.items())
    return text.encode("utf-8-sig")  # The mark tells a browser that it is UTF-8, which a plain host does not.


def main() -> None:
    engine, site = (Path(argument) for argument in sys.argv[1:])
    copied = [engine, ROOT / "assets/icon.png", PAGE / "page.css", *PAGE.glob("*.js"),
              *(ROOT / "assets/sounds").glob("music_*.ogg")]
    files = {path.name: path.read_bytes() for path in copied}
    files |= {"engine.bin": packed(engine.with_suffix(".wasm").read_bytes()), "files.bin": packed(bundle()),
              "atlas.webp": atlas(engine.parent), "catalogues.js": catalogues(), "licences.txt": licences()}
    # All but the page lies in a folder named for its contents, so that no cache can mix two builds.
    folder = hashlib.sha256(b"".join(name.encode() + files[name] for name in sorted(files))).hexdigest()[:12]
    shutil.rmtree(site, ignore_errors=True)
    (site / folder).mkdir(parents=True)
    for name, content in files.items():
        (site / folder / name).write_bytes(content)
    first = sum(len(files[name]) for name in FIRST_FILES)
    page = (PAGE / "index.html").read_text("utf-8").replace("@FOLDER@", folder).replace("@BYTES@", str(first))
    (site / "index.html").write_text(page, "utf-8")
    print(f"Wrote {site.resolve()}: {sum(map(len, files.values())) / 1e6:.1f} MB in all")


if __name__ == "__main__":
    main()
