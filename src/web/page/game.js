// The WebAssembly, behind the calls that ../page.hpp lists.
import startEngine from "./engine.js";
import { Turns } from "./turns.js";

/** In the order of ui::InputEvent::Type. */
const eventTypes = /** @type {const} */ (["move", "press", "release", "wheel", "key", "text", "blur"]);
/** In the order of ui::Button. */
const buttons = /** @type {const} */ (["left", "right", "middle"]);

/**
 * @typedef {object} GameEvent
 * @property {(typeof eventTypes)[number]} type
 * @property {{ x: number, y: number }} [at] In pixels of the canvas.
 * @property {(typeof buttons)[number]} [button]
 * @property {number} [wheel]
 * @property {string} [text]
 * @property {boolean} [control]
 * @property {boolean} [shift]
 * @property {boolean} [repeat]
 */

export const folders = { game: "/game", player: "/player", exchange: "/files" };

const stackSize = 4 << 20;
const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

export class Game {
    #engine;
    #exports;
    #turns;
    #stackTop;
    /** The last call that may wait for a task, until it has ended. @type {Promise<unknown> | null} */
    #busy = null;

    /**
     * @param {WebAssembly.Module} program
     * @param {(game: () => Game) => Record<string, Function>} callsFor
     * @param {(error: unknown) => void} fail
     */
    static async start(program, callsFor, fail) {
        /** @type {WebAssembly.Exports} */
        let exports = {};
        const engine = await startEngine({
            preRun: [
                ({ ENV }) =>
                    Object.assign(ENV, {
                        HOME: folders.exchange,
                        XDG_DATA_HOME: folders.player,
                        LANGUAGE: navigator.languages.join(":"),
                    }),
            ],
            locateFile: (name) => name,
            instantiateWasm(imports, receive) {
                Object.assign(
                    imports.env,
                    callsFor(() => game),
                    Turns.calls(() => game.#turns),
                );
                WebAssembly.instantiate(program, imports).then((instance) => {
                    exports = instance.exports;
                    receive(instance);
                }, fail);
            },
        });
        /** @type {Game} */
        const game = new Game(engine, /** @type {Record<string, import("./turns.js").Export>} */ (exports), fail);
        return game;
    }

    /**
     * @param {import("./engine.js").Engine} engine
     * @param {Record<string, import("./turns.js").Export>} exports
     * @param {(error: unknown) => void} fail
     */
    constructor(engine, exports, fail) {
        this.#engine = engine;
        this.#exports = exports;
        this.#turns = new Turns(engine, exports.gameRunTask, fail);
        this.#stackTop = (exports.malloc(stackSize) + stackSize) & ~15;
        this.files = engine.FS;
    }

    /** A view, which is good until the next call into the game. @param {number} pointer @param {number} size */
    bytesAt(pointer, size) {
        return this.#engine.HEAPU8.subarray(pointer, pointer + size);
    }

    /** @param {number} pointer */
    textAt(pointer) {
        return decoder.decode(this.bytesAt(pointer, this.#engine.HEAPU8.indexOf(0, pointer) - pointer));
    }

    /** @param {{ file?: string, edit?: boolean, skirmish?: string }} what With none of them, the title screen. */
    async open({ file = "", edit = false, skirmish = "" }) {
        const texts = [this.#lend(file), this.#lend(skirmish)];
        await this.#inOrder(this.#exports.gameOpen, [texts[0], Number(edit), texts[1]]);
        texts.forEach((pointer) => this.#exports.free(pointer));
    }

    /** @param {number} width @param {number} height @param {number} seconds */
    async frame(width, height, seconds) {
        const wishes = await this.#inOrder(this.#exports.gameFrame, [width, height, seconds]);
        return { idle: (wishes & 1) !== 0, fullScreen: (wishes & 2) !== 0 };
    }

    /** Unless another call is waiting for a task, all is saved before this returns its promise. */
    close() {
        return this.#inOrder(this.#exports.gameClose, []);
    }

    /** @param {GameEvent} event */
    hear({ type, at = { x: -1, y: -1 }, button = "left", wheel = 0, text = "", control, shift, repeat }) {
        const flags = [control, shift, repeat].map((flag) => (flag ? 1 : 0));
        this.#withText(text, (pointer) =>
            this.#exports.gameHear(
                eventTypes.indexOf(type),
                at.x,
                at.y,
                buttons.indexOf(button),
                wheel,
                pointer,
                ...flags,
            ),
        );
    }

    forgetDrawing() {
        this.#exports.gameForgetDrawing();
    }

    /** @param {string} path */
    isLevel(path) {
        return this.#withText(path, this.#exports.gameIsLevel) !== 0;
    }

    /** @param {{ x: number, y: number }} pixel */
    widgetAt({ x, y }) {
        return this.textAt(this.#exports.gameWidgetAt(x, y));
    }

    /** In pixels of the canvas. Null unless it is there, and enabled. @param {string} widget */
    areaOf(widget) {
        const pointer = this.#withText(widget, this.#exports.gameAreaOf);
        const [x, y, width, height] = new Float32Array(this.#engine.HEAPU8.buffer, pointer, 4);
        return pointer === 0 ? null : { x, y, width, height };
    }

    /** All the text of the last frame. */
    words() {
        return this.textAt(this.#exports.gameWords());
    }

    /** @param {import("./turns.js").Export} call @param {number[]} numbers */
    #inOrder(call, numbers) {
        const enter = () => this.#turns.enter(call, this.#stackTop, numbers);
        const ended = (this.#busy ? this.#busy.then(enter) : enter()).finally(() => {
            this.#busy = this.#busy === ended ? null : this.#busy;
        });
        this.#busy = ended;
        return ended;
    }

    /** @param {string} text */
    #lend(text) {
        const bytes = encoder.encode(text + "\0");
        const pointer = this.#exports.malloc(bytes.length);
        this.#engine.HEAPU8.set(bytes, pointer);
        return pointer;
    }

    /** @param {string} text @param {(pointer: number) => number} use */
    #withText(text, use) {
        const pointer = this.#lend(text);
        const result = use(pointer);
        this.#exports.free(pointer);
        return result;
    }
}
