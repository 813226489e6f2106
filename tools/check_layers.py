#!/usr/bin/env python3
"""Fails if an include points up or across the layers, or names a library where it does not belong."""

import re
import sys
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
    "tools/cli": {"json", "platform", "sim", "io", "lab"},
}
LAYERS = {"json", "platform", "sim", "io", "lab", "api", "ui", "client"}
STANDARD_LIBRARY_ONLY = {"include/waymark", "src/sim"}
SYSTEM_HEADER = re.compile(r"(sys/.*|unistd|fcntl|signal|pthread|dirent|termios|windows)\.h|csignal|ctime")
INCLUDE = re.compile(r'\s*#\s*include\s*([<"])([^>"]+)')


def fault(folder: str, source: Path, bracket: str, header: str) -> str | None:
    top = header.split("/")[0]
    if ".." in header.split("/"):
        return "includes are written from src/ or include/, without .."
    if top in LAYERS and top != Path(folder).name and top not in BELOW[folder]:
        return f"{folder} may not include {top}"
    if top == "SFML" and folder != "src/client":
        return "only src/client names SFML"
    if SYSTEM_HEADER.fullmatch(header) and folder != "src/platform":
        return "only src/platform names the operating system"
    if top == "nlohmann" and source.suffix != ".cpp":
        return "json.hpp is slow to compile, so no header includes it"
    if folder in STANDARD_LIBRARY_ONLY and bracket == "<" and "." in header and top != "waymark":
        return f"{folder} uses the standard library alone"
    return None


def main() -> int:
    root = Path(sys.argv[1] if len(sys.argv) > 1 else Path(__file__).parent.parent)
    faults = [f"{path}: error: this folder has no place in the layers"
              for path in (root / "src").iterdir() if path.is_dir() and path.name not in LAYERS]
    for folder in BELOW:
        for source in sorted((root / folder).rglob("*.[ch]pp")):
            for number, line in enumerate(source.read_text(encoding="utf-8").splitlines(), 1):
                if (match := INCLUDE.match(line)) and (why := fault(folder, source, match[1], match[2])):
                    faults.append(f"{source}:{number}: error: {why}")
    print("\n".join(faults) or "Includes point only down the layers.")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
