// The panels of the settings and of the keys. The game holds the values, and these only show and change them.
import type { Field, Settings } from "./breakwater.js";
import type { Control, GameCalls } from "./calls";
import { element, makeButton, onClick, refill, setText } from "./elements";
import { ControlKind } from "./enums";
import { keyCodes } from "./key_codes";

type Input = HTMLInputElement | HTMLSelectElement;

const padSlot = 2;

function valueOf(input: Input): Field["value"] {
    if (input instanceof HTMLSelectElement) {
        return input.selectedIndex;
    }
    if (input.type === "checkbox") {
        return input.checked;
    }
    return input.type === "range" ? input.valueAsNumber : input.value;
}

function showField(input: Input, field: Field): void {
    if (input instanceof HTMLSelectElement) {
        if (input.length === 0) {
            input.append(...(field.options ?? []).map((option) => new Option(option)));
        }
        input.selectedIndex = Number(field.value);
    } else if (input.type === "checkbox") {
        input.checked = field.value === true;
    } else if (input.type === "range") {
        input.min = String(field.lowest);
        input.max = String(field.highest);
        input.valueAsNumber = Number(field.value);
        input.nextElementSibling?.replaceChildren(input.value);
    } else if (input !== document.activeElement) {
        // The game trims a name, which would take away a space as it is typed.
        input.value = String(field.value);
    }
}

export class SettingsForms {
    private readonly inputs = document.querySelectorAll<Input>("[data-setting]");
    private readonly player = element("keys-player", HTMLSelectElement);
    private keys: Settings["keys"] = [];
    /** The slot that waits for a press. */
    private listening: { action: number; slot: number } | undefined;
    /** The click that ends a press which was bound must not start listening again. */
    private ignoresClick = false;

    constructor(private readonly game: GameCalls) {
        for (const input of this.inputs) {
            input.addEventListener("input", () => game.change(input.dataset.setting ?? "", valueOf(input)));
        }
        this.player.addEventListener("input", () => this.stopListening());
        onClick("reset-keys", () => game.resetKeys());
    }

    show(settings: Settings): void {
        for (const input of this.inputs) {
            const field = settings.fields[input.dataset.setting ?? ""];
            if (field !== undefined) {
                showField(input, field);
            }
        }
        setText("own-key", settings.ownKey);
        setText("settings-problem", settings.problem);
        this.keys = settings.keys;
        this.showKeys();
    }

    /** Returns true if a slot was waiting for this press. Escape leaves the slot as it was, and Delete clears it. */
    takePress(control: Control): boolean {
        this.ignoresClick = this.listening !== undefined && control.kind === ControlKind.mouseButton;
        if (this.listening === undefined) {
            return false;
        }
        const { action, slot } = this.listening;
        if (control.kind === ControlKind.key && control.code === keyCodes.get("Delete")) {
            this.game.bind(this.player.selectedIndex, action, slot, { kind: ControlKind.none, code: 0 });
        } else if (control.kind >= ControlKind.padButton === (slot === padSlot)) {
            this.game.bind(this.player.selectedIndex, action, slot, control);
        }
        this.stopListening();
        return true;
    }

    stopListening(): void {
        this.listening = undefined;
        this.showKeys();
    }

    private listen(action: number, slot: number): void {
        if (!this.ignoresClick) {
            this.listening = { action, slot };
            this.showKeys();
        }
    }

    private showKeys(): void {
        const rows = (this.keys[this.player.selectedIndex] ?? []).map(({ label, controls }, action) => {
            const row = document.createElement("tr");
            row.insertCell().textContent = label;
            controls.forEach((name, slot) => {
                const isListening = this.listening?.action === action && this.listening.slot === slot;
                const text = isListening ? "Press…" : name || "–";
                row.insertCell().append(makeButton(text, () => this.listen(action, slot)));
            });
            return row;
        });
        refill(element("key-rows", HTMLElement), rows);
    }
}
