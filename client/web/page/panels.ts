// The page shows one panel at a time over the game, or none.
import type { Control } from "./calls";
import { element, onClick, setText } from "./elements";
import { ControlKind, PadButton } from "./enums";

const panels = ["waiting", "join", "menu", "settings", "keys", "lab", "chat", "trouble"] as const;
export type Panel = (typeof panels)[number];

let shown: Panel | undefined = "waiting";

function controlsOf(panel: Panel): HTMLElement[] {
    const controls = element(panel, HTMLElement).querySelectorAll<HTMLElement>("button, input, select");
    return Array.from(controls).filter((control) => control.getClientRects().length > 0);
}

export function shownPanel(): Panel | undefined {
    return shown;
}

/** Nothing replaces the trouble panel, as the game cannot go on. */
export function showPanel(panel: Panel | undefined): void {
    if (panel === shown || shown === "trouble") {
        return;
    }
    shown = panel;
    for (const each of panels) {
        element(each, HTMLElement).hidden = each !== panel;
    }
    // A key that was meant for the game must not cancel a wait.
    if (panel !== undefined && panel !== "waiting") {
        controlsOf(panel)[0]?.focus();
    }
}

/** `share` is from 0 to 1, or null if it is not known. */
export function setWaiting(text: string, share: number | null): void {
    setText("waiting-text", text);
    const bar = element("progress", HTMLProgressElement);
    if (share === null) {
        bar.removeAttribute("value");
    } else {
        bar.value = share;
    }
}

/** Its way on is a reload. The first trouble stays, as later ones follow from it. */
export function showTrouble(text: string): void {
    if (shown !== "trouble") {
        setText("trouble-text", text);
        onClick("reload", () => location.reload());
        showPanel("trouble");
        document.exitPointerLock();
    }
}

function adjust(control: Element | null, step: number): void {
    if (control instanceof HTMLSelectElement) {
        control.selectedIndex = (control.selectedIndex + step + control.length) % control.length;
    } else if (control instanceof HTMLInputElement && control.type === "range") {
        control.stepUp(step);
    }
    control?.dispatchEvent(new Event("input", { bubbles: true }));
}

/** Lets a gamepad work the panel, as a keyboard can by itself. */
export function steerPanel(control: Control): void {
    if (shown === undefined || control.kind !== ControlKind.padButton) {
        return;
    }
    const controls = controlsOf(shown);
    const place = controls.findIndex((each) => each === document.activeElement);
    const moves: Partial<Record<number, () => void>> = {
        [PadButton.up]: () => controls.at(Math.max(place, 0) - 1)?.focus(),
        [PadButton.down]: () => controls[(place + 1) % controls.length]?.focus(),
        [PadButton.left]: () => adjust(document.activeElement, -1),
        [PadButton.right]: () => adjust(document.activeElement, 1),
        [PadButton.a]: () => controls[place]?.click(),
    };
    moves[control.code]?.();
}
