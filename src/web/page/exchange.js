// Files that come by a drop or the file picker, and go as downloads.

/** platform::gameByteLimit, the largest file that the game reads. */
const largestFile = 256 << 20;
/** Of several files, the first that fits the earliest of these is opened. The rest lie beside it. */
const openingOrder = [
    /\.waypack$/i,
    /^pack\.json$/,
    /\.(replay|save|plan)\.json$/i,
    /(?<!\.paths)\.json$/i,
    /(?<!\.(png|ogg|po|otf|ttf))$/i,
];

/** @param {string} name @param {Uint8Array<ArrayBuffer>} bytes */
export function download(name, bytes) {
    const link = document.createElement("a");
    link.href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
    link.download = name;
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export class Exchange {
    #folder;

    /** @param {import("./folder.js").Folder} folder */
    constructor(folder) {
        this.#folder = folder;
    }

    /**
     * Puts them in the folder. Gives the path of the one to open, if any is of a kind that opens, and the names of those
     * that could not be read.
     * @param {File[]} files
     */
    async receive(files) {
        /** @type {string[]} */
        const taken = [];
        /** @type {string[]} */
        const refused = [];
        for (const file of files) {
            const buffer = file.size <= largestFile ? await file.arrayBuffer().catch(() => null) : null;
            if (buffer) {
                this.#folder.apply(
                    new Map([[this.#pathOf(file.name), { bytes: new Uint8Array(buffer), written: Date.now() }]]),
                );
            }
            (buffer ? taken : refused).push(file.name);
        }
        const [first] = openingOrder.flatMap((pattern) => taken.filter((name) => pattern.test(name)));
        return { path: first === undefined ? null : this.#pathOf(first), refused };
    }

    /** Whatever the game writes in the folder is the player's to take away. */
    sendNews() {
        for (const [path, file] of this.#folder.takeChanges()) {
            if (file) {
                download(path.slice(path.lastIndexOf("/") + 1), file.bytes);
            }
        }
    }

    /** @param {string} name */
    #pathOf(name) {
        return `${this.#folder.path}/${name}`;
    }
}
