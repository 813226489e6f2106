#!/usr/bin/python3
"""Synthesises assets/sounds, then measures the decoded files and fails if the game's mix could clip."""

import argparse
import subprocess
from pathlib import Path

import numpy as np

from effects import effects
from music import TUNES, perform
from synth import RATE, Wave

FOLDER = Path(__file__).resolve().parents[2] / "assets" / "sounds"

# How src/client/speaker.cpp mixes: the sum of the effects' gains, and the music's.
EFFECTS_GAIN = 1.8
MUSIC_GAIN = 0.8

# The music is held low, since its steady level would otherwise cover short effects.
EFFECT_PEAK = 0.455
MUSIC_PEAK = 0.22
MIN_RMS = 0.01
MAX_BYTES = 3_000_000


def peak(wave: Wave) -> float:
    return float(np.abs(wave).max())


def saturate(wave: Wave) -> Wave:
    """Rounds off the first spike of an effect, which leaves more of its peak allowance for its body."""
    rounded: Wave = np.tanh(1.8 * wave / peak(wave))
    return rounded


def decode(path: Path) -> Wave:
    pcm = subprocess.run(["oggdec", "--quiet", "--raw", "--output", "-", path], stdout=subprocess.PIPE, check=True)
    return np.frombuffer(pcm.stdout, "<i2").astype(np.float64) / 32768


def encode(path: Path, wave: Wave, ceiling: float) -> None:
    """Vorbis moves peaks, so the gain is lowered until the decoded file is under the ceiling."""
    gain = 0.97 * ceiling / peak(wave)
    # A fixed stream serial keeps the bytes the same from run to run.
    command = ["oggenc", "--quiet", "--raw", "--raw-chan=1", f"--raw-rate={RATE}", "--quality=4", "--serial=1"]
    while True:
        pcm = np.round(wave * gain * 32767).astype("<i2").tobytes()
        subprocess.run([*command, "--output", str(path), "-"], input=pcm, check=True)
        decoded = peak(decode(path))
        if decoded <= ceiling:
            return
        gain *= 0.98 * ceiling / decoded


def measure(folder: Path) -> list[str]:
    """Prints the levels of every file in the folder and returns what is wrong with them."""
    faults = []
    loudest_effect = loudest_music = 0.0
    paths = sorted(folder.glob("*.ogg"))
    print(f"{'sound':14} seconds   peak    rms")
    for path in paths:
        wave = decode(path)
        rms = float(np.sqrt(np.mean(wave**2)))
        print(f"{path.stem:14} {len(wave) / RATE:7.2f} {peak(wave):6.3f} {rms:6.3f}")
        if rms < MIN_RMS:
            faults.append(f"{path.name} is too quiet to hear")
        if path.stem.startswith("music_"):
            loudest_music = max(loudest_music, peak(wave))
            if abs(wave[0] - wave[-1]) > np.quantile(np.abs(np.diff(wave)), 0.99):
                faults.append(f"{path.name} jumps where it loops")
        else:
            loudest_effect = max(loudest_effect, peak(wave))
    worst = EFFECTS_GAIN * loudest_effect + MUSIC_GAIN * loudest_music
    size = sum(path.stat().st_size for path in paths)
    print(f"{len(paths)} files, {size} bytes; the loudest possible mix is {worst:.3f} of full scale")
    if not paths:
        faults.append(f"{folder} has no sounds")
    if worst >= 1:
        faults.append("the mix can clip")
    if size > MAX_BYTES:
        faults.append(f"the sounds take more than {MAX_BYTES} bytes")
    return faults


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="only measure the files that are there")
    parser.add_argument("--folder", type=Path, default=FOLDER, help="where the sounds are (default: assets/sounds)")
    arguments = parser.parse_args()
    folder: Path = arguments.folder
    if not arguments.check:
        folder.mkdir(parents=True, exist_ok=True)
        for name, (share, wave) in effects().items():
            encode(folder / f"{name}.ogg", saturate(wave), share * EFFECT_PEAK)
        for name, tune in TUNES.items():
            encode(folder / f"music_{name}.ogg", perform(tune), MUSIC_PEAK)
    if faults := measure(folder):
        raise SystemExit("\n".join(f"error: {fault}" for fault in faults))


if __name__ == "__main__":
    main()
