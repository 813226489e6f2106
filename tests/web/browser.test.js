// The page in a real Chromium. Run it with `tools/web test`.
import assert from "node:assert/strict";
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { cli, Host, root, Visitor } from "./visit.js";

const host = new Host();
after(() => host.close());

/** The middle of a tile of First Bend, in shares of its map. @param {number} x @param {number} y @returns {[number, number]} */
const tile = (x, y) => [(x + 0.5) / 20, (y + 0.5) / 11];

/** Lost in the first wave, unless something is built. */
const ambush = JSON.stringify({
    format: 1,
    name: "Ambush <b>é",
    map: [".........", "S#######E", "........."],
    gold: 200,
    lives: 1,
    allow: ["archer"],
    waves: [{ groups: [{ monster: "grunt", count: 1 }] }],
});

/** @param {Visitor} player @param {number} x @param {number} y */
async function buildArcher(player, x, y) {
    await player.click("card/archer");
    await player.click("map", ...tile(x, y));
}

/** @param {Visitor} player */
async function ordersInReplay(player) {
    const path = await player.download(host.scratch, () => player.page.click("#replay"));
    return { path, orders: JSON.parse(readFileSync(path, "utf8")).commands };
}

test("a level is played to its end across a reload, to the desktop's hashes, and its stars are kept", async (t) => {
    const player = await host.visitor(t);
    await player.page.addInitScript(() => {
        const { start } = AudioBufferSourceNode.prototype;
        AudioBufferSourceNode.prototype.start = function () {
            document.body.dataset[this.loop ? "music" : "effect"] = String(this.buffer?.duration ?? "");
            start.call(this);
        };
    });
    host.bytes = 0;
    await player.open();
    assert.equal(await player.page.$eval("progress", (bar) => bar.position), 1);
    await player.click("campaign");
    await player.page.waitForFunction(() => Number(document.body.dataset.music) > 10);
    await player.click("stage/first-bend");
    await player.photograph("briefing");
    const tune = player.page.waitForEvent("requestfinished", (request) => request.url().endsWith("music_meadow.ogg"));
    await player.click("play");
    await tune;
    t.diagnostic(`${host.bytes} bytes by the first level`);
    assert.ok(host.bytes < 8_000_000);
    const grass = await player.colourAt(await player.placeOf("map", ...tile(16, 6)));
    assert.ok(grass.green > grass.red && grass.green > grass.blue + 30, JSON.stringify(grass));

    const commands = [
        [6, 7],
        [8, 6],
        [6, 6],
    ].map((at) => ({ tick: 0, do: "build", tower: "archer", at }));
    for (const { at } of commands) {
        await buildArcher(player, at[0], at[1]);
    }
    await player.page.waitForFunction(() => Number(document.body.dataset.effect) > 0);
    await player.click("start");
    await player.open();
    await player.click("continue");
    await player.click("speed/16");
    await player.press("Space");
    await player.photograph("battle");
    await player.see(/^Lives left$/);
    await player.photograph("results");
    assert.match(await player.page.title(), /victory/);

    const { path, orders } = await ordersInReplay(player);
    assert.deepEqual(orders, commands);
    const plan = join(host.scratch, "same.plan.json");
    writeFileSync(plan, JSON.stringify({ format: 1, seed: 1, commands }));
    const { lives, hash } = JSON.parse(cli("run", join(root, "levels/first-bend.json"), "--plan", plan));
    assert.match(await player.words(), new RegExp(`^${lives} of 20$`, "m"));
    assert.ok(readFileSync(path, "utf8").includes(hash));
    assert.match(cli("replay", path), /won/);

    await player.open();
    assert.equal(await player.has("continue"), false);
    await player.click("campaign");
    await player.click("stage/crossroads");
    await player.placeOf("play");

    await player.drop({ "mine.replay.json": readFileSync(path) });
    await player.placeOf("take-over");
});

test("the hint and the coach think while the frames go on", async (t) => {
    const player = await host.visitor(t);
    await player.open("#level=bramble-lane");
    await Promise.all([player.see(/^Thinking/), player.press("h")]);
    await player.placeOf("follow-hint");
    await player.photograph("hint");

    await player.drop({ "ambush.json": "\ufeff" + ambush });
    await player.page.waitForFunction(() => document.title === "Ambush <b>é - Waymark");
    await player.click("speed/16");
    await player.click("start");
    await player.click("coach");
    await player.see(/^Show me$/);
    await player.photograph("coach");
});

test("a skirmish from a link can be cancelled, and is the one that the desktop makes", async (t) => {
    const own = join(host.scratch, "skirmish.json");
    cli("generate", "--seed", "7", "--size", "small", "--length", "short", "--routing", "roads", "-o", own);
    const text = readFileSync(own, "utf8");
    const code = /"code": "([^"]+)"/.exec(text)?.[1];
    const player = await host.visitor(t);
    await player.open(`#skirmish=${code}`);
    await player.click("play-skirmish");
    await player.photograph("skirmish");
    await player.click("cancel-making");
    await player.page.waitForFunction((game) => !game.areaOf("cancel-making"), player.game);
    assert.equal(await player.has("play"), false);
    await player.click("play-skirmish");
    await player.placeOf("play");
    assert.equal(await player.stored(`skirmish/${code}.json`), text);
});

test("a pack comes by a drop with its own art, is installed for good, and goes as a download", async (t) => {
    const folder = join(host.scratch, "barrow");
    mkdirSync(folder);
    copyFileSync(join(root, "assets/icon.png"), join(folder, "own.png"));
    copyFileSync(join(root, "assets/sounds/victory.ogg"), join(folder, "own.ogg"));
    copyFileSync("/usr/share/fonts/opentype/inter/Inter-Black.otf", join(folder, "own.otf"));
    const towers = { archer: { sprite: "own.png", sound: "own.ogg" }, frost: { recolour: "#ff0000" } };
    writeFileSync(
        join(folder, "pack.json"),
        JSON.stringify({ name: "Barrow", levels: ["gate"], fonts: ["own.otf"], towers }),
    );
    copyFileSync(join(root, "levels/first-bend.json"), join(folder, "gate.json"));
    const archive = join(host.scratch, "sent.waypack");
    cli("pack", folder, "-o", archive);

    const player = await host.visitor(t);
    await player.open();
    await player.drop({ "sent.waypack": readFileSync(archive) });
    await player.click("install");
    await player.open();
    await player.click("packs");
    await player.photograph("packs");
    const [name] = await player.game.evaluate((game) => game.files.readdir("/player/waymark/packs").slice(2));
    assert.match(
        cli("check", await player.download(host.scratch, () => player.click(`pack/${name}/export`))),
        /1 level/,
    );
    await player.click(`pack/${name}`);
    await player.click(`stage/packs/${name.replace(".waypack", "")}/gate`);
    await player.click("play");
    await buildArcher(player, 6, 7);
    await player.click("card/frost");
    await player.click("map", ...tile(8, 6));
    await player.photograph("guests");
    // The icon is mostly violet.
    const own = await player.colourAt(await player.placeOf("card/archer", 0.3, 0.3));
    assert.ok(own.blue > own.green, JSON.stringify(own));
    assert.ok(
        await player.page.evaluate(() =>
            [...document.fonts].some((font) => /Guest/.test(font.family) && font.status === "loaded"),
        ),
    );

    await player.drop({ "cut.waypack": readFileSync(archive).subarray(0, 100) });
    await player.see(/no zip file/);
});

test("the editor takes typing and F5, solves, and keeps its level", async (t) => {
    const player = await host.visitor(t);
    await player.open();
    await player.page.setInputFiles("#picker", {
        name: "ambush.json",
        mimeType: "application/json",
        buffer: Buffer.from(ambush),
    });
    await player.page.click("#edit");
    await player.click("solve");
    await player.see(/^Yes, with 1 of 1/);
    await player.click("close-verdict");
    await player.press("F5");
    await player.placeOf("back-to-editor");
    await player.press("F5");
    await player.placeOf("solve");
    await player.photograph("editor");

    await player.open();
    await player.click("own-levels");
    const [name] = await player.game.evaluate((game) => game.files.readdir("/player/waymark/levels").slice(2));
    await player.click(`rename/${name}`);
    await player.press("Control+a");
    await player.page.keyboard.type("Old Mill x");
    await player.press("Backspace");
    await player.page.keyboard.insertText("ñЖ");
    await player.press("Enter");
    await player.open();
    await player.click("own-levels");
    await player.see(/^Old Mill ñЖ$/);
    await player.photograph("own-levels");
    const sent = await player.download(host.scratch, () => player.click("export/old-mill-ñЖ.json"));
    assert.match(cli("check", sent), /1 level/);
});

test("a tablet taps, rests a finger, pinches and drags", async (t) => {
    const player = await host.visitor(t, {
        hasTouch: true,
        isMobile: true,
        viewport: { width: 1024, height: 700 },
        deviceScaleFactor: 1.25,
    });
    await player.open("#level=first-bend");
    assert.ok(await player.page.isVisible("#keyboard"));
    await player.tap("card/archer");
    // A resting finger only shows what a tap would do.
    await player.touch([[await player.placeOf("map", ...tile(8, 6))]], 1);
    await player.photograph("tablet");
    await player.tap("map", ...tile(6, 7));
    // Two fingers put the card down, so that the next tap builds nothing.
    const grass = await player.placeOf("map", ...tile(12, 9));
    await player.touch([[grass, { x: grass.x + 60, y: grass.y }]]);
    await player.tap("map", ...tile(10, 5));

    const corner = await player.placeOf("map", 0, 0);
    const { x, y } = await player.placeOf("map");
    await player.touch(
        [40, 60, 90].map((half) => [
            { x: x - half, y },
            { x: x + half, y },
        ]),
    );
    assert.ok((await player.placeOf("map", 0, 0)).x < corner.x - 100);
    await player.tap("start");
    await player.see(/^Call/);
    await player.open();
    const { orders } = await ordersInReplay(player);
    assert.deepEqual(orders, [{ tick: 0, do: "build", tower: "archer", at: [6, 7] }]);

    await player.tap("settings");
    await player.touch(
        [await player.placeOf("music"), await player.placeOf("music", 0.3), await player.placeOf("music", -0.2)].map(
            (at) => [at],
        ),
    );
    await player.see(/^0%$/);
});

test("the browser's language is spoken until Settings, reached by keys, says otherwise", async (t) => {
    const player = await host.visitor(t, { locale: "de-AT" });
    await player.open();
    await player.see(/^Optionen$/);
    assert.equal(await player.page.getAttribute("html", "lang"), "de");
    assert.equal(await player.has("quit"), false);
    await player.photograph("title");
    await player.press("Tab");
    await player.press("Shift+Tab");
    await player.press("Enter");
    await player.click("language");
    await player.click("language/ru");
    await player.see(/Язык/);
    await player.page.waitForFunction(() => document.documentElement.lang === "ru");
    await player.photograph("russian");
});

test("two tabs share one folder", async (t) => {
    const player = await host.visitor(t);
    await player.open();
    const other = new Visitor(await player.page.context().newPage(), player.address);
    await other.open();
    await other.click("settings");
    await other.click("open-all");
    await player.page.waitForFunction(
        (game) => game.files.analyzePath("/player/waymark/settings.json").exists,
        player.game,
        { polling: 100 },
    );
    assert.equal(await player.stored("settings.json"), await other.stored("settings.json"));
});

test("it draws again after the browser has taken its textures", async (t) => {
    const player = await host.visitor(t);
    await player.open("#level=first-bend");
    const place = await player.placeOf("map", ...tile(16, 6));
    const before = await player.colourAt(place);
    await player.page.$eval("canvas", async (canvas) => {
        const loser = canvas.getContext("webgl2")?.getExtension("WEBGL_lose_context");
        const next = (/** @type {string} */ type) =>
            new Promise((resolve) => canvas.addEventListener(type, () => setTimeout(resolve)));
        await Promise.all([next("webglcontextlost"), loser?.loseContext()]);
        await Promise.all([next("webglcontextrestored"), loser?.restoreContext()]);
    });
    await player.settle();
    assert.deepEqual(await player.colourAt(place), before);
});

test("with no storage it says so and plays, and with no stack switching it still gives a hint", async (t) => {
    const player = await host.visitor(t);
    await player.page.addInitScript(() => {
        indexedDB.open = () => {
            throw new DOMException("denied", "SecurityError");
        };
        Object.assign(WebAssembly, { Suspending: undefined, promising: undefined });
    });
    await player.open("#level=first-bend");
    assert.match((await player.page.textContent("#notice")) ?? "", /no storage/);
    await player.click("hint");
    await player.placeOf("follow-hint");
    await player.page.goto(player.address + "#level=<i>nowhere");
    await player.page.getByText("There is no level called <i>nowhere.").waitFor();
});

test("with no WebGL, or a file missing, it says so", async (t) => {
    const { page, address } = await host.visitor(t);
    await page.route("**/files.bin", (route) => route.fulfill({ status: 404 }));
    await page.goto(address);
    await page.getByText("files.bin did not arrive").waitFor();
    await page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
    await page.reload();
    await page.getByText("Waymark needs WebGL 2").waitFor();
});
