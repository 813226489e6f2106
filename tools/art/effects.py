"""The sound effects. Those that repeat all through a battle are the quietest."""

from synth import Wave, bell, burst, glide, harp, horn, metal, mix, phrase, reverb, strings, whoosh

TWANG = (1, 0.6, 0.4, 0.25, 0.15)
BUZZ = (1, 0, 0.33, 0, 0.2, 0, 0.14)
VOICE = (0.7, 1, 0.8, 0.4, 0.5, 0.25, 0.1)


def boom(seconds: float, pitch: float) -> Wave:
    return mix(
        (0, 0.8, glide(seconds * 0.7, pitch * 2.2, pitch * 0.6, (1, 0.4))),
        (0, 1, burst(seconds, pitch, pitch * 7)),
        (0, 0.6, burst(seconds * 0.2, 600, 3500)),
    )


def knock(pitch: float) -> Wave:
    return mix((0, 1, glide(0.09, pitch * 1.3, pitch, (1, 0.3, 0.2))), (0, 0.6, burst(0.03, 900, 3500)))


def firing() -> dict[str, tuple[float, Wave]]:
    crackle = [(i * 0.027, 1 - i / 8, burst(0.04, 1500 + 300 * (i % 3), 6500)) for i in range(7)]
    return {
        "arrow": (0.6, mix((0, 0.6, glide(0.12, 420, 290, TWANG)), (0.01, 0.7, whoosh(0.16, 3800, 1800)))),
        "dart": (0.55, mix((0, 0.6, glide(0.08, 500, 1300)), (0, 0.8, whoosh(0.11, 1500, 4200)))),
        "ball": (0.9, boom(0.42, 95)),
        "shell": (0.95, mix(
            (0, 1, boom(0.6, 65)), (0, 0.7, glide(0.18, 140, 330)), (0.1, 0.2, whoosh(0.4, 900, 2400))
        )),
        "shard": (0.5, mix((0, 0.6, phrase(bell, "E6 B6", 0.035, 0.13)), (0, 0.4, whoosh(0.16, 6000, 3500)))),
        "bolt": (0.8, mix(
            (0, 0.7, knock(210)), (0, 0.7, glide(0.3, 165, 110, TWANG)), (0, 1, whoosh(0.26, 2400, 900))
        )),
        "spark": (0.65, mix((0, 0.6, glide(0.25, 1400, 160, BUZZ, 0.3)), *crackle)),
        "missile": (0.7, mix((0, 0.5, knock(140)), (0, 1, whoosh(0.5, 500, 2200)), (0, 0.2, glide(0.4, 220, 700)))),
        "pellet": (0.55, mix((0, 1, burst(0.13, 500, 3200)), (0, 0.6, glide(0.07, 520, 170)))),
        "hex": (0.6, mix((0, 1, glide(0.45, 880, 330, wobble=0.06)), (0.04, 0.7, glide(0.45, 1245, 466, wobble=0.05)))),
        "boulder": (0.85, mix((0, 0.6, glide(0.25, 130, 70, VOICE)), (0.02, 1, whoosh(0.45, 520, 170)))),
        "flame": (0.8, mix((0, 1, whoosh(0.6, 280, 800)), (0.05, 0.3, whoosh(0.5, 3000, 1800)))),
        "bullet": (0.85, reverb(mix(
            (0, 1, burst(0.06, 1200, 7000)), (0, 0.7, boom(0.2, 150)), (0.03, 0.2, glide(0.3, 3200, 1300))
        ), 0.35, 0.35)),
        "bomb": (0.7, mix(
            (0, 0.8, knock(120)), (0, 0.35, burst(0.5, 4500, 9000, 0.03)), (0.05, 0.3, glide(0.6, 1500, 650))
        )),
        "icicle": (0.65, mix(
            (0, 0.8, burst(0.04, 2500, 8000)), (0, 0.6, phrase(bell, "A#6 E6 A#5", 0.04, 0.16)),
            (0, 0.6, whoosh(0.3, 5200, 1500)),
        )),
    }


def battle() -> dict[str, tuple[float, Wave]]:
    roar = glide(1.4, 190, 52, VOICE, 0.08)
    sparkle = phrase(bell, "B6 F#6 D6 B5 F#5", 0.07, 0.35)
    return {
        "hit": (0.5, mix((0, 1, glide(0.08, 300, 120)), (0, 0.8, burst(0.05, 500, 2600)))),
        "miss": (0.3, whoosh(0.18, 2200, 800)),
        "blast": (1, reverb(boom(0.65, 70), 0.3, 0.3)),
        "death": (0.6, mix((0, 0.5, glide(0.24, 480, 150, VOICE, 0.05)), (0.02, 0.8, burst(0.18, 300, 1600)))),
        "death_armour": (0.6, mix((0, 0.5, glide(0.22, 300, 110, VOICE)), (0.12, 1, metal(410, 0.3)))),
        "death_bones": (0.55, mix(*[(i * 0.045, 1 - i / 8, knock(900 - 170 * (i % 3) - 30 * i)) for i in range(6)])),
        "death_timber": (0.7, mix((0, 1, burst(0.3, 250, 2400)), (0.06, 0.8, knock(170)), (0.17, 0.6, knock(130)))),
        "death_splat": (0.5, mix((0, 1, burst(0.14, 300, 1300)), (0.02, 0.7, glide(0.16, 420, 90, wobble=0.2)))),
        "boss_entry": (1, reverb(mix(
            (0, 1, boom(0.6, 52)), (0.45, 1, boom(0.6, 52)), (0.9, 1, boom(0.9, 46)),
            (0.1, 0.6, phrase(horn, "D3 D3 G#2", 0.4, 0.9)), (0.3, 0.4, glide(1.2, 70, 120, VOICE, 0.1)),
        ), 0.7, 0.35)),
        "boss_death": (1, mix(
            (0, 0.5, roar), (0, 0.7, boom(0.6, 80)), (0.3, 0.7, boom(0.6, 65)), (0.7, 1, boom(1.3, 50))
        )),
        "leak": (1, mix((0, 1, phrase(horn, "Bb3 E3", 0.18, 0.4)), (0, 1, metal(233, 0.9)))),
        "coin": (0.45, phrase(bell, "B5 E6", 0.06, 0.16)),
        "disabled": (0.85, mix(
            (0, 0.8, metal(190, 0.4)), (0.05, 0.7, glide(0.7, 420, 60, BUZZ)), (0, 1, boom(0.3, 110))
        )),
        "meteor": (1, mix((0, 0.7, whoosh(0.4, 2600, 500)), (0.16, 1, boom(1.4, 52)), (0.3, 0.4, boom(0.8, 90)))),
        "freeze": (0.9, reverb(mix((0, 0.6, sparkle), (0, 0.7, whoosh(0.8, 6500, 2000))), 0.7, 0.5)),
        "heal": (0.45, reverb(phrase(bell, "E5 G#5 B5", 0.07, 0.2), 0.4, 0.5)),
        "sword": (0.65, mix(
            (0, 0.8, whoosh(0.1, 1400, 4000)), (0.05, 0.7, metal(1250, 0.25)), (0.05, 0.5, knock(240))
        )),
    }


def powers() -> dict[str, tuple[float, Wave]]:
    """What monsters, heroes and spells do besides shooting."""
    ratchet = [(0.4 * (i / 7) ** 0.75, 0.4 + i / 12, knock(300 * 1.16**i)) for i in range(8)]
    embers = [(0.05 + i * 0.07 + 0.02 * (i % 3), 0.7 - i / 16, burst(0.025, 1400 + 500 * (i % 4), 7000))
              for i in range(9)]
    dirge = mix((0, 1, phrase(strings, "D3 G#3 D4", 0.1, 0.3)), (0, 0.5, whoosh(0.8, 250, 1100)))
    roar = mix((0, 0.8, glide(1.3, 62, 150, VOICE, 0.1)), (0, 0.7, whoosh(1.0, 250, 900)), (0, 1, boom(0.8, 55)))
    flourish = mix((0, 1, phrase(harp, "D5 A5 D6", 0.05, 0)), (0.1, 0.5, phrase(horn, "A4", 0, 0.2)))
    return {
        "windup": (0.5, mix(*ratchet, (0, 0.5, whoosh(0.45, 500, 2400)))),
        "broken": (0.6, mix((0, 1, metal(740, 0.2)), (0, 0.8, knock(420)), (0.04, 0.6, glide(0.3, 700, 140, TWANG)))),
        "blink": (0.5, mix((0, 0.8, glide(0.1, 1800, 400)), (0.09, 1, glide(0.16, 500, 2600, wobble=0.05)))),
        "summon": (0.65, reverb(mix((0, 1, dirge), (0.35, 0.5, knock(520)), (0.44, 0.4, knock(610))), 0.5, 0.4)),
        "phase": (1, reverb(mix((0, 1, roar), (0.25, 0.4, phrase(horn, "D3 Eb3", 0.25, 0.6))), 0.7, 0.4)),
        "rally": (0.65, reverb(mix((0, 0.8, knock(190)), (0, 1, phrase(horn, "A4 A4 D5", 0.09, 0.2))), 0.3, 0.3)),
        "skill": (0.8, reverb(mix((0, 0.7, whoosh(0.25, 900, 4500)), (0.06, 1, flourish)), 0.4, 0.4)),
        "smoke": (0.75, mix((0, 0.7, glide(0.14, 190, 80)), (0, 1, whoosh(0.9, 1700, 450)))),
        "flare": (0.75, mix(
            (0, 0.8, knock(170)), (0, 0.4, glide(0.5, 700, 2300)), (0.3, 1, burst(0.08, 700, 4000)),
            (0.3, 0.4, burst(0.8, 4000, 9000, 0.03)),
        )),
        "burn": (0.55, mix((0, 1, whoosh(0.8, 180, 520)), *embers)),
    }


def interface() -> dict[str, tuple[float, Wave]]:
    won = mix(
        (0, 1, phrase(horn, "D4 F#4 A4 D5", 0.14, 0.3)),
        (0.84, 1, phrase(horn, "B4 C#5 D5", 0.17, 1.1)),
        (0.84, 0.6, phrase(horn, "G4 A4 F#4", 0.17, 1.1)),
        (0.84, 0.6, phrase(horn, "G3 A3 D3", 0.17, 1.1)),
        (1.18, 0.4, phrase(bell, "D5 F#5 A5 D6", 0.07, 0.5)),
        (1.18, 0.7, boom(0.5, 73)),
    )
    lost = mix(
        (0, 1, phrase(horn, "A4 F4 E4 D4", 0.42, 1.1)),
        (0, 0.8, phrase(strings, "F3 Bb3 A3 F3", 0.42, 1.1)),
        (1.26, 1, harp(73.42, 1.1)),
    )
    call = mix((0, 1, phrase(horn, "D3 A3", 0.24, 0.7)), (0.24, 0.5, phrase(horn, "D4", 0, 0.7)), (0, 1, boom(0.4, 73)))
    buzz = glide(0.16, 185, 165, BUZZ)
    return {
        "build": (1, mix(
            (0, 0.7, knock(260)), (0.1, 0.7, knock(310)), (0.22, 1, knock(200)), (0.22, 0.5, boom(0.3, 90))
        )),
        "upgrade": (0.9, reverb(mix(
            (0, 1, knock(260)), (0.05, 0.7, phrase(harp, "G4 B4 D5 G5 B5", 0.06, 0))
        ), 0.3, 0.3)),
        "sell": (0.75, mix((0, 0.8, burst(0.2, 150, 900)), (0.05, 0.7, phrase(bell, "G6 E6 G6 C6", 0.055, 0.15)))),
        "repair": (0.7, mix((0, 0.8, metal(880, 0.16)), (0.13, 0.8, metal(880, 0.16)), (0.26, 1, metal(1175, 0.4)))),
        "click": (0.5, knock(620)),
        "refuse": (0.6, mix((0, 1, buzz), (0.12, 1, buzz))),
        "mark": (0.6, mix((0, 1, glide(0.08, 900, 1320)), (0.07, 0.8, bell(1760, 0.12)))),
        "wave": (1, reverb(call, 0.8, 0.4)),
        "victory": (1, reverb(won, 1.0, 0.4)),
        "defeat": (1, reverb(lost, 1.2, 0.4)),
    }


def effects() -> dict[str, tuple[float, Wave]]:
    """Each effect's share of the highest peak allowed, and its wave."""
    return firing() | battle() | powers() | interface()
