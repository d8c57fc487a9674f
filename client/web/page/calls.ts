// The page has three threads: its own, the game's worker and the screen's worker. These are the calls between them.
// None returns a value or waits.
import type { GameReport, Guest, Place, Settings, Status } from "./breakwater.js";
import type { ControlKind, Prompt } from "./enums";
import type { Mark } from "./marks";

/** In CSS pixels. */
export interface Viewport {
    width: number;
    height: number;
    pixelRatio: number;
}

export interface Control {
    kind: ControlKind;
    code: number;
}

export type Report = GameReport & { hudText: string[] };

/** From the page to the game's worker, for what its Guest cannot do alone. */
export interface WorkerCalls extends Pick<Guest, "join" | "moveMouse" | "change" | "resetKeys"> {
    start(program: WebAssembly.Module, settings: string, keySeed: Uint8Array, screen: MessagePort): void;
    resize(viewport: Viewport): void;
    setVisible(isVisible: boolean): void;
    bind(player: number, action: number, slot: number, control: Control): void;
    askForReport(): void;
}

/** From the page to the game. */
export type GameCalls = WorkerCalls &
    Pick<Guest, "leave" | "press" | "tilt" | "plug" | "focus" | "attend" | "labelKey" | "say" | "manage" | "wish">;

/** From either worker to the page. */
export interface PageCalls {
    showStatus(status: Status): void;
    showSettings(settings: Settings): void;
    showKeysNote(note: string): void;
    placeChat(place: Place): void;
    prompt(prompt: Prompt): void;
    takeReport(report: Report | null): void;
    saveScreenshot(png: Blob): void;
    /** The game cannot go on in this page. */
    fail(reason: string): void;
}

/** From the game to the page. It is the C++ Speaker. */
export interface SpeakerCalls {
    addClip(samples: Float32Array<ArrayBuffer>, sampleRate: number): void;
    play(voice: number, clip: number, left: number, right: number): void;
    loop(clip: number): void;
    stop(voice: number): void;
    setGain(gain: number): void;
    setUnderWater(underWater: boolean): void;
}

/** From the page to the screen. */
export interface ScreenCalls {
    start(program: WebAssembly.Module, world: OffscreenCanvas, hud: OffscreenCanvas, game: MessagePort): void;
    takeScreenshot(): void;
}

/** From the game to the screen. */
export interface SceneCalls {
    show(scene: Uint8Array, quality: number, marks: Mark[], viewport: Viewport): void;
    /** The angles go apart from the scene, so that the mouse turns the very next frame. */
    turn(yaw: number, pitch: number): void;
}

/** From the screen to the game. */
export interface FeedbackCalls {
    /** The screen has read the last scene. */
    sendAnother(): void;
    takeDrawnFrame(report: Uint8Array): void;
}

/** A worker, a worker's own scope, or one end of a channel. */
export interface Port {
    postMessage(message: unknown, options: StructuredSerializeOptions): void;
    addEventListener(type: "message", listener: (event: MessageEvent) => void): void;
    start?(): void;
}

type Call = [name: string, figures: unknown[]];

function transferables(figure: unknown): Transferable[] {
    if (ArrayBuffer.isView(figure)) {
        return [figure.buffer as ArrayBuffer];
    }
    return figure instanceof MessagePort || figure instanceof OffscreenCanvas ? [figure] : [];
}

/** An object whose methods run at the other end of `port`. Arrays of bytes, ports and canvases are given away. */
// eslint-disable-next-line @typescript-eslint/no-unnecessary-type-parameters -- Only the caller knows the other end.
export function caller<Calls extends object>(port: Port): Calls {
    return new Proxy({} as Calls, {
        get: (_, name: string) => (...figures: unknown[]) => {
            port.postMessage([name, figures] satisfies Call, { transfer: figures.flatMap(transferables) });
        },
    });
}

/** Runs each call that arrives at `port`, on the first of `objects` that has it, if any does. */
export function answer(port: Port, ...objects: object[]): void {
    port.addEventListener("message", (event) => {
        const [name, figures] = event.data as Call;
        const methods = objects.find((each) => name in each) ?? {};
        (methods as Record<string, ((...figures: unknown[]) => void) | undefined>)[name]?.(...figures);
    });
    port.start?.();
}
