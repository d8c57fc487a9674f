// What the C++ in ../glue offers. The build puts breakwater.js beside the scripts. Times are in seconds, on the clock
// of clock.ts. A number that stands for a C++ enum has that enum's values, which enums.ts repeats.
import type { Attention, Prompt, Quality, Stage } from "./enums";
import type { Link } from "./link";
import type { MarkList, TagPlaces } from "./marks";
import type { Control, SpeakerCalls } from "./calls";

export interface Seating {
    password: string;
    watches: boolean;
    players: number;
}

/** A button of the menu in a match, and the wish that it sends. */
export interface Choice {
    label: string;
    kind: number;
    value: number;
}

export interface Status {
    stage: Stage;
    /** What joining waits for, the server's name while playing, or why the game ended. */
    text: string;
    /** From 0 to 1, while a map downloads. */
    progress: number | null;
    isReconnecting: boolean;
    isWatching: boolean;
    isAdmin: boolean;
    choices: Choice[];
}

/** A number has a range. With `options`, the value is a place among them. */
export interface Field {
    value: string | number | boolean;
    lowest?: number;
    highest?: number;
    options?: string[];
}

export interface Settings {
    fields: Record<string, Field>;
    /** For each player at this machine, a row for each action. The last control of a row is the gamepad's. */
    keys: { label: string; controls: string[] }[][];
    /** The fingerprint of the player's key. */
    ownKey: string;
    /** All that lasts, to be stored. It is what the SDL client keeps in settings.toml. */
    text: string;
    /** Why the stored settings could not be read, or "". Such settings are never written over. */
    problem: string;
}

/** How the game is going, for a bug report or a test. */
export interface GameReport {
    name: string;
    map: string;
    mode: string;
    isMapDrawn: boolean;
    isWatching: boolean;
    position: [number, number, number];
    isWaterStill: boolean;
    isSwimming: boolean;
    score: number;
    team: number;
    hitsDealt: number;
    hitsTaken: number;
    ticks: number;
    corrections: number;
    waterResyncs: number;
    reconnects: number;
    roundTripMs: number;
    /** What the game's worker spent on the socket, the seal and the prediction, over the last 3,600 ticks. */
    medianTickMs: number;
    p99TickMs: number;
    framesPerSecond: number;
}

/** What a Guest calls. */
export interface Host {
    speaker: SpeakerCalls;
    marks: MarkList;
    now(): number;
    makeLink(): Link;
    prompt(prompt: Prompt): void;
}

/** Left, top, width and height, in CSS pixels. */
export type Place = [number, number, number, number];

/** The game: the connection, the prediction, the input, the HUD's layout and the choice of sounds. */
export interface Guest {
    join(seating: Seating): void;
    leave(): void;
    press(control: Control, down: boolean, device: number): void;
    moveMouse(right: number, down: number): void;
    tilt(device: number, axis: number, value: number): void;
    plug(device: number, isPresent: boolean): void;
    focus(isGained: boolean): void;
    attend(attention: Attention): void;
    /** Says what is printed on a key. */
    labelKey(code: number, label: string): void;
    say(text: string, toTeam: boolean): void;
    /** For an admin: a line for the server's console. */
    manage(line: string): void;
    wish(kind: number, value: number): void;
    settings(): Settings;
    change(name: string, value: Field["value"]): void;
    /** Returns what to tell the player, if that took the control from another action. */
    bind(player: number, action: number, slot: number, control: Control): string;
    resetKeys(): void;
    /** Runs the ticks that are due. */
    update(now: number): void;
    yaw(): number;
    pitch(): number;
    /** Plays the sounds that are due. picture() and report() may only follow it at once. */
    describe(now: number): Status;
    /** Adds the HUD to the host's marks. A Screen must be shown every scene. The quality is -1 for its own choice. */
    picture(width: number, height: number): { scene: Uint8Array; quality: number };
    report(): GameReport | null;
    chatPlace(width: number, height: number): Place;
    takeDrawnFrame(report: Uint8Array): void;
}

/** The renderer, in the WebGL context that is current. */
export interface Screen {
    show(scene: Uint8Array, quality: number): void;
    quality(): Quality;
    draw(
        now: number,
        yaw: number,
        pitch: number,
        width: number,
        height: number,
    ): { report: Uint8Array; tags: TagPlaces } | { failure: string };
}

export interface Program {
    Guest: new (host: Host, settings: string, keySeed: Uint8Array) => Guest;
    Screen: new () => Screen;
    GL: {
        registerContext(context: WebGL2RenderingContext, attributes: object): number;
        makeContextCurrent(handle: number): void;
    };
}

export default function createProgram(options: {
    libraries?: object;
    instantiateWasm(imports: WebAssembly.Imports, done: (instance: WebAssembly.Instance) => void): object;
}): Promise<Program>;
