"""Oscillators, filters and instruments. Times are in seconds, and noise is seeded so that output repeats."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

Wave: TypeAlias = NDArray[np.float64]
Instrument: TypeAlias = Callable[[float, float], Wave]

RATE = 44100
SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}


def key_of(note: str) -> int:
    """The MIDI key of a note such as A4, F#5 or Bb3."""
    return SEMITONES[note[0]] + note.count("#") - note.count("b") + 12 * (int(note[-1]) + 1)


def hertz(key: int) -> float:
    return float(440 * 2 ** ((key - 69) / 12))


def clock(seconds: float) -> Wave:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def gate(seconds: float, attack: float, release: float) -> Wave:
    t = clock(seconds)
    level: Wave = np.clip(t / attack, 0, 1) * np.clip((seconds - t) / release, 0, 1) ** 2
    return level


def decay(seconds: float, attack: float = 0.002) -> Wave:
    level: Wave = np.exp(-5 * clock(seconds) / seconds) * gate(seconds, attack, seconds / 5)
    return level


def oscillate(frequency: Wave, harmonics: Sequence[float]) -> Wave:
    phase = 2 * np.pi * np.cumsum(frequency) / RATE
    wave: Wave = np.sum([level * np.sin(n * phase) for n, level in enumerate(harmonics, 1)], axis=0)
    return wave


def noise(seconds: float, low: float, high: float) -> Wave:
    """Noise between two frequencies, with soft edges."""
    count = round(seconds * RATE)
    white = np.random.RandomState(round(low + high)).standard_normal(count)
    f = np.fft.rfftfreq(count, 1 / RATE) + 1
    band = np.fft.irfft(np.fft.rfft(white) / (1 + (low / f) ** 3) / (1 + (f / high) ** 3), count)
    wave: Wave = band / (3 * band.std())
    return wave


def burst(seconds: float, low: float, high: float, attack: float = 0.002) -> Wave:
    return noise(seconds, low, high) * decay(seconds, attack)


def whoosh(seconds: float, start: float, end: float) -> Wave:
    """Noise that swells and moves from one pitch to another."""
    share = clock(seconds) / seconds
    blend = noise(seconds, start * 0.7, start * 1.4) * (1 - share) + noise(seconds, end * 0.7, end * 1.4) * share
    wave: Wave = blend * gate(seconds, seconds * 0.25, seconds * 0.75)
    return wave


def glide(seconds: float, start: float, end: float, harmonics: Sequence[float] = (1,), wobble: float = 0) -> Wave:
    t = clock(seconds)
    frequency = start * (end / start) ** np.sqrt(t / seconds) * (1 + wobble * np.sin(2 * np.pi * 27 * t))
    return oscillate(frequency, harmonics) * decay(seconds)


def struck(frequency: float, seconds: float, partials: Sequence[tuple[float, float]]) -> Wave:
    """A ringing body, given as (ratio, level) pairs. Higher partials die sooner."""
    t = clock(seconds)
    wave: Wave = np.sum(
        [
            level * np.sin(2 * np.pi * frequency * ratio * t) * np.exp(-(3 + ratio) * t / seconds)
            for ratio, level in partials
            if frequency * ratio < RATE * 0.4
        ],
        axis=0,
    )
    return wave * gate(seconds, 0.003, seconds / 4)


def blown(frequency: float, seconds: float, harmonics: Sequence[float], attack: float) -> Wave:
    """A held note whose vibrato comes in late, as a player's does."""
    seconds += 0.07
    t = clock(seconds)
    vibrato = 1 + 0.005 * np.clip(t * 2.5 - 0.4, 0, 1) * np.sin(2 * np.pi * 5.2 * t)
    level: Wave = gate(seconds, attack, 0.12) * (0.75 + 0.25 * np.exp(-3 * t))
    return oscillate(frequency * vibrato, harmonics) * level


@cache
def harp(frequency: float, seconds: float) -> Wave:
    return struck(frequency, seconds + 0.7, [(1, 1), (2, 0.5), (3, 0.28), (4, 0.14), (5, 0.08), (7, 0.04)])


@cache
def bell(frequency: float, seconds: float) -> Wave:
    return struck(frequency, seconds * 2.2, [(1, 1), (2, 0.22), (4.01, 0.2), (6.27, 0.05)])


def metal(frequency: float, seconds: float) -> Wave:
    return struck(frequency, seconds, [(1, 0.6), (1.51, 0.4), (2.76, 0.35), (4.07, 0.2), (5.4, 0.12)])


@cache
def bass(frequency: float, seconds: float) -> Wave:
    return struck(frequency, seconds + 0.35, [(1, 1), (2, 0.65), (3, 0.3), (4, 0.12)])


@cache
def flute(frequency: float, seconds: float) -> Wave:
    tone = blown(frequency, seconds, (1, 0.25, 0.1, 0.03), 0.035)
    return mix((0, 1, tone), (0, 0.07, burst(0.2, frequency * 1.5, frequency * 3, 0.02)))


@cache
def reed(frequency: float, seconds: float) -> Wave:
    return blown(frequency, seconds, (0.9, 0.15, 0.42, 0.1, 0.16, 0.04, 0.04), 0.03)


@cache
def horn(frequency: float, seconds: float) -> Wave:
    body = blown(frequency, seconds, (0.8, 0.45, 0.2), 0.03)
    return body + blown(frequency, seconds, (0, 0.1, 0.15, 0.2, 0.11, 0.06, 0.03), 0.09)


@cache
def strings(frequency: float, seconds: float) -> Wave:
    seconds += 0.5
    steady = np.full_like(clock(seconds), frequency)
    wave: Wave = np.sum([oscillate(steady * d, (1, 0.45, 0.25, 0.12, 0.06)) for d in (0.9965, 1, 1.003)], axis=0)
    return wave * gate(seconds, 0.4, 0.6) / 3


def mix(*layers: tuple[float, float, Wave]) -> Wave:
    """The sum of (start, gain, wave) layers."""
    total = np.zeros(max(round(start * RATE) + len(wave) for start, _, wave in layers))
    for start, gain, wave in layers:
        total[round(start * RATE):][:len(wave)] += gain * wave
    return total


def phrase(instrument: Instrument, notes: str, step: float, hold: float) -> Wave:
    """Evenly spaced notes, of which the last is held."""
    keys = [key_of(note) for note in notes.split()]
    lengths = [step] * (len(keys) - 1) + [hold]
    return mix(*((i * step, 1, instrument(hertz(key), lengths[i])) for i, key in enumerate(keys)))


def wrap(wave: Wave, count: int) -> Wave:
    """Folds whatever rings past `count` samples back on to the start, so that a loop has no seam."""
    folded: Wave = np.pad(wave, (0, -len(wave) % count)).reshape(-1, count).sum(axis=0)
    return folded


def reverb(wave: Wave, seconds: float, wet: float) -> Wave:
    room = burst(seconds, 250, 3500, 0.03)
    room *= wet / np.sqrt(np.sum(room**2))
    room[0] = 1
    count = len(wave) + len(room)
    size = 1 << count.bit_length()
    return np.fft.irfft(np.fft.rfft(wave, size) * np.fft.rfft(room, size))[:count]
