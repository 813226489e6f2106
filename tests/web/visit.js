// The built site on a plain host, and a player who visits it in Chromium.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";

/** @typedef {import("playwright-core").Page} Page */
/** @typedef {import("../../src/web/page/game.js").Game} Game */

export const root = fileURLToPath(new URL("../..", import.meta.url));
const site = join(root, "build/web/site");
/** @type {import("playwright-core")} */
const { chromium } = createRequire(join(root, "build/web/"))("playwright-core");
/** @type {Record<string, string>} */
const types = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css" };
/** The site must work below the top of its host. */
const place = "/games/waymark/";
/** In milliseconds. It only ends a test that is stuck. */
const patience = Number(process.env.PATIENCE ?? 300_000);

/** The desktop's command line, as the oracle. @param {string[]} words */
export function cli(...words) {
    return execFileSync(process.env.WAYMARK_CLI ?? join(root, "build/waymark-cli"), words, { encoding: "utf8" });
}

export class Host {
    /** Of the bodies sent. */
    bytes = 0;
    scratch = mkdtempSync(join(tmpdir(), "waymark-web-"));
    #server = createServer((request, response) => {
        const name = (request.url ?? "").slice(place.length) || "index.html";
        try {
            const body = readFileSync(join(site, name));
            this.bytes += body.length;
            response.writeHead(200, { "Content-Type": types[extname(name)] ?? "application/octet-stream" }).end(body);
        } catch {
            response.writeHead(404).end();
        }
    }).listen(0, "127.0.0.1");
    #browser = chromium.launch({
        executablePath:
            process.env.CHROMIUM ?? execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim(),
        args: [
            "--enable-unsafe-swiftshader",
            "--disable-quic",
            "--disable-background-networking",
            "--disable-component-update",
        ],
    });

    /**
     * A new browser profile, which is closed with the test. That fails if a script does, or anything else is asked for.
     * @param {import("node:test").TestContext} test
     * @param {import("playwright-core").BrowserContextOptions} options
     */
    async visitor(test, options = {}) {
        const context = await (
            await this.#browser
        ).newContext({ viewport: { width: 1024, height: 608 }, locale: "en-GB", ...options });
        const { port } = /** @type {import("node:net").AddressInfo} */ (this.#server.address());
        const address = `http://127.0.0.1:${port}${place}`;
        /** @type {string[]} */
        const faults = [];
        context.setDefaultTimeout(patience);
        context.on("weberror", (error) => faults.push(String(error.error())));
        context.on("request", (request) => request.url().startsWith(address) || faults.push(request.url()));
        context.on(
            "console",
            (line) => /WebGL:|GL_INVALID|Security Policy/.test(line.text()) && faults.push(line.text()),
        );
        test.after(async () => {
            await context.close();
            assert.deepEqual(faults, []);
        });
        return new Visitor(await context.newPage(), address);
    }

    async close() {
        await (await this.#browser).close();
        this.#server.close();
        rmSync(this.scratch, { recursive: true });
    }
}

export class Visitor {
    /** @type {import("playwright-core").JSHandle<Game> | null} */
    #game = null;

    /** @param {Page} page @param {string} address */
    constructor(page, address) {
        this.page = page;
        this.address = address;
    }

    get game() {
        assert.ok(this.#game);
        return this.#game;
    }

    /** Loads the page afresh. @param {string} link */
    async open(link = "") {
        await (this.#game && link === "" ? this.page.reload() : this.page.goto(this.address + link));
        this.#game = await this.page.evaluateHandle(
            async () => /** @type {Game} */ (await (await import(document.scripts[0].src)).started),
        );
        assert.ok(await this.page.isHidden("#cover"), (await this.page.textContent("#message")) ?? "");
    }

    /** What the game has heard is answered, and shown. */
    async settle() {
        await this.page.evaluate(async () => {
            for (let frame = 0; frame < 2; ++frame) {
                await new Promise(requestAnimationFrame);
            }
        });
    }

    /** Waits for a widget, and gives a place in it, in the page's pixels. @param {string} widget */
    async placeOf(widget, across = 0.5, down = 0.5) {
        const wanted = { game: this.game, widget };
        const area = await (
            await this.page.waitForFunction(({ game, widget }) => game.areaOf(widget), wanted, { polling: 50 })
        ).jsonValue();
        const canvas = await this.page.$eval("canvas", (own) => ({
            top: own.getBoundingClientRect().y,
            density: own.width / own.clientWidth,
        }));
        assert.ok(area);
        return {
            x: (area.x + across * area.width) / canvas.density,
            y: canvas.top + (area.y + down * area.height) / canvas.density,
        };
    }

    /** @param {string} widget */
    async click(widget, across = 0.5, down = 0.5) {
        const { x, y } = await this.placeOf(widget, across, down);
        await this.page.mouse.click(x, y);
        await this.settle();
    }

    /** @param {string} widget */
    async tap(widget, across = 0.5, down = 0.5) {
        const { x, y } = await this.placeOf(widget, across, down);
        await this.touch([[{ x, y }]]);
    }

    /** Moves fingers through some places, and lifts them, by a clock of its own. @param {{ x: number, y: number }[][]} steps */
    async touch(steps, secondsAStep = 0.05) {
        const session = await this.page.context().newCDPSession(this.page);
        let timestamp = Date.now() / 1000;
        for (const [index, points] of [...steps, []].entries()) {
            const type = index === 0 ? "touchStart" : points.length > 0 ? "touchMove" : "touchEnd";
            await session.send("Input.dispatchTouchEvent", {
                type,
                touchPoints: points.map((point, id) => ({ ...point, id })),
                timestamp,
            });
            timestamp += secondsAStep;
        }
        await session.detach();
        await this.settle();
    }

    /** @param {string} key */
    async press(key) {
        await this.page.keyboard.press(key);
        await this.settle();
    }

    /** @param {string} widget */
    has(widget) {
        return this.game.evaluate((game, id) => game.areaOf(id) !== null, widget);
    }

    words() {
        return this.game.evaluate((game) => game.words());
    }

    /** Waits for the game to show it. @param {RegExp} pattern */
    async see(pattern) {
        const wanted = { game: this.game, source: pattern.source };
        await this.page.waitForFunction(({ game, source }) => new RegExp(source, "m").test(game.words()), wanted, {
            polling: 100,
        });
    }

    /** A file of the player's folder. @param {string} name */
    stored(name) {
        return this.game.evaluate(
            (game, path) => new TextDecoder().decode(game.files.readFile(path)),
            `/player/waymark/${name}`,
        );
    }

    /** @param {Record<string, Buffer | string>} files By name. */
    async drop(files) {
        const listed = Object.entries(files).map(([name, content]) => ({ name, bytes: [...Buffer.from(content)] }));
        const dataTransfer = await this.page.evaluateHandle((all) => {
            const carried = new DataTransfer();
            all.forEach(({ name, bytes }) => carried.items.add(new File([new Uint8Array(bytes)], name)));
            return carried;
        }, listed);
        await this.page.dispatchEvent("canvas", "drop", { dataTransfer });
    }

    /** Gives the path of what an act has downloaded. @param {string} folder @param {() => Promise<unknown>} act */
    async download(folder, act) {
        const [download] = await Promise.all([this.page.waitForEvent("download"), act()]);
        const path = join(folder, download.suggestedFilename());
        await download.saveAs(path);
        return path;
    }

    /** The mean colour, as the player sees it, of a few pixels round a place. @param {{ x: number, y: number }} at */
    async colourAt({ x, y }) {
        const png = await this.page.screenshot({ clip: { x: x - 4, y: y - 4, width: 8, height: 8 } });
        return this.page.evaluate(
            async (bytes) => {
                const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]), {
                    resizeWidth: 1,
                    resizeHeight: 1,
                    resizeQuality: "high",
                });
                const context = new OffscreenCanvas(1, 1).getContext("2d");
                context?.drawImage(image, 0, 0);
                const [red, green, blue] = context?.getImageData(0, 0, 1, 1).data ?? [];
                return { red, green, blue };
            },
            [...png],
        );
    }

    /** To $WAYMARK_SHOTS, if that names a folder. @param {string} name */
    async photograph(name) {
        if (process.env.WAYMARK_SHOTS) {
            await this.page.screenshot({ path: join(process.env.WAYMARK_SHOTS, `${name}.png`) });
        }
    }
}
