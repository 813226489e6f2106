// Measures and sets lines of text with the browser's own fonts machinery, which knows every script.

/**
 * @typedef {object} Line
 * @property {string} text
 * @property {number} font A ui::Font.
 * @property {number} size In pixels.
 * @property {number} outline Its width in pixels.
 */

/** In the order of ui::Font. */
const faces = [
    { family: "Waymark Heading", file: "fonts/LeagueSpartan-Bold.otf" },
    { family: "Waymark Body", file: "fonts/Inter-Medium.otf" },
    { family: "Waymark Strong", file: "fonts/Inter-Bold.otf" },
];

export class Lettering {
    #context = /** @type {CanvasRenderingContext2D} */ (
        document.createElement("canvas").getContext("2d", { willReadFrequently: true })
    );
    /** The fonts that packs bring. @type {FontFace[]} */
    #guests = [];
    /** Called when a line may come out otherwise than it did. */
    onChange = () => {};

    /** @param {Map<string, Uint8Array<ArrayBuffer>>} files */
    static async load(files) {
        for (const { family, file } of faces) {
            document.fonts.add(await new FontFace(family, files.get(file) ?? new Uint8Array()).load());
        }
        return new Lettering();
    }

    dropGuests() {
        if (this.#guests.length > 0) {
            setTimeout(this.onChange);
        }
        for (const guest of this.#guests.splice(0)) {
            document.fonts.delete(guest);
        }
    }

    /** One that cannot be read is passed over. @param {Uint8Array<ArrayBuffer>} bytes */
    addGuest(bytes) {
        const guest = new FontFace(`Waymark Guest ${this.#guests.length}`, bytes);
        this.#guests.push(guest);
        document.fonts.add(guest);
        guest.load().then(
            () => setTimeout(this.onChange),
            () => {},
        );
    }

    /** @param {Line} line */
    widthOf(line) {
        this.#choose(line);
        return this.#context.measureText(line.text).width;
    }

    /**
     * Its letters in white, or with an outline, all that this covers. Its place is from the line's left end, halfway up
     * its capitals.
     * @param {Line} line
     * @param {number} mostWidth
     */
    set(line, mostWidth) {
        const context = this.#context;
        this.#choose(line);
        const baseline = Math.round(context.measureText("H").actualBoundingBoxAscent / 2);
        const ink = context.measureText(line.text);
        const margin = line.outline + 1;
        const left = Math.ceil(ink.actualBoundingBoxLeft + margin);
        const above = Math.ceil(ink.actualBoundingBoxAscent + margin);
        const width = Math.min(Math.max(left + Math.ceil(ink.actualBoundingBoxRight + margin), 1), mostWidth);
        // Accents can be piled up without end.
        const height = Math.min(Math.max(above + Math.ceil(ink.actualBoundingBoxDescent + margin), 1), 512);
        if (width > context.canvas.width || height > context.canvas.height) {
            context.canvas.width = Math.max(width, context.canvas.width);
            context.canvas.height = Math.max(height, context.canvas.height);
            this.#choose(line);
        }
        context.clearRect(0, 0, width, height);
        context.fillStyle = context.strokeStyle = "white";
        context.fillText(line.text, left, above);
        if (line.outline > 0) {
            context.lineJoin = "round";
            context.lineWidth = 2 * line.outline;
            context.strokeText(line.text, left, above);
        }
        return { x: -left, y: baseline - above, image: context.getImageData(0, 0, width, height) };
    }

    /** @param {Line} line */
    #choose({ font, size }) {
        // The heading's font has few letters.
        const families = [faces[font], faces[2], ...this.#guests].map(
            ({ family }) => `"${family.replaceAll('"', "")}"`,
        );
        this.#context.font = `${Math.round(Math.min(size, 256))}px ${families.join()}, sans-serif`;
        this.#context.textRendering = "geometricPrecision";
    }
}
