// Fetches what the game needs before its first frame.
import { tr } from "./words.js";

/**
 * @param {string} name
 * @param {HTMLProgressElement} progress
 */
async function fetched(name, progress) {
    try {
        const response = await fetch(new URL(name, import.meta.url));
        if (!response.ok || !response.body) {
            throw new Error(String(response.status));
        }
        /** @type {TransformStream<Uint8Array<ArrayBuffer>, Uint8Array<ArrayBuffer>>} */
        const counter = new TransformStream({
            transform(chunk, onward) {
                progress.value += chunk.length;
                onward.enqueue(chunk);
            },
        });
        const counted = response.body.pipeThrough(counter);
        // They are unpacked here, since a plain host compresses nothing.
        return await new Response(
            name.endsWith(".bin") ? counted.pipeThrough(new DecompressionStream("gzip")) : counted,
        ).blob();
    } catch (cause) {
        throw new Error(tr("{} did not arrive. Check the connection, and reload the page.", name), { cause });
    }
}

/**
 * A line of JSON lists the paths and sizes, and the contents follow.
 * @param {Uint8Array<ArrayBuffer>} bundle
 */
function filesIn(bundle) {
    let start = bundle.indexOf("\n".charCodeAt(0)) + 1;
    /** @type {Record<string, number>} */
    const sizes = JSON.parse(new TextDecoder().decode(bundle.subarray(0, start)));
    return new Map(Object.entries(sizes).map(([path, size]) => [path, bundle.subarray(start, (start += size))]));
}

/** @param {HTMLProgressElement} progress */
export async function load(progress) {
    const [program, files, atlas] = await Promise.all([
        fetched("engine.bin", progress).then(async (blob) => WebAssembly.compile(await blob.arrayBuffer())),
        fetched("files.bin", progress).then(async (blob) => filesIn(new Uint8Array(await blob.arrayBuffer()))),
        fetched("atlas.webp", progress).then((blob) => createImageBitmap(blob, { premultiplyAlpha: "premultiply" })),
    ]);
    return { program, files, atlas };
}
