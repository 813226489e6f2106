// What the page shows round the canvas: the cover while it loads or when it has failed, and the bar.
import { tr } from "./words.js";

/** @template {HTMLElement} Kind @param {string} id @param {new () => Kind} kind */
function element(id, kind) {
    const found = document.getElementById(id);
    if (!(found instanceof kind)) {
        throw new Error(`index.html lacks #${id}`);
    }
    return found;
}

export const canvas = element("canvas", HTMLCanvasElement);
export const typing = element("typing", HTMLInputElement);
export const progress = element("progress", HTMLProgressElement);
export const replayButton = element("replay", HTMLButtonElement);
export const editButton = element("edit", HTMLButtonElement);
const cover = element("cover", HTMLElement);
const picker = element("picker", HTMLInputElement);

/** Each is a function, so that it follows the language. @type {{ lasting: () => string, passing: () => string, edited: string }} */
const said = { lasting: () => "", passing: () => "", edited: "" };
let passingTimer = 0;

export function label() {
    element("open", HTMLElement).textContent = tr("Open a file…");
    element("open", HTMLElement).title = tr("A pack, level, replay or save. You can also drop it on the page.");
    replayButton.textContent = tr("Download the replay");
    replayButton.title = tr("Of the last game that you finished or left.");
    editButton.textContent = tr("Edit {}", said.edited);
    editButton.hidden = said.edited === "";
    element("keyboard", HTMLElement).textContent = tr("Keyboard");
    element("licences", HTMLElement).textContent = tr("Licences");
    element("notice", HTMLElement).textContent = said.passing() || said.lasting();
}

/** @param {string} text */
export function showCover(text) {
    element("message", HTMLElement).textContent = text;
    cover.hidden = false;
}

export function showGame() {
    cover.hidden = true;
    progress.hidden = true;
    element("bar", HTMLElement).hidden = false;
    focusOnGame();
}

/** For ten seconds. @param {() => string} words */
export function tell(words) {
    said.passing = words;
    label();
    clearTimeout(passingTimer);
    passingTimer = words() === "" ? 0 : window.setTimeout(() => tell(() => ""), 10_000);
}

/** Until the next. @param {() => string} words */
export function warn(words) {
    said.lasting = words;
    label();
}

/** @param {string} fileName Empty for none. */
export function offerToEdit(fileName) {
    said.edited = fileName;
    label();
}

/** On a tablet, the focus would call up the keyboard. */
export function focusOnGame() {
    if (matchMedia("(pointer: fine)").matches) {
        typing.focus();
    } else if (document.activeElement instanceof HTMLButtonElement) {
        document.activeElement.blur();
    }
}

/** @param {(files: File[]) => void} receive */
export function listenForFiles(receive) {
    element("open", HTMLElement).onclick = () => {
        picker.click();
        focusOnGame();
    };
    picker.onchange = () => {
        receive([...(picker.files ?? [])]);
        picker.value = "";
    };
    addEventListener("dragover", (event) => event.preventDefault());
    addEventListener("drop", (event) => {
        event.preventDefault();
        receive([...(event.dataTransfer?.files ?? [])]);
    });
}

element("keyboard", HTMLElement).onclick = () => typing.focus();
