// The page's half of ../page.hpp: it turns pointers into texts and bytes, and hands them on.
import { vertexSize } from "./painter.js";

/**
 * @param {() => import("./game.js").Game} game
 * @param {object} page
 * @param {import("./painter.js").Painter} page.painter It is replaced when the browser takes the textures away.
 * @param {import("./lettering.js").Lettering} page.lettering
 * @param {import("./speaker.js").Speaker} page.speaker
 * @param {ImageBitmap} page.atlas
 * @returns {Record<string, (...numbers: number[]) => number | void>}
 */
export function callsFor(game, page) {
    const text = (/** @type {number} */ pointer) => game().textAt(pointer);
    const bytes = (/** @type {number} */ pointer, /** @type {number} */ size) => game().bytesAt(pointer, size);
    return {
        pageSetTitle(title) {
            if (document.title !== text(title)) {
                document.title = text(title);
            }
        },
        pageFail(why) {
            throw new Error(text(why));
        },

        pageStartFrame: () => page.painter.startFrame(),
        pageStartPicture: (id, width, height, pixels) =>
            page.painter.startPicture(id, width, height, pixels === 0 ? null : bytes(pixels, 4 * width * height)),
        pageDropPicture: (id) => page.painter.dropPicture(id),
        pageUseVertices: (vertices, count) => page.painter.useVertices(bytes(vertices, count * vertexSize)),
        pageUseGuests: (width, height, rgba) => page.painter.useGuests(width, height, bytes(rgba, 4 * width * height)),
        pageDrawTriangles: (first, count, guests) => page.painter.drawTriangles(first, count, guests !== 0),
        pageDrawPicture: (id, x, y, width, height) => page.painter.drawPicture(id, { x, y, width, height }),
        pageDrawText: (line, x, y, font, size, outline, colour) =>
            page.painter.drawText({ text: text(line), font, size, outline }, x, y, colour),
        pageFinish: () => page.painter.finish(),
        pageReadAtlas(x, y, width, height, rgba) {
            const context = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
            context?.drawImage(page.atlas, -x, -y);
            bytes(rgba, 4 * width * height).set(context?.getImageData(0, 0, width, height).data ?? []);
        },

        pageMeasure: (line, font, size) => page.lettering.widthOf({ text: text(line), font, size, outline: 0 }),
        pageDropFonts: () => page.lettering.dropGuests(),
        pageAddFont: (font, size) => page.lettering.addGuest(bytes(font, size).slice()),

        pageLearnSound: (name, ogg, size) => page.speaker.learn(text(name), bytes(ogg, size).slice()),
        pagePlayEffect: (name, volume, pitch) => page.speaker.playEffect(text(name), volume, pitch),
        pagePlayMusic: (name, volume) => page.speaker.playMusic(text(name), volume),
    };
}
