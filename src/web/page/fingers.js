// Turns touches into what a mouse would have done.

/** @typedef {{ x: number, y: number }} Point */

/** How far a finger may slip in a tap, in CSS pixels. */
const slop = 10;
/** A finger that rests this long only points, in milliseconds. */
const restTime = 450;
/** How much two fingers part for a notch of the wheel on a map, and how far they slide for one on a list. */
const notch = { spread: 1.25, slide: 36 };

/** @param {Point} one @param {Point} other */
const distance = (one, other) => Math.hypot(one.x - other.x, one.y - other.y);

export class Fingers {
    #send;
    #isMapAt;
    /** In CSS pixels, as all points here are. @type {Map<number, Point>} */
    #down = new Map();
    /** @type {"tap" | "pointing" | "drag" | "twoTap" | "map" | "list" | "spent"} */
    #gesture = "spent";
    #start = { at: { x: 0, y: 0 }, time: 0 };
    /** Of two fingers, as of the last notch. */
    #pair = { middle: { x: 0, y: 0 }, spread: 1 };

    /**
     * @param {(event: import("./game.js").GameEvent) => void} send
     * @param {(at: Point) => boolean} isMapAt
     */
    constructor(send, isMapAt) {
        this.#send = send;
        this.#isMapAt = isMapAt;
    }

    /** @param {number} finger @param {Point} at @param {number} time */
    press(finger, at, time) {
        if (this.#down.size === 0) {
            this.#gesture = "tap";
            this.#start = { at, time };
            this.#send({ type: "move", at });
        } else if (this.#down.size === 1 && this.#gesture !== "spent") {
            this.#letGo();
            this.#gesture = "twoTap";
        } else {
            return;
        }
        this.#down.set(finger, at);
        this.#pair = this.#measure();
    }

    /** @param {number} finger @param {Point} at @param {number} time */
    move(finger, at, time) {
        if (!this.#down.has(finger) || this.#gesture === "spent") {
            return;
        }
        this.#down.set(finger, at);
        if (this.#down.size === 2) {
            this.#movePair();
            return;
        }
        if (this.#gesture === "tap" && distance(at, this.#start.at) > slop) {
            this.#gesture = time - this.#start.time < restTime ? "drag" : "pointing";
            if (this.#gesture === "drag") {
                this.#send({ type: "press", at: this.#start.at });
            }
        }
        if (this.#gesture !== "tap") {
            this.#send({ type: "move", at });
        }
    }

    /** @param {number} finger @param {number} time @param {boolean} cancelled The system took the touch for itself. */
    lift(finger, time, cancelled) {
        if (!this.#down.has(finger)) {
            return;
        }
        const brief = time - this.#start.time < restTime;
        if ((this.#gesture === "tap" || this.#gesture === "twoTap") && brief && !cancelled) {
            const button = this.#gesture === "tap" ? "left" : "right";
            this.#send({ type: "press", at: this.#start.at, button });
            this.#send({ type: "release", at: this.#start.at, button });
        }
        this.#letGo();
        // What a resting finger has called up stays to be read. Otherwise no pointer is left behind.
        if (this.#gesture !== "pointing" && (this.#gesture !== "tap" || brief)) {
            this.#send({ type: "move" });
        }
        this.#gesture = "spent";
        this.#down.delete(finger);
    }

    #measure() {
        const [one, other = one] = this.#down.values();
        return {
            middle: { x: (one.x + other.x) / 2, y: (one.y + other.y) / 2 },
            spread: Math.max(distance(one, other), 1),
        };
    }

    #letGo() {
        if (this.#gesture === "drag" || this.#gesture === "map") {
            this.#send({
                type: "release",
                at: this.#measure().middle,
                button: this.#gesture === "drag" ? "left" : "middle",
            });
        }
    }

    #movePair() {
        const { middle, spread } = this.#measure();
        const pair = this.#pair;
        if (
            this.#gesture === "twoTap" &&
            Math.max(distance(middle, pair.middle), Math.abs(spread - pair.spread)) > slop
        ) {
            this.#gesture = this.#isMapAt(pair.middle) ? "map" : "list";
            this.#start.at = pair.middle;
            if (this.#gesture === "map") {
                this.#send({ type: "press", at: pair.middle, button: "middle" });
            }
        }
        if (this.#gesture === "map") {
            const wheel = Math.trunc(Math.log(spread / pair.spread) / Math.log(notch.spread));
            pair.spread *= notch.spread ** wheel;
            this.#send({ type: wheel === 0 ? "move" : "wheel", at: middle, wheel });
        } else if (this.#gesture === "list") {
            const wheel = Math.trunc((middle.y - pair.middle.y) / notch.slide);
            pair.middle = { x: middle.x, y: pair.middle.y + wheel * notch.slide };
            this.#send({ type: wheel === 0 ? "move" : "wheel", at: this.#start.at, wheel });
        }
    }
}
