// Starts the game, and joins it to the page.
import * as bar from "./bar.js";
import { callsFor } from "./calls.js";
import { download, Exchange } from "./exchange.js";
import { Folder } from "./folder.js";
import { Frames } from "./frames.js";
import { folders, Game } from "./game.js";
import { listen } from "./input.js";
import { Lettering } from "./lettering.js";
import { load } from "./loading.js";
import { Painter } from "./painter.js";
import { Speaker } from "./speaker.js";
import { PlayerStorage } from "./storage.js";
import { speak, tr } from "./words.js";

const settings = `${folders.player}/waymark/settings.json`;
const lastReplay = `${folders.player}/waymark/last.replay.json`;
/** The atlas, and the sheet of an author's sprites, are up to this tall. */
const tallestTexture = 8192;

const storageWarnings = {
    kept: () => "",
    missing: () => tr("This browser gives the page no storage, so your progress and levels are lost when you leave."),
    failed: () => tr("The browser did not store your last changes. Its storage may be full."),
};

/** @type {Frames | null} */
let frames = null;

/** @param {unknown} error */
function fail(error) {
    console.error(error);
    const why = error instanceof Error ? error.message : String(error);
    bar.progress.hidden = true;
    bar.showCover(frames ? tr("Waymark has stopped ({}). Reload the page to go on from your last save.", why) : why);
    frames?.stop();
}

function openWebGl() {
    if (typeof WebAssembly === "undefined" || typeof DecompressionStream === "undefined") {
        throw new Error(tr("Waymark needs a newer browser, with WebAssembly turned on."));
    }
    const gl = bar.canvas.getContext("webgl2", { alpha: false, antialias: false, depth: false });
    if (!gl || gl.getParameter(gl.MAX_TEXTURE_SIZE) < tallestTexture) {
        throw new Error(
            tr(
                "Waymark needs WebGL 2, with textures of 8192 pixels. Turn on hardware acceleration, or try another browser.",
            ),
        );
    }
    return gl;
}

/** In the game's Settings; empty for the browser's. @param {Folder} player @returns {string} */
function languageChosenIn(player) {
    try {
        return String(JSON.parse(new TextDecoder().decode(player.read(settings).bytes)).language ?? "");
    } catch {
        return "";
    }
}

/** What `#level=NAME` or `#skirmish=CODE` asks for. The link is then spent, so that a reload does not start it again. @param {Folder} own */
function followLink(own) {
    const link = new URLSearchParams(location.hash.slice(1));
    history.replaceState(null, "", location.pathname + location.search);
    const level = link.get("level");
    const file = ["", "frontier/"]
        .map((pack) => `${own.path}/levels/${pack}${level}.json`)
        .find((path) => own.has(path));
    if (level !== null && !file) {
        bar.tell(() => tr("There is no level called {}.", level.slice(0, 60)));
        return null;
    }
    const skirmish = link.get("skirmish");
    return level !== null ? { file } : skirmish !== null ? { skirmish } : null;
}

/** @param {Game} game @param {Exchange} exchange @param {Game["open"]} open */
function takeFiles(game, exchange, open) {
    bar.listenForFiles(async (files) => {
        const { path, refused } = await exchange.receive(files);
        if (refused.length > 0) {
            bar.tell(() => tr("{} could not be read: it is a folder, or too large.", refused[0]));
        } else if (path === null && files.length > 0) {
            bar.tell(() => tr("You can now choose {} in the editor.", files.map(({ name }) => name).join(", ")));
        }
        if (path !== null) {
            await open({ file: path });
            bar.offerToEdit(game.isLevel(path) ? path.slice(folders.exchange.length + 1) : "");
            bar.editButton.onclick = () => open({ file: path, edit: true });
        }
    });
}

async function start() {
    const gl = openWebGl();
    bar.showCover(tr("Loading…"));
    const { program, files, atlas } = await load(bar.progress);
    const lettering = await Lettering.load(files);
    const page = { painter: new Painter(gl, atlas, lettering), lettering, speaker: new Speaker(), atlas };
    const game = await Game.start(program, (game) => callsFor(game, page), fail);

    const own = new Folder(game.files, folders.game);
    own.apply(new Map([...files].map(([path, bytes]) => [`${own.path}/${path}`, { bytes, written: 0 }])));
    const player = new Folder(game.files, folders.player);
    const exchange = new Exchange(new Folder(game.files, folders.exchange));
    const storage = new PlayerStorage(player, (state) => bar.warn(storageWarnings[state]));
    await storage.restore();

    let keeping = 0;
    const keep = () => {
        keeping = 0;
        storage.keep();
        exchange.sendNews();
        bar.replayButton.disabled = !player.has(lastReplay);
        if (speak([languageChosenIn(player), ...navigator.languages])) {
            bar.label();
        }
    };
    const ownFrames = (frames = new Frames(game, bar.canvas, () => (keeping ||= window.setTimeout(keep, 100)), fail));
    /** @type {Game["open"]} */
    const open = (what) =>
        game.open(what).then(() => {
            bar.offerToEdit("");
            bar.focusOnGame();
            ownFrames.start();
        }, fail);
    const redraw = () => {
        page.painter.forgetLines();
        game.forgetDrawing();
        ownFrames.wake();
    };

    lettering.onChange = redraw;
    bar.canvas.addEventListener("webglcontextlost", (event) => {
        event.preventDefault(); // Or else it is not given back.
        game.hear({ type: "blur" });
    });
    bar.canvas.addEventListener("webglcontextrestored", () => {
        page.painter = new Painter(gl, atlas, lettering);
        redraw();
    });
    listen(
        bar.canvas,
        bar.typing,
        (event) => {
            game.hear(event);
            ownFrames.wake();
        },
        (pixel) => ["field", "canvas"].includes(game.widgetAt(pixel)),
    );
    takeFiles(game, exchange, open);
    bar.replayButton.onclick = () => {
        download("waymark.replay.json", player.read(lastReplay).bytes);
        bar.focusOnGame();
    };
    addEventListener("hashchange", () => {
        const asked = followLink(own);
        if (asked) {
            open(asked);
        }
    });
    document.addEventListener("visibilitychange", keep);
    // If the browser brings the page back as it was, its next frame opens the title screen.
    addEventListener("pagehide", () => {
        game.close().then(keep, fail);
        keep();
    });

    await game.open(followLink(own) ?? {});
    bar.showGame();
    ownFrames.start();
    return game;
}

speak(navigator.languages);
bar.label();
/** For tests, which find their way by its widgets. */
export const started = start().catch(fail);
