// Keeps the player's folder in IndexedDB, a record for each file, and the same in every open tab.

/** @typedef {import("./folder.js").Changes} Changes */

const databaseName = "waymark";
const storeName = "files";

/** @template Result @param {IDBRequest<Result>} request @returns {Promise<Result>} */
function answerTo(request) {
    return new Promise((resolve, reject) => {
        request.onsuccess = () => resolve(request.result);
        request.onerror = () => reject(request.error);
    });
}

export class PlayerStorage {
    #folder;
    #report;
    /** @type {IDBDatabase | null} */
    #database = null;
    #tabs = new BroadcastChannel(databaseName);
    /** What the browser has not yet confirmed. It goes again with the next change. @type {Changes} */
    #unwritten = new Map();

    /**
     * @param {import("./folder.js").Folder} folder
     * @param {(state: "kept" | "missing" | "failed") => void} report
     */
    constructor(folder, report) {
        this.#folder = folder;
        this.#report = report;
        // The game merges what another copy has written, as it does on a disk.
        this.#tabs.onmessage = (/** @type {MessageEvent<Changes>} */ { data }) => {
            this.keep();
            folder.apply(data);
            data.forEach((_, path) => this.#unwritten.delete(path));
        };
    }

    async restore() {
        try {
            const opening = indexedDB.open(databaseName, 1);
            opening.onupgradeneeded = () => opening.result.createObjectStore(storeName);
            const database = await answerTo(opening);
            const store = database.transaction(storeName).objectStore(storeName);
            const [paths, files] = await Promise.all([answerTo(store.getAllKeys()), answerTo(store.getAll())]);
            this.#folder.apply(new Map(paths.map((path, index) => [String(path), files[index]])));
            // Only now, since a folder that was not read must not be written over.
            this.#database = database;
        } catch {
            this.#report("missing");
        }
    }

    /** Writes all that has changed, or none of it. */
    keep() {
        const changes = this.#folder.takeChanges();
        if (changes.size === 0 || !this.#database) {
            return;
        }
        this.#tabs.postMessage(changes);
        changes.forEach((file, path) => this.#unwritten.set(path, file));
        const sent = new Map(this.#unwritten);
        try {
            const transaction = this.#database.transaction(storeName, "readwrite");
            const store = transaction.objectStore(storeName);
            sent.forEach((file, path) => (file ? store.put(file, path) : store.delete(path)));
            transaction.oncomplete = () => {
                sent.forEach((file, path) => this.#unwritten.get(path) === file && this.#unwritten.delete(path));
                this.#report("kept");
            };
            transaction.onabort = () => this.#report("failed");
            transaction.commit(); // A page that is closing would not stay for it to commit by itself.
        } catch {
            this.#report("failed");
        }
    }
}
