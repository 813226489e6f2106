// Asks the game for frames: one for each of the display's while it is busy, and two a second while it is idle.

const idleMilliseconds = 500;
/** The ground is painted pixel by pixel, so a very dense screen gets a smaller canvas, stretched. */
const mostPixels = 2560 * 1440;

export class Frames {
    #game;
    #canvas;
    #afterEach;
    #fail;
    #last = performance.now();
    #timer = 0;
    /** @type {"resting" | "asked" | "running" | "stopped"} */
    #state = "stopped";
    #woken = false;
    #wantedFullScreen = false;
    #owesFullScreen = false;

    /**
     * @param {import("./game.js").Game} game
     * @param {HTMLCanvasElement} canvas
     * @param {() => void} afterEach
     * @param {(error: unknown) => void} fail
     */
    constructor(game, canvas, afterEach, fail) {
        this.#game = game;
        this.#canvas = canvas;
        this.#afterEach = afterEach;
        this.#fail = fail;
        new ResizeObserver(() => this.wake()).observe(canvas);
    }

    start() {
        if (this.#state === "stopped") {
            this.#state = "resting";
        }
        this.wake();
    }

    stop() {
        this.#state = "stopped";
    }

    wake() {
        this.#woken = true;
        if (this.#state === "resting") {
            this.#state = "asked";
            clearTimeout(this.#timer);
            requestAnimationFrame((now) => this.#run(now).catch(this.#fail));
        }
    }

    /** @param {number} now */
    async #run(now) {
        if (this.#state !== "asked") {
            return;
        }
        this.#state = "running";
        this.#woken = false;
        this.#fit();
        const seconds = Math.max(now - this.#last, 0) / 1000;
        this.#last = now;
        const { idle, fullScreen } = await this.#game.frame(this.#canvas.width, this.#canvas.height, seconds);
        this.#followFullScreen(fullScreen);
        this.#afterEach();
        if (this.#state === "running") {
            this.#state = "resting";
            this.#timer = window.setTimeout(() => this.wake(), idleMilliseconds);
            if (!idle || this.#woken) {
                this.wake();
            }
        }
    }

    #fit() {
        const canvas = this.#canvas;
        const area = canvas.getBoundingClientRect();
        const density = Math.min(devicePixelRatio, Math.sqrt(mostPixels / (area.width * area.height)));
        const [width, height] = [area.width, area.height].map((side) => Math.max(Math.round(side * density), 1));
        if (canvas.width !== width || canvas.height !== height) {
            canvas.width = width;
            canvas.height = height;
        }
    }

    /** A browser grants it only just after a click or a key, and the player may leave it by Escape. @param {boolean} wanted */
    #followFullScreen(wanted) {
        if (wanted !== this.#wantedFullScreen) {
            this.#wantedFullScreen = this.#owesFullScreen = wanted;
            if (!wanted && document.fullscreenElement) {
                document.exitFullscreen();
            }
        }
        if (this.#owesFullScreen && document.fullscreenEnabled && navigator.userActivation.isActive) {
            this.#owesFullScreen = false;
            this.#canvas.parentElement?.requestFullscreen().catch(() => {});
        }
    }
}
