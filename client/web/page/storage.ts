// What the browser keeps for this address. If it refuses, as some do in a private window, the game still runs.
import type { Seating } from "./breakwater.js";

const settingsName = "breakwater.settings";
const keyName = "breakwater.key.1";
const seatingName = "breakwater.seating.1";

const seedBytes = 32;

type Shelf = "localStorage" | "sessionStorage";

function read(shelf: Shelf, name: string): string {
    try {
        return window[shelf].getItem(name) ?? "";
    } catch {
        return "";
    }
}

function write(shelf: Shelf, name: string, text: string): void {
    try {
        window[shelf].setItem(name, text);
    } catch {
        console.warn(`The browser would not store ${name}, so it lasts only until the page is closed.`);
    }
}

export function storedSettings(): string {
    return read("localStorage", settingsName);
}

export function storeSettings(text: string): void {
    write("localStorage", settingsName, text);
}

/** The seed of the player's lasting key, which is made on the first visit. */
export function keySeed(): Uint8Array {
    const pairs = read("localStorage", keyName).match(/[0-9a-f]{2}/g);
    if (pairs?.length === seedBytes) {
        return Uint8Array.from(pairs, (pair) => parseInt(pair, 16));
    }
    const seed = crypto.getRandomValues(new Uint8Array(seedBytes));
    write("localStorage", keyName, Array.from(seed, (byte) => byte.toString(16).padStart(2, "0")).join(""));
    return seed;
}

/** How this tab was playing before it was reloaded, if it was. */
export function storedSeating(): Seating | undefined {
    try {
        const { password, watches, players } = JSON.parse(read("sessionStorage", seatingName)) as Partial<Seating>;
        return { password: password ?? "", watches: watches ?? false, players: players ?? 1 };
    } catch {
        return undefined;
    }
}

/** It ends with the tab, and so does the password in it. */
export function storeSeating(seating: Seating | undefined): void {
    write("sessionStorage", seatingName, seating ? JSON.stringify(seating) : "");
}
