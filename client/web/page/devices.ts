// The keyboard, the mouse and the gamepads, as the game's input events.
import type { Control, GameCalls } from "./calls";
import { ControlKind, PadAxis, PadButton } from "./enums";
import { keyCodes } from "./key_codes";

const noDevice = -1;

/** The browser keeps these even during play: reloading, fullscreen and its tools. */
const browserKeys = new Set(["F5", "F11", "F12"]);

/** The buttons of a browser's standard gamepad, in its order. The two triggers are axes to the game. */
const padButtons = [
    PadButton.a, PadButton.b, PadButton.x, PadButton.y, PadButton.leftShoulder, PadButton.rightShoulder,
    undefined, undefined, PadButton.back, PadButton.start, PadButton.leftStick, PadButton.rightStick,
    PadButton.up, PadButton.down, PadButton.left, PadButton.right, PadButton.guide,
];
const firstTriggerButton = 6;
const stickAxes = [PadAxis.leftX, PadAxis.leftY, PadAxis.rightX, PadAxis.rightY];
const pulledTrigger = 0.5;

/** A gamepad sends no events, so it is asked this often. */
const padPollIntervalMs = 4;

/** What the devices need to know of the menus. */
export interface Audience {
    /** Whether the game has the controls, and not a menu. */
    isPlaying(): boolean;
    /** Offered each press that the game does not have. Returns true if the browser is not to act on it too. */
    takePress(control: Control): boolean;
}

function watchKeyboard(game: GameCalls, audience: Audience): void {
    const labelled = new Map<number, string>();
    const onKey = (event: KeyboardEvent) => {
        const code = keyCodes.get(event.code);
        if (code === undefined) {
            return;
        }
        const control = { kind: ControlKind.key, code };
        const down = event.type === "keydown";
        const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
        const isPlaying = audience.isPlaying();
        if (!event.repeat) {
            game.press(control, down, noDevice);
        }
        const isForGame = isPlaying && !isShortcut && !browserKeys.has(event.code);
        if (isForGame || (!isPlaying && down && !event.repeat && audience.takePress(control))) {
            event.preventDefault();
        }
        // A page over plain HTTP may not ask for the keyboard's layout, so it learns each letter as it is pressed.
        const label = event.key.toUpperCase();
        if (!isShortcut && /^\p{L}$/u.test(label) && labelled.get(code) !== label) {
            labelled.set(code, label);
            game.labelKey(code, label);
        }
    };
    addEventListener("keydown", onKey);
    addEventListener("keyup", onKey);
    addEventListener("focus", () => game.focus(true));
    addEventListener("blur", () => game.focus(false));
}

function watchMouse(game: GameCalls, audience: Audience): void {
    const isLocked = () => document.pointerLockElement !== null;
    const onPress = (event: Event, control: Control) => {
        if (audience.isPlaying() && isLocked()) {
            game.press(control, true, noDevice);
            event.preventDefault();
        } else if (!audience.isPlaying() && audience.takePress(control)) {
            event.preventDefault();
        }
    };
    const buttonOf = (event: MouseEvent) => ({ kind: ControlKind.mouseButton, code: event.button + 1 });
    addEventListener("mousedown", (event) => onPress(event, buttonOf(event)));
    addEventListener("mouseup", (event) => {
        game.press(buttonOf(event), false, noDevice);
        // The side buttons would go back a page.
        if (isLocked()) {
            event.preventDefault();
        }
    });
    addEventListener("wheel", (event) => {
        // With Shift held, a browser turns the wheel sideways.
        const turn = Math.sign(event.deltaY === 0 && event.shiftKey ? event.deltaX : event.deltaY);
        if (turn !== 0) {
            onPress(event, { kind: ControlKind.wheel, code: -turn });
        }
    }, { passive: false });
    addEventListener("mousemove", (event) => {
        if (isLocked()) {
            game.moveMouse(event.movementX, event.movementY);
        }
    });
    addEventListener("contextmenu", (event) => {
        if (!(event.target instanceof HTMLInputElement)) {
            event.preventDefault();
        }
    });
}

/** One gamepad, as the game was last told of it. */
class Pad {
    private readonly held = new Set<PadButton>();
    private readonly tilts = new Map<PadAxis, number>();
    private isBackAlone = false;

    constructor(
        private readonly device: number,
        private readonly game: GameCalls,
        private readonly audience: Audience,
    ) {}

    follow(state: Gamepad): void {
        stickAxes.forEach((axis, index) => this.tilt(axis, state.axes[index] ?? 0));
        [PadAxis.leftTrigger, PadAxis.rightTrigger].forEach((axis, index) => {
            const value = state.buttons[firstTriggerButton + index]?.value ?? 0;
            const isPulled = value > pulledTrigger && (this.tilts.get(axis) ?? 0) <= pulledTrigger;
            this.tilt(axis, value);
            if (isPulled) {
                this.offer(ControlKind.padTrigger, axis);
            }
        });
        padButtons.forEach((button, index) => {
            const down = state.buttons[index]?.pressed ?? false;
            if (button !== undefined && down !== this.held.has(button)) {
                this.press(button, down);
            }
        });
    }

    private tilt(axis: PadAxis, value: number): void {
        if (value !== (this.tilts.get(axis) ?? 0)) {
            this.tilts.set(axis, value);
            this.game.tilt(this.device, axis, value);
        }
    }

    /** Back with another button is a chord, so the menus hear of Back itself only as it comes up alone. */
    private press(button: PadButton, down: boolean): void {
        this.game.press({ kind: ControlKind.padButton, code: button }, down, this.device);
        if (button === PadButton.back) {
            if (!down && this.isBackAlone) {
                this.offer(ControlKind.padButton, button);
            }
            this.isBackAlone = down;
        } else if (down) {
            this.isBackAlone = false;
            this.offer(this.held.has(PadButton.back) ? ControlKind.padChord : ControlKind.padButton, button);
        }
        this.held[down ? "add" : "delete"](button);
    }

    private offer(kind: ControlKind, code: number): void {
        if (!this.audience.isPlaying()) {
            this.audience.takePress({ kind, code });
        }
    }
}

function watchGamepads(game: GameCalls, audience: Audience): void {
    const pads = new Map<number, Pad>();
    let timer: ReturnType<typeof setInterval> | undefined;
    const poll = () => {
        const states = navigator.getGamepads();
        for (const [device] of pads) {
            if (!states[device]?.connected) {
                pads.delete(device);
                game.plug(device, false);
            }
        }
        for (const state of states) {
            if (state?.connected && !pads.has(state.index)) {
                pads.set(state.index, new Pad(state.index, game, audience));
                game.plug(state.index, true);
            }
            if (state) {
                pads.get(state.index)?.follow(state);
            }
        }
    };
    const startPolling = () => (timer ??= setInterval(poll, padPollIntervalMs));
    addEventListener("gamepadconnected", startPolling);
    // Some browsers keep gamepads from a page over plain HTTP.
    if ((navigator as Partial<Navigator>).getGamepads?.().some(Boolean)) {
        startPolling();
    }
}

export function watchDevices(game: GameCalls, audience: Audience): void {
    watchKeyboard(game, audience);
    watchMouse(game, audience);
    watchGamepads(game, audience);
}
