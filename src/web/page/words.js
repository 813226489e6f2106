// The page's own few sentences. The build copies their translations from assets/languages into catalogues.js.
import { catalogues } from "./catalogues.js";

/** @type {Record<string, string>} */
let spoken = {};

/** Speaks the first of them that the page has, and says whether that is a change. @param {readonly string[]} languages Such as `de-AT`. */
export function speak(languages) {
    const codes = languages.map((name) => name.split(/[-_]/)[0].toLowerCase());
    const code = codes.find((each) => each === "en" || Object.hasOwn(catalogues, each)) ?? "en";
    spoken = catalogues[code] ?? {};
    const changed = document.documentElement.lang !== code;
    if (changed) {
        document.documentElement.lang = code;
    }
    return changed;
}

/**
 * @param {string} english
 * @param {string} [name] Takes the place of `{}`.
 */
export function tr(english, name = "") {
    return (spoken[english] ?? english).replace("{}", () => name);
}
