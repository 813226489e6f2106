// A folder of the game's file system, which lies in memory, and what has changed in it.

/** @typedef {{ bytes: Uint8Array<ArrayBuffer>, written: number }} StoredFile */
/** By path, with null for a file that has gone. @typedef {Map<string, StoredFile | null>} Changes */

export class Folder {
    #files;
    /** Of each file when it was last looked at. @type {Map<string, string>} */
    #stamps = new Map();

    /** @param {import("./engine.js").Files} files @param {string} path */
    constructor(files, path) {
        this.#files = files;
        this.path = path;
        files.mkdirTree(path);
    }

    /** Makes changes that `takeChanges` will not report. @param {Changes} changes */
    apply(changes) {
        for (const [path, file] of changes) {
            if (this.#files.analyzePath(path).exists) {
                this.#files.unlink(path);
            }
            this.#stamps.delete(path);
            if (file) {
                this.#files.mkdirTree(path.slice(0, path.lastIndexOf("/")));
                this.#files.writeFile(path, file.bytes);
                this.#files.utime(path, file.written, file.written);
                this.#stamps.set(path, this.#stampOf(path));
            }
        }
    }

    /** What the game has written or removed since the last call. */
    takeChanges() {
        const now = new Map(this.#below(this.path).map((path) => [path, this.#stampOf(path)]));
        /** @type {Changes} */
        const changes = new Map();
        for (const path of new Set([...this.#stamps.keys(), ...now.keys()])) {
            if (now.get(path) !== this.#stamps.get(path)) {
                changes.set(path, now.has(path) ? this.read(path) : null);
            }
        }
        this.#stamps = now;
        return changes;
    }

    /** @param {string} path */
    has(path) {
        return this.#stamps.has(path);
    }

    /** @param {string} path @returns {StoredFile} */
    read(path) {
        return { bytes: this.#files.readFile(path), written: this.#files.stat(path).mtime.getTime() };
    }

    /** @param {string} folder @returns {string[]} */
    #below(folder) {
        return this.#files
            .readdir(folder)
            .filter((name) => name !== "." && name !== "..")
            .map((name) => `${folder}/${name}`)
            .flatMap((path) => (this.#files.isDir(this.#files.stat(path).mode) ? this.#below(path) : [path]));
    }

    /** @param {string} path */
    #stampOf(path) {
        const { ino, size, mtime } = this.#files.stat(path);
        return `${ino} ${size} ${mtime.getTime()}`;
    }
}
