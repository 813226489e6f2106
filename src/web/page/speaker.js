// Plays sounds and music through Web Audio, at the window's levels.

const voiceLimit = 8;
const musicGain = 0.8;
/** The most that the gains of the effects that are playing may add up to. */
const effectsGain = 1.8;
/** A sound is decoded whole, and a stranger's small file may claim to hold hours. These are 1 and 10 minutes. */
const mostSamples = { effect: 3_000_000, music: 29_000_000 };

/** What the last page of an Ogg file says that it holds. @param {Uint8Array} ogg */
function samplesIn(ogg) {
    const view = new DataView(ogg.buffer, ogg.byteOffset, ogg.length);
    for (let at = ogg.length - 14; at >= 0; --at) {
        if (view.getUint32(at) === 0x4f676753 /* OggS */) {
            return Number(view.getBigUint64(at + 6, true));
        }
    }
    return Infinity;
}

/** @param {GainNode} volume @param {AudioBufferSourceOptions} options */
function started(volume, options) {
    const source = new AudioBufferSourceNode(volume.context, options);
    source.connect(volume).connect(volume.context.destination);
    source.start();
    return source;
}

export class Speaker {
    /** A browser keeps a page silent until it is touched. @type {AudioContext | null} */
    #context = null;
    /** @type {Map<string, Uint8Array<ArrayBuffer>>} */
    #files = new Map();
    /** @type {Map<string, Promise<AudioBuffer | null>>} */
    #effects = new Map();
    /** Oldest first. @type {Set<{ source: AudioBufferSourceNode, volume: GainNode, asked: number }>} */
    #voices = new Set();
    /** @type {{ name: string, source: AudioBufferSourceNode | null, volume: GainNode } | null} */
    #music = null;

    constructor() {
        for (const type of ["pointerup", "mousedown", "keydown"]) {
            addEventListener(type, () => (this.#context ??= new AudioContext()).resume(), { capture: true });
        }
        document.addEventListener("visibilitychange", () => this.#context?.[document.hidden ? "suspend" : "resume"]());
    }

    /** @param {string} name @param {Uint8Array<ArrayBuffer>} ogg Empty for one of the game's tunes. */
    learn(name, ogg) {
        this.#files.set(name, ogg);
    }

    /** @param {string} name @param {number} asked @param {number} pitch */
    playEffect(name, asked, pitch) {
        const context = this.#context;
        if (context?.state !== "running") {
            return;
        }
        const decoded = this.#effects.get(name) ?? this.#decode(context, name, mostSamples.effect);
        this.#effects.set(name, decoded);
        decoded.then((buffer) => {
            if (!buffer) {
                return;
            }
            if (this.#voices.size === voiceLimit) {
                const [oldest] = this.#voices;
                oldest.source.stop();
                this.#voices.delete(oldest);
            }
            const volume = new GainNode(context, { gain: Math.min(asked, 1) });
            const voice = { source: started(volume, { buffer, playbackRate: pitch }), volume, asked };
            voice.source.onended = () => {
                this.#voices.delete(voice);
                this.#shareLoudness();
            };
            this.#voices.add(voice);
            this.#shareLoudness();
        });
    }

    /** @param {string} name Empty for none. @param {number} volume */
    playMusic(name, volume) {
        const context = this.#context;
        if (this.#music && this.#music.name !== name) {
            this.#music.source?.stop();
            this.#music = null;
        }
        if (!this.#music && name && context) {
            this.#music = { name, source: null, volume: new GainNode(context) };
            const music = this.#music;
            this.#decode(context, name, mostSamples.music).then((buffer) => {
                if (this.#music === music && buffer) {
                    music.source = started(music.volume, { buffer, loop: true });
                }
            });
        }
        if (this.#music) {
            this.#music.volume.gain.value = musicGain * volume;
        }
    }

    /** An effect alone is as loud as it asks to be; a crowd of them is turned down together. */
    #shareLoudness() {
        const asked = [...this.#voices].reduce((sum, voice) => sum + voice.asked, 0);
        for (const voice of this.#voices) {
            voice.volume.gain.value = Math.min((voice.asked * effectsGain) / Math.max(asked, effectsGain), 1);
        }
    }

    /** One that is missing or damaged is silent. @param {AudioContext} context @param {string} name @param {number} most */
    async #decode(context, name, most) {
        try {
            let ogg = this.#files.get(name) ?? new Uint8Array();
            if (ogg.length === 0 && /^music_\w+$/.test(name)) {
                ogg = new Uint8Array(await (await fetch(new URL(`${name}.ogg`, import.meta.url))).arrayBuffer());
            }
            return samplesIn(ogg) <= most ? await context.decodeAudioData(ogg.slice().buffer) : null;
        } catch {
            return null;
        }
    }
}
