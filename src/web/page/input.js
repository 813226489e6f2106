// The mouse, the keyboard and fingers, as the game's events.
import { Fingers } from "./fingers.js";

/** @typedef {import("./game.js").GameEvent} GameEvent */
/** @typedef {import("./fingers.js").Point} Point */

/** By their bits in `PointerEvent.buttons`. */
const mouseButtons = /** @type {const} */ (["left", "right", "middle"]);
/** @type {Record<string, string>} */
const keyNames = { " ": "Space", "+": "+", "=": "+", "-": "-" };
const pixelsANotch = 100;
/** It stays in the typing box, since a tablet's Backspace does nothing in an empty one. */
const padding = "\u200b";

/** As ui::InputEvent names it, or empty. @param {KeyboardEvent} event */
function nameOf({ key, code }) {
    if (/^([a-z]|Escape|Enter|Tab|Backspace|Delete|Home|End|F\d|F1[0-2])$/i.test(key)) {
        return key.length === 1 ? key.toUpperCase() : key;
    }
    // Digits go by their place, which Shift does not change, and so do the letters of another alphabet.
    const place = /^Digit(\d)$/.exec(code) ?? (/^\p{L}$|^Process$/u.test(key) ? /^Key(\w)$/.exec(code) : null);
    return place?.[1] ?? keyNames[key] ?? /^(?:Arrow(?=\w)|(?=\d$))(.+)/.exec(key)?.[1] ?? "";
}

/** Whether the browser, or the typing box, should still act on it. @param {string} name @param {boolean} control */
function isLeftToBrowser(name, control) {
    return control ? /^([VRL\d+-]|Tab)$/.test(name) : /^(.|Space|F11|F12)$/.test(name);
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {HTMLInputElement} typing
 * @param {(event: GameEvent) => void} send
 * @param {(pixel: Point) => boolean} isMapAt
 */
export function listen(canvas, typing, send, isMapAt) {
    const pixelOf = (/** @type {Point} */ { x, y }) => {
        const area = canvas.getBoundingClientRect();
        return { x: ((x - area.x) * canvas.width) / area.width, y: ((y - area.y) * canvas.height) / area.height };
    };
    listenToMouse(canvas, typing, (event) => send({ ...event, at: event.at && pixelOf(event.at) }));
    listenToFingers(
        canvas,
        new Fingers(
            (event) => send({ ...event, at: event.at && pixelOf(event.at) }),
            (at) => isMapAt(pixelOf(at)),
        ),
    );
    listenToKeys(typing, send);
    addEventListener("blur", () => send({ type: "blur" }));
    document.addEventListener("visibilitychange", () => document.hidden && send({ type: "blur" }));
}

/** @param {HTMLCanvasElement} canvas @param {HTMLInputElement} typing @param {(event: GameEvent) => void} send */
function listenToMouse(canvas, typing, send) {
    const about = (/** @type {MouseEvent} */ event) => ({
        at: { x: event.clientX, y: event.clientY },
        control: event.ctrlKey || event.metaKey,
        shift: event.shiftKey,
    });
    let held = 0;
    // A second button that goes down while one is held comes as a move.
    const follow = (/** @type {PointerEvent} */ event) => {
        if (event.pointerType === "touch") {
            return;
        }
        if (event.type === "pointerdown") {
            canvas.setPointerCapture(event.pointerId);
        } else if (held === 0 && event.buttons !== 0) {
            return; // A drag that began elsewhere.
        }
        if (event.buttons === held) {
            send({ type: "move", at: about(event).at });
        }
        mouseButtons.forEach((button, bit) => {
            if (((event.buttons ^ held) >> bit) & 1) {
                send({ type: (event.buttons >> bit) & 1 ? "press" : "release", button, ...about(event) });
            }
        });
        held = event.buttons;
    };
    for (const type of /** @type {const} */ (["pointerdown", "pointermove", "pointerup", "pointercancel"])) {
        canvas.addEventListener(type, follow);
    }
    canvas.addEventListener("pointerdown", (event) => event.pointerType === "mouse" && typing.focus());
    canvas.addEventListener("pointerleave", (event) => event.pointerType === "mouse" && send({ type: "move" }));
    // These would take the focus from the typing box, or open a menu.
    canvas.addEventListener("mousedown", (event) => event.preventDefault());
    canvas.addEventListener("contextmenu", (event) => event.preventDefault());

    // A touchpad sends many small steps, and the game scrolls a row for each that it hears of.
    let owed = 0;
    const turn = (/** @type {WheelEvent} */ event) => {
        event.preventDefault();
        const step = -event.deltaY;
        const isNotch = event.deltaMode !== WheelEvent.DOM_DELTA_PIXEL || Math.abs(step) >= pixelsANotch / 2;
        owed = isNotch ? Math.sign(step) : owed + (step * (event.ctrlKey ? 5 : 2)) / pixelsANotch;
        const wheel = Math.trunc(owed);
        if (wheel !== 0) {
            owed -= wheel;
            send({ type: "wheel", wheel, ...about(event) });
        }
    };
    canvas.addEventListener("wheel", turn, { passive: false });
}

/** @param {HTMLCanvasElement} canvas @param {Fingers} fingers */
function listenToFingers(canvas, fingers) {
    for (const type of /** @type {const} */ (["pointerdown", "pointermove", "pointerup", "pointercancel"])) {
        canvas.addEventListener(type, ({ pointerType, pointerId, clientX, clientY, timeStamp }) => {
            if (pointerType !== "touch") {
                return;
            }
            if (type === "pointerdown" || type === "pointermove") {
                fingers[type === "pointerdown" ? "press" : "move"](pointerId, { x: clientX, y: clientY }, timeStamp);
            } else {
                fingers.lift(pointerId, timeStamp, type === "pointercancel");
            }
        });
    }
}

/** @param {HTMLInputElement} typing @param {(event: GameEvent) => void} send */
function listenToKeys(typing, send) {
    addEventListener("keydown", (event) => {
        const onBar = event.target instanceof Element && event.target.closest("header") !== null;
        if (onBar && event.key === "Escape") {
            typing.focus();
        }
        if (onBar || event.altKey || event.isComposing) {
            return;
        }
        typing.focus(); // For what the key types.
        const name = nameOf(event);
        const control = event.ctrlKey || event.metaKey;
        if (name !== "" && !(control && name === "V")) {
            send({ type: "key", text: name, control, shift: event.shiftKey, repeat: event.repeat });
            if (!isLeftToBrowser(name, control)) {
                event.preventDefault();
            }
        }
    });
    const take = () => {
        const text = typing.value.replace(padding, "");
        if (text !== "") {
            send({ type: "text", text });
        } else if (typing.value === "") {
            send({ type: "key", text: "Backspace" });
        }
        typing.value = padding;
    };
    typing.value = padding;
    typing.addEventListener("input", (event) => (event instanceof InputEvent && event.isComposing) || take());
    typing.addEventListener("compositionend", take);
}
