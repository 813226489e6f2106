#!/usr/bin/env python3
"""Fails if an include points up or across the layers, a library or an operating system is named where it does not
belong, or a folder has too many sources."""

import re
import sys
from collections import Counter
from pathlib import Path

# The project's folders that each folder may include, besides itself and the public headers.
BELOW: dict[str, set[str]] = {
    "include/waymark": set(),
    "src/json": set(),
    "src/platform": {"json"},
    "src/sim": set(),
    "src/io": {"json", "platform", "sim"},
    "src/lab": {"json", "platform", "sim", "io"},
    "src/api": {"json", "platform", "sim", "io", "lab"},
    "src/ui": {"json", "platform", "sim", "io", "lab"},
    "src/client": {"platform", "ui"},
    "src/web": {"platform", "io", "ui"},
    "tools/cli": {"json", "platform", "sim", "io", "lab"},
}
LAYERS = {"json", "platform", "sim", "io", "lab", "api", "ui", "client", "web"}
# The libraries that each folder may include. Any other header with a dot or a slash is taken for the system's.
LIBRARIES: dict[str, set[str]] = {
    "src/json": {"fmt", "nlohmann"},
    "src/platform": {"fmt", "windows.h", "zip.h", "zlib.h"},
    "src/io": {"fmt", "nlohmann", "openssl", "png.h", "pugixml.hpp", "zlib.h", "zstd.h"},
    "src/lab": {"fmt", "nlohmann", "pugixml.hpp"},
    "src/api": {"fmt"},
    "src/ui": {"fmt"},
    "src/client": {"fmt", "CLI", "SFML", "GL", "X11", "xcb", "windows.h"},
    "tools/cli": {"fmt", "nlohmann", "CLI"},
}
STANDARD_DOORS_TO_THE_SYSTEM = {"csignal", "ctime"}
SYSTEM_NAME = re.compile(r'\b(_WIN32|_WIN64|__APPLE__|__linux__|__unix__|__FreeBSD__|getenv|XDG_\w+)\b|"/(proc|dev)/')
MAY_NAME_A_SYSTEM = {"src/platform", "src/client"}
MOST_FILES = 32
INCLUDE = re.compile(r'\s*#\s*include\s*([<"])([^>"]+)')


def fault(folder: str, source: Path, bracket: str, header: str) -> str | None:
    top = header.split("/")[0]
    if ".." in header.split("/"):
        return "includes are written from src/ or include/, without .."
    if top in LAYERS and top != Path(folder).name and top not in BELOW[folder]:
        return f"{folder} may not include {top}"
    if top == "nlohmann" and source.suffix != ".cpp":
        return "json.hpp is slow to compile, so no header includes it"
    outside = bracket == "<" and ("." in header or "/" in header or header in STANDARD_DOORS_TO_THE_SYSTEM)
    if outside and top != "waymark" and top not in LIBRARIES.get(folder, set()):
        if any(top in libraries for libraries in LIBRARIES.values()):
            return f"{folder} may not use {top}"
        if folder != "src/platform":
            return f"only src/platform includes the system's headers; if {top} is a library, list it in this check"
    return None


def crowded(root: Path) -> list[str]:
    sizes = Counter(source.parent for top in ("include", "src", "tests", "tools") for source in (root / top).rglob("*")
                    if source.suffix in {".cpp", ".hpp", ".py"})
    return [f"{folder}: error: {size} source files are too many for one folder; split it"
            for folder, size in sorted(sizes.items()) if size > MOST_FILES]


def main() -> int:
    root = Path(sys.argv[1] if len(sys.argv) > 1 else Path(__file__).parent.parent)
    faults = [f"{path}: error: this folder has no place in the layers"
              for path in (root / "src").iterdir() if path.is_dir() and path.name not in LAYERS]
    for folder in BELOW:
        for source in sorted((root / folder).rglob("*.[ch]pp")):
            for number, line in enumerate(source.read_text(encoding="utf-8").splitlines(), 1):
                if (match := INCLUDE.match(line)) and (why := fault(folder, source, match[1], match[2])):
                    faults.append(f"{source}:{number}: error: {why}")
                if folder not in MAY_NAME_A_SYSTEM and (name := SYSTEM_NAME.search(line.split("//")[0])):
                    faults.append(f"{source}:{number}: error: {name[0]} belongs in src/platform")
    faults += crowded(root)
    print("\n".join(faults) or "Includes point only down the layers.")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
