"""The four loops: their scores, and the band that plays them.

A melody is bars between `|`. A note is a name with an optional length in eighths (`G5:2`), and `-` is a rest.
There is one chord a bar. Patterns have one character an eighth, with `.` for silence.
"""

from collections.abc import Iterator
from dataclasses import dataclass

import synth
from synth import Instrument, Wave, hertz, key_of

Layer = tuple[float, float, Wave]


@dataclass(frozen=True)
class Section:
    lead: Instrument
    chords: str
    melody: str
    answer: Instrument | None = None  # doubles the long notes on the next chord tone below


@dataclass(frozen=True)
class Tune:
    eighth: float  # seconds
    arpeggio: str  # chord tones, counted upwards from the root
    bass: str  # the same, an octave lower
    drums: str  # d: drum, t: tap, s: shaker
    hall: float  # seconds of reverberation
    sections: tuple[Section, ...]


MEADOW_THEME = "D5:2 G5 A5 B5:3 A5 | G5:2 E5:2 E5:2 G5:2 | D5:2 G5 A5 B5:2 D6:2 | A5:6 -:2 | "
AUTUMN_THEME = "A4:2 D5 D5 E5 F5 | E5:2 C5 G4:3 | F4 Bb4 D5 F5:2 D5 | C5:2 A4 A4:3 | "
SNOW_THEME = "B5:2 E6:2 B5:2 | G5:3 A5 G5:2 | D5:2 G5:2 B5:2 | A5:6 | "
DESERT_THEME = "E5:2 F5 G#5 B5:3 A5 | C6 B5 A5:2 F5:4 | G#5 A5 G#5 F5 E5:2 B4:2 | E5:6 -:2 | "
ASH_THEME = "C4:3 G4:2 F4 | Eb4:2 D4 C4:3 | Eb4:2 Ab4 C5:3 | B4:3 G4:3 | "

TUNES = {
    "meadow": Tune(0.28, "02323212", "0..02.0.", "dsts.dts", 1.3, (
        Section(synth.flute, "G C G D Em C D G", MEADOW_THEME
                + "B5:3 A5 G5:2 E5:2 | E5 G5 C6:2 B5 A5 G5:2 | F#5:2 A5:2 D5:2 F#5:2 | G5:6 -:2"),
        Section(synth.reed, "Em Bm C G Am Em C D",
                "B4:3 E5 G5:2 E5:2 | F#5:3 D5 B4:4 | C5 D5 E5:2 G5:2 E5:2 | D5:6 B4:2 | "
                "C5:3 B4 A4:2 C5:2 | B4:2 E5:2 G5:4 | G5:2 E5 D5 C5:2 E5:2 | D5:4 F#5:2 A5:2", synth.harp),
        Section(synth.flute, "G C G D Em C D G", MEADOW_THEME
                + "G5 A5 B5:2 E6:3 D6 | C6:2 G5:2 E5:2 G5:2 | A5:3 B5 A5:2 F#5:2 | G5:5 -:3", synth.reed),
    )),
    "autumn": Tune(0.26, "023432", "0..2..", "d.st.s", 1.6, (
        Section(synth.reed, "Dm C Bb F Gm Dm Am Dm", AUTUMN_THEME
                + "Bb4:2 D5 G5:2 F5 | F5 E5 D5 A4:3 | C5:2 E5 E5 D5 C5 | D5:5 -"),
        Section(synth.reed, "Dm C Bb F Gm Dm A Dm", AUTUMN_THEME
                + "G4 Bb4 D5 G5:2 A5 | F5:2 D5 A5:3 | E5:2 A4 C#5:2 E5 | D5:5 -", synth.harp),
        Section(synth.flute, "F C Dm Am Bb F Gm A",
                "A5:3 C6:2 A5 | G5:2 E5 C5:2 E5 | F5 G5 A5 D6:2 A5 | C6:2 A5 E5:3 | "
                "F5:2 Bb5 D6:2 Bb5 | A5:2 F5 C5:3 | D5 G5 A5 Bb5:2 G5 | A5:3 E5:3", synth.reed),
        Section(synth.horn, "Dm C Bb F Gm Dm A Dm", AUTUMN_THEME
                + "Bb4:2 A4 G4:2 Bb4 | A4:2 F4 D4:2 F4 | E4:2 A4 C#5:3 | D5:4 -:2", synth.flute),
    )),
    "snow": Tune(0.34, "023432", "0.....", "d.s.s.", 2.6, (
        Section(synth.bell, "Em C G D Am Em B Em", SNOW_THEME
                + "C6:2 B5 A5 E5:2 | G5:3 F#5 E5:2 | F#5:2 B5:2 D#5:2 | E5:6"),
        Section(synth.flute, "C G Am Em C G Am B",
                "E5:4 G5:2 | D5:4 B4:2 | C5:2 E5:2 A5:2 | G5:4 E5:2 | "
                "G5:3 A5 C6:2 | B5:4 G5:2 | A5:3 G5 E5:2 | F#5:5 -", synth.bell),
        Section(synth.bell, "Em C G D Am Em B Em", SNOW_THEME
                + "A5 B5 C6:2 E6:2 | B5:3 A5 G5:2 | F#5:3 G5 F#5:2 | E5:6", synth.flute),
    )),
    "desert": Tune(0.27, "02320232", "0..0..2.", "d.sd.stt", 1.8, (
        Section(synth.reed, "E F E E Am Dm F E", DESERT_THEME
                + "A5:3 G#5 A5:2 C6:2 | A5:2 F5 E5 D5:4 | F5 G#5 A5:2 G#5 F5 E5 F5 | E5:6 -:2"),
        Section(synth.flute, "Am Am Dm Dm F E F E",
                "E5:2 A5:4 B5 C6 | B5 A5 G#5 A5 E5:4 | F5:2 A5:4 D6:2 | C6 B5 A5:2 F5:4 | "
                "A5:3 C6 A5:2 F5:2 | G#5:3 B5 G#5:2 E5:2 | F5:2 A5 G#5 F5:2 D5:2 | E5:6 -:2", synth.harp),
    )),
    "ash": Tune(0.3, "020302", "0..0.0", "d.dt.s", 2.2, (
        Section(synth.horn, "Cm Cm Ab G Cm Fm G Cm", ASH_THEME
                + "G4:2 C5 Eb5:3 | C5:2 Ab4 F4:3 | G4:2 B4 D5:2 B4 | C5:5 -"),
        Section(synth.reed, "Ab Eb Fm Cm Ab Fm G G",
                "Eb5:3 C5:2 Eb5 | G5:4 Eb5:2 | F5:2 Ab5 G5:2 F5 | Eb5:3 C5:3 | "
                "C5 Eb5 Ab5 C6:3 | Ab5:2 G5 F5:3 | D5:2 G5 B4:3 | D5:5 -", synth.bell),
        Section(synth.horn, "Cm Cm Ab G Cm Fm G Cm", ASH_THEME
                + "C5:2 Eb5 G5:3 | F5:2 C5 Ab4:3 | B4:2 D5 G4:3 | C5:4 -:2", synth.reed),
    )),
    "title": Tune(0.35, "02345432", "0...2..0", "d..dt.s.", 2.0, (
        Section(synth.horn, "D G D A Bm G A D",
                "D4:2 A4:3 G4 F#4 A4 | B4:3 A4 G4:2 B4:2 | A4:2 D5:3 A4 F#4:2 | E4:6 -:2 | "
                "F#4:2 B4:3 C#5 D5:2 | D5:3 B4 G4:2 B4:2 | A4:3 B4 C#5:2 E5:2 | D5:6 -:2"),
        Section(synth.flute, "G D Em Bm G D Em A",
                "B5:3 A5 G5:2 D5:2 | F#5:2 A5:2 D6:4 | B5:3 A5 G5:2 E5:2 | F#5:6 D5:2 | "
                "G5 A5 B5:2 D6:2 B5:2 | A5:3 F#5 D5:2 F#5:2 | G5:3 F#5 E5:2 G5:2 | E5:4 C#5:2 A4:2", synth.horn),
    )),
}


def chord_keys(chord: str) -> list[int]:
    """Three octaves of a chord such as G or Em, from a root between C3 and B3."""
    root = key_of(chord.removesuffix("m") + "3")
    return [root + octave + step for octave in (0, 12, 24) for step in (0, 3 if chord.endswith("m") else 4, 7)]


def backing(tune: Tune, keys: list[int], start: float) -> Iterator[Layer]:
    drums = {
        "d": 0.42 * synth.glide(0.3, 150, 58),
        "t": 0.16 * synth.mix((0, 1, synth.burst(0.1, 900, 5000)), (0, 0.6, synth.glide(0.07, 420, 330))),
        "s": 0.09 * synth.burst(0.11, 5000, 10000, 0.012),
    }
    for key in keys[1:4]:
        yield start, 0.13, synth.strings(hertz(key), len(tune.drums) * tune.eighth)
    for beat, (pluck, low, drum) in enumerate(zip(tune.arpeggio, tune.bass, tune.drums, strict=True)):
        at = start + beat * tune.eighth
        if pluck != ".":
            yield at, 0.15 if beat % 2 else 0.2, synth.harp(hertz(keys[int(pluck)]), tune.eighth)
        if low != ".":
            yield at, 0.36, synth.bass(hertz(keys[int(low)] - 12), 3 * tune.eighth)
        if drum != ".":
            yield at, 1, drums[drum]


def melody(tune: Tune, section: Section, bar: str, keys: list[int], start: float) -> Iterator[Layer]:
    beat = 0
    for word in bar.split():
        note, _, length = word.partition(":")
        eighths = int(length or 1)
        if note != "-":
            key, at, seconds = key_of(note), start + beat * tune.eighth, eighths * tune.eighth
            # A bell dies away at once, so it is struck harder to stay above the band.
            gain = (0.5 if section.lead is synth.bell else 0.3) * (1 if beat == 0 else 0.88)
            yield at, gain, section.lead(hertz(key), seconds)
            if section.answer and eighths > 1:
                yield at, 0.13, section.answer(hertz(max(k for k in keys if k <= key - 3)), seconds)
        beat += eighths
    if beat != len(tune.drums):
        raise SystemExit(f'error: the bar "{bar.strip()}" has {beat} eighths, not {len(tune.drums)}')


def perform(tune: Tune) -> Wave:
    layers: list[Layer] = []
    start = 0.0
    for section in tune.sections:
        for chord, bar in zip(section.chords.split(), section.melody.split("|"), strict=True):
            keys = chord_keys(chord)
            layers += [*backing(tune, keys, start), *melody(tune, section, bar, keys, start)]
            start += len(tune.drums) * tune.eighth
    return synth.wrap(synth.reverb(synth.mix(*layers), tune.hall, 0.35), round(start * synth.RATE))
