// Lets the frames and the game's long tasks take turns on the page's one thread. See ../turns.cpp.
//
// The browser sets WebAssembly's own stack aside by JavaScript Promise Integration, but not the one that C++ keeps in
// memory. So whatever may be set aside has a stack of its own there, and the first is left to the short calls.
// A browser without it runs each task to its end.

/** @typedef {(...numbers: number[]) => number} Export */
/** @type {{ Suspending?: new (call: Function) => Function, promising?: (call: Export) => (...numbers: number[]) => Promise<number> }} */
const { Suspending, promising } = /** @type {object} */ (WebAssembly);

/** A timer would be put off for 4 ms, and for a second in a hidden tab. @returns {Promise<unknown>} */
function nextTurn() {
    const { port1, port2 } = new MessageChannel();
    port2.postMessage(0);
    return new Promise((resolve) => (port1.onmessage = resolve)).finally(() => port1.close());
}

export class Turns {
    #engine;
    #runTask;
    #fail;
    #firstStack;
    /** @type {Map<number, Promise<void>>} */
    #tasks = new Map();

    /**
     * @param {import("./engine.js").Engine} engine
     * @param {Export} runTask
     * @param {(error: unknown) => void} fail
     */
    constructor(engine, runTask, fail) {
        this.#engine = engine;
        this.#runTask = runTask;
        this.#fail = fail;
        this.#firstStack = engine.stackSave();
    }

    /** The page's half of page.hpp's calls for tasks. @param {() => Turns} turns */
    static calls(turns) {
        return {
            pageStartTask: (/** @type {number} */ task, /** @type {number} */ top) => turns().#start(task, top),
            pageUseStack: (/** @type {number} */ pointer) => turns().#engine.stackRestore(pointer),
            pageGiveWay: Suspending
                ? new Suspending(() => turns().#setAside(nextTurn()))
                : () => turns().#engine.stackSave(),
            pageAwaitTask: Suspending
                ? new Suspending((/** @type {number} */ task) => turns().#setAside(turns().#tasks.get(task)))
                : (/** @type {number} */ task) => turns().#runAtOnce(task),
        };
    }

    /**
     * It runs at once, as far as the first place where it is set aside.
     * @param {Export} call
     * @param {number} stackTop
     * @param {number[]} numbers
     */
    async enter(call, stackTop, numbers) {
        this.#engine.stackRestore(stackTop);
        try {
            return await (promising ? promising(call) : call)(...numbers);
        } finally {
            this.#engine.stackRestore(this.#firstStack);
        }
    }

    /** @param {number} task @param {number} stackTop */
    #start(task, stackTop) {
        // One that will hold the page up lets a few frames say so first.
        const turn = promising ? nextTurn() : new Promise((resolve) => setTimeout(resolve, 100));
        /** @type {Promise<void>} */
        const ended = turn.then(async () => {
            if (this.#tasks.get(task) === ended) {
                await this.enter(this.#runTask, stackTop, [task]);
                this.#tasks.delete(task);
            }
        });
        ended.catch(this.#fail);
        this.#tasks.set(task, ended);
    }

    /** @param {Promise<unknown> | undefined} until */
    async #setAside(until) {
        const own = this.#engine.stackSave();
        this.#engine.stackRestore(this.#firstStack);
        await until;
        return own;
    }

    /** @param {number} task */
    #runAtOnce(task) {
        this.#tasks.delete(task);
        this.#runTask(task);
        return this.#engine.stackSave();
    }
}
