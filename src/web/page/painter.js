// Draws triangles, pictures and text through WebGL 2. Colours are multiplied by their alpha, so a glow is one with none.

/** @typedef {{ x: number, y: number, width: number, height: number }} Area */
/** @typedef {{ texture: WebGLTexture, width: number, height: number, top: number, opaque: boolean }} Sheet */
/** @typedef {{ buffer: WebGLBuffer, layout: WebGLVertexArrayObject }} Vertices */

/** The bytes of a ui::Vertex. */
export const vertexSize = 24;
const wordsInVertex = vertexSize / 4;
/** ui::GuestSheet::top. */
const guestTop = 16384;
/** Sprites have a margin of 8 texels, so a smaller mipmap would run them together. */
const lastMipmap = 3;
const lineSheet = { width: 4096, height: 2048 };
const ink = { red: 0x2b, green: 0x20, blue: 0x33 };
const quadCorners = [
    [0, 0],
    [1, 0],
    [1, 1],
    [0, 0],
    [1, 1],
    [0, 1],
];

const vertexShader = `#version 300 es
    layout(location = 0) in vec2 position;
    layout(location = 1) in vec4 colour;
    layout(location = 2) in vec2 texel;
    layout(location = 3) in float glow;
    uniform vec4 view;
    uniform vec3 sheet;
    out vec4 tint;
    out vec2 place;
    void main() {
        gl_Position = vec4(position * view.xy + view.zw, 0, 1);
        tint = vec4(colour.rgb, 1.0 - glow) * colour.a;
        place = vec2(texel.x, texel.y - sheet.z) / sheet.xy;
    }`;
// The next mipmap takes over at 1.8 texels a pixel, as in the window, which keeps outlines sharp.
const fragmentShader = `#version 300 es
    precision highp float;
    uniform sampler2D image;
    in vec4 tint;
    in vec2 place;
    out vec4 result;
    void main() {
        result = texture(image, place, -0.35) * tint;
    }`;

export class Painter {
    #gl;
    #lettering;
    #view;
    #sheetSize;
    #framebuffer;
    #triangles;
    #quads;
    #quadWords = new Float32Array(1024 * 6 * wordsInVertex);
    #quadColours = new Uint32Array(this.#quadWords.buffer);
    #quadVertices = 0;
    /** What is still to draw, in order. @type {{ vertices: Vertices, sheet: Sheet, first: number, count: number }[]} */
    #runs = [];

    #atlas;
    /** @type {Sheet | null} */
    #guests = null;
    /** @type {Map<number, Sheet>} */
    #pictures = new Map();
    #lineSheet;
    /** @type {Map<string, { x: number, y: number, texels: Area }>} */
    #lines = new Map();
    /** Where the next line goes, by the height of its shelf. @type {Map<number, { x: number, y: number }>} */
    #shelves = new Map();
    #shelvesEnd = 0;

    /**
     * @param {WebGL2RenderingContext} gl
     * @param {ImageBitmap} atlas
     * @param {import("./lettering.js").Lettering} lettering
     */
    constructor(gl, atlas, lettering) {
        this.#gl = gl;
        this.#lettering = lettering;
        const program = gl.createProgram();
        for (const [kind, source] of new Map(
            /** @type {[number, string][]} */ ([
                [gl.VERTEX_SHADER, vertexShader],
                [gl.FRAGMENT_SHADER, fragmentShader],
            ]),
        )) {
            const shader = /** @type {WebGLShader} */ (gl.createShader(kind));
            gl.shaderSource(shader, source);
            gl.compileShader(shader);
            gl.attachShader(program, shader);
        }
        gl.linkProgram(program);
        if (!gl.getProgramParameter(program, gl.LINK_STATUS)) {
            throw new Error(`WebGL: ${gl.getProgramInfoLog(program)}`);
        }
        gl.useProgram(program);
        this.#view = gl.getUniformLocation(program, "view");
        this.#sheetSize = gl.getUniformLocation(program, "sheet");
        this.#framebuffer = gl.createFramebuffer();
        this.#triangles = this.#newVertices();
        this.#quads = this.#newVertices();
        gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
        gl.clearColor(ink.red / 255, ink.green / 255, ink.blue / 255, 1);

        this.#lineSheet = this.#newSheet(lineSheet.width, lineSheet.height, 1);
        this.#atlas = this.#newSheet(atlas.width, atlas.height, lastMipmap + 1);
        gl.texSubImage2D(gl.TEXTURE_2D, 0, 0, 0, gl.RGBA, gl.UNSIGNED_BYTE, atlas);
        gl.generateMipmap(gl.TEXTURE_2D);
    }

    startFrame() {
        const gl = this.#gl;
        gl.bindFramebuffer(gl.FRAMEBUFFER, null);
        gl.viewport(0, 0, gl.drawingBufferWidth, gl.drawingBufferHeight);
        gl.uniform4f(this.#view, 2 / gl.canvas.width, -2 / gl.canvas.height, -1, 1);
        gl.clear(gl.COLOR_BUFFER_BIT);
    }

    /** @param {number} id @param {number} width @param {number} height @param {Uint8Array | null} pixels */
    startPicture(id, width, height, pixels) {
        const gl = this.#gl;
        const picture = { ...this.#newSheet(width, height, 1), opaque: true };
        this.#pictures.set(id, picture);
        gl.bindFramebuffer(gl.FRAMEBUFFER, this.#framebuffer);
        gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, picture.texture, 0);
        gl.viewport(0, 0, width, height);
        gl.uniform4f(this.#view, 2 / width, 2 / height, -1, -1);
        if (pixels) {
            this.#upload({ x: 0, y: 0, width, height }, pixels, false);
        } else {
            gl.clear(gl.COLOR_BUFFER_BIT);
        }
    }

    /** @param {number} id */
    dropPicture(id) {
        this.#gl.deleteTexture(this.#pictures.get(id)?.texture ?? null);
        this.#pictures.delete(id);
    }

    /** @param {Uint8Array} bytes */
    useVertices(bytes) {
        this.#fill(this.#triangles, bytes);
    }

    /** @param {number} width @param {number} height @param {Uint8Array} rgba */
    useGuests(width, height, rgba) {
        this.#gl.deleteTexture(this.#guests?.texture ?? null);
        this.#guests = { ...this.#newSheet(width, height, lastMipmap + 1), top: guestTop };
        this.#upload({ x: 0, y: 0, width, height }, rgba, true);
        this.#gl.generateMipmap(this.#gl.TEXTURE_2D);
    }

    /** @param {number} first @param {number} count @param {boolean} guests */
    drawTriangles(first, count, guests) {
        this.#addRun(this.#triangles, (guests && this.#guests) || this.#atlas, first, count);
    }

    /** @param {number} id @param {Area} area */
    drawPicture(id, area) {
        const picture = this.#pictures.get(id);
        if (picture) {
            this.#addQuad(picture, area, { x: 0, y: 0, width: picture.width, height: picture.height }, 0xffffffff);
        }
    }

    /** @param {import("./lettering.js").Line} line @param {number} x @param {number} y @param {number} colour Red is its lowest byte. */
    drawText(line, x, y, colour) {
        if (line.outline > 0) {
            // It shows through a fading letter, so it fades sooner.
            const alpha = (colour >>> 24) ** 2 / 255;
            this.#addLine(line, x, y, ink.red | (ink.green << 8) | (ink.blue << 16) | (alpha << 24));
        }
        this.#addLine({ ...line, outline: 0 }, x, y, colour);
    }

    finish() {
        const gl = this.#gl;
        this.#fill(this.#quads, this.#quadWords.subarray(0, this.#quadVertices * wordsInVertex));
        this.#quadVertices = 0;
        for (const { vertices, sheet, first, count } of this.#runs.splice(0)) {
            gl.bindVertexArray(vertices.layout);
            gl.bindTexture(gl.TEXTURE_2D, sheet.texture);
            gl.uniform3f(this.#sheetSize, sheet.width, sheet.height, sheet.top);
            gl[sheet.opaque ? "disable" : "enable"](gl.BLEND);
            gl.drawArrays(gl.TRIANGLES, first, count);
        }
    }

    forgetLines() {
        this.#lines.clear();
        this.#shelves.clear();
        this.#shelvesEnd = 0;
    }

    #newVertices() {
        const gl = this.#gl;
        const vertices = { buffer: gl.createBuffer(), layout: gl.createVertexArray() };
        gl.bindVertexArray(vertices.layout);
        gl.bindBuffer(gl.ARRAY_BUFFER, vertices.buffer);
        gl.vertexAttribPointer(0, 2, gl.FLOAT, false, vertexSize, 0);
        gl.vertexAttribPointer(1, 4, gl.UNSIGNED_BYTE, true, vertexSize, 8);
        gl.vertexAttribPointer(2, 2, gl.FLOAT, false, vertexSize, 12);
        gl.vertexAttribPointer(3, 1, gl.UNSIGNED_BYTE, false, vertexSize, 20);
        [0, 1, 2, 3].forEach((attribute) => gl.enableVertexAttribArray(attribute));
        return vertices;
    }

    /** It is left bound. @param {number} width @param {number} height @param {number} levels @returns {Sheet} */
    #newSheet(width, height, levels) {
        const gl = this.#gl;
        const texture = gl.createTexture();
        gl.bindTexture(gl.TEXTURE_2D, texture);
        gl.texStorage2D(gl.TEXTURE_2D, levels, gl.RGBA8, width, height);
        gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, levels > 1 ? gl.LINEAR_MIPMAP_NEAREST : gl.LINEAR);
        gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_S, gl.CLAMP_TO_EDGE);
        gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_T, gl.CLAMP_TO_EDGE);
        return { texture, width, height, top: 0, opaque: false };
    }

    /** @param {Area} area @param {ArrayBufferView} rgba @param {boolean} hasAlpha */
    #upload({ x, y, width, height }, rgba, hasAlpha) {
        const gl = this.#gl;
        gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, hasAlpha);
        gl.texSubImage2D(gl.TEXTURE_2D, 0, x, y, width, height, gl.RGBA, gl.UNSIGNED_BYTE, rgba);
    }

    /** @param {Vertices} vertices @param {ArrayBufferView} data */
    #fill(vertices, data) {
        this.#gl.bindBuffer(this.#gl.ARRAY_BUFFER, vertices.buffer);
        this.#gl.bufferData(this.#gl.ARRAY_BUFFER, data, this.#gl.STREAM_DRAW);
    }

    /** @param {Vertices} vertices @param {Sheet} sheet @param {number} first @param {number} count */
    #addRun(vertices, sheet, first, count) {
        const last = this.#runs.at(-1);
        if (last?.vertices === vertices && last.sheet === sheet && last.first + last.count === first) {
            last.count += count;
        } else {
            this.#runs.push({ vertices, sheet, first, count });
        }
    }

    /** @param {Sheet} sheet @param {Area} area @param {Area} texels @param {number} colour */
    #addQuad(sheet, area, texels, colour) {
        if (this.#quadVertices * wordsInVertex === this.#quadWords.length) {
            this.finish();
        }
        this.#addRun(this.#quads, sheet, this.#quadVertices, quadCorners.length);
        for (const [across, down] of quadCorners) {
            const start = wordsInVertex * this.#quadVertices++;
            this.#quadWords[start] = area.x + across * area.width;
            this.#quadWords[start + 1] = area.y + down * area.height;
            this.#quadColours[start + 2] = colour;
            this.#quadWords[start + 3] = texels.x + across * texels.width;
            this.#quadWords[start + 4] = texels.y + down * texels.height;
        }
    }

    /** @param {import("./lettering.js").Line} line @param {number} x @param {number} y @param {number} colour */
    #addLine(line, x, y, colour) {
        const key = `${line.font} ${line.size} ${line.outline} ${line.text}`;
        const kept = this.#lines.get(key) ?? this.#keepLine(line);
        this.#lines.set(key, kept);
        const area = { ...kept.texels, x: Math.round(x) + kept.x, y: Math.round(y) + kept.y };
        this.#addQuad(this.#lineSheet, area, kept.texels, colour);
    }

    /** @param {import("./lettering.js").Line} line */
    #keepLine(line) {
        const { x, y, image } = this.#lettering.set(line, lineSheet.width);
        const height = 8 * Math.ceil(image.height / 8);
        let shelf = this.#shelves.get(height);
        if (!shelf || shelf.x + image.width > lineSheet.width) {
            if (this.#shelvesEnd + height > lineSheet.height) {
                // Counters make new lines for ever, so a full sheet starts again.
                this.finish();
                this.forgetLines();
            }
            shelf = { x: 0, y: this.#shelvesEnd };
            this.#shelves.set(height, shelf);
            this.#shelvesEnd += height;
        }
        const texels = { ...shelf, width: image.width, height: image.height };
        shelf.x += image.width;
        this.#gl.bindTexture(this.#gl.TEXTURE_2D, this.#lineSheet.texture);
        this.#upload(texels, image.data, true);
        return { x, y, texels };
    }
}
