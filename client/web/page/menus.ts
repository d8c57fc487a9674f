// Which panel the player sees at each stage of the game, and what its buttons do.
import type { Place, Seating, Status } from "./breakwater.js";
import type { Control, GameCalls } from "./calls";
import type { Audience } from "./devices";
import { element, makeButton, onClick, refill, setText } from "./elements";
import { Attention, ControlKind, PadButton, Stage } from "./enums";
import { keyCodes } from "./key_codes";
import { type Panel, setWaiting, shownPanel, showPanel, steerPanel } from "./panels";
import type { SettingsForms } from "./settings_forms";
import { storeSeating } from "./storage";

/** Some browsers free the pointer for Escape, which opens the menu, and then report the key as well. */
const escapeEchoMs = 250;

function asSentence(text: string): string {
    return text.charAt(0).toUpperCase() + text.slice(1) + (/[.?!]$/.test(text) ? "" : ".");
}

function goesBack({ kind, code }: Control): boolean {
    const padButtons: number[] = [PadButton.b, PadButton.start];
    return kind === ControlKind.key
        ? code === keyCodes.get("Escape")
        : kind === ControlKind.padButton && padButtons.includes(code);
}

/** A browser refuses this unless the player has just clicked or typed. The page then asks for a click. */
async function lockPointer(): Promise<void> {
    const canvas = element("hud", HTMLCanvasElement);
    // Not every system can give the mouse's own counts, without acceleration.
    for (const unadjustedMovement of [true, false]) {
        try {
            await canvas.requestPointerLock({ unadjustedMovement });
            return;
        } catch {
            continue;
        }
    }
}

async function toggleFullscreen(): Promise<void> {
    await (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen());
}

export class Menus implements Audience {
    private stage = Stage.menu;
    private seating: Seating | undefined;
    private isTeamChat = false;
    private pointerFreedAt = 0;
    private readonly password = element("password", HTMLInputElement);
    private readonly chatLine = element("chat-line", HTMLInputElement);

    constructor(
        private readonly game: GameCalls,
        private readonly forms: SettingsForms,
    ) {
        this.wireJoining();
        this.wireMenu();
        this.wirePointer();
        element("chat", HTMLFormElement).addEventListener("submit", (event) => {
            event.preventDefault();
            if (this.chatLine.value.trim() !== "") {
                game.say(this.chatLine.value, this.isTeamChat);
            }
            this.resume();
        });
    }

    join(seating: Seating): void {
        this.password.value = seating.password;
        this.keepSeating(seating);
        this.game.join(seating);
        setWaiting("Connecting", null);
        this.show("waiting");
    }

    showStatus(status: Status): void {
        const isNewStage = status.stage !== this.stage;
        this.stage = status.stage;
        if (status.stage === Stage.playing) {
            this.showChoices(status);
            this.keepSeating(this.seating && { ...this.seating, watches: status.isWatching });
            if (isNewStage) {
                this.show(undefined);
            }
        } else if (status.stage === Stage.joining) {
            setWaiting(status.isReconnecting ? `Reconnecting: ${status.text}` : status.text, status.progress);
            this.show("waiting");
            if (status.isReconnecting) {
                document.exitPointerLock();
            }
        } else if (status.stage === Stage.ended || isNewStage) {
            this.offerToJoin(status.text);
        }
    }

    /** `problem` is why the last try ended, or empty. */
    offerToJoin(problem: string): void {
        setText("problem", problem && asSentence(problem));
        setText("join-button", problem ? "Try again" : "Play");
        this.show("join");
        document.exitPointerLock();
        if (problem.includes("password")) {
            this.password.select();
        }
    }

    addToProblem(sentence: string): void {
        element("problem", HTMLElement).append(` ${sentence}`);
    }

    /** A reload is then no reason to ask the server again. */
    forgetSeatingIfEnded(): void {
        if (shownPanel() === "join") {
            this.keepSeating(undefined);
        }
    }

    openMenu(): void {
        if (this.isPlaying()) {
            this.show("menu");
            document.exitPointerLock();
        }
    }

    openChat(toTeam: boolean): void {
        this.isTeamChat = toTeam;
        this.chatLine.value = "";
        this.show("chat");
    }

    placeChat([left, top, width, height]: Place): void {
        const pixels = (length: number) => `${String(length)}px`;
        Object.assign(this.chatLine.style, {
            left: pixels(left),
            top: pixels(top),
            width: pixels(width),
            height: pixels(height),
            fontSize: pixels(height * 0.55),
        });
    }

    isPlaying(): boolean {
        return shownPanel() === undefined;
    }

    takePress(control: Control): boolean {
        if (this.forms.takePress(control)) {
            return true;
        }
        if (goesBack(control) && performance.now() > this.pointerFreedAt + escapeEchoMs) {
            this.goBack();
        } else {
            steerPanel(control);
        }
        return false;
    }

    /** A reload joins again in the same way. */
    private keepSeating(seating: Seating | undefined): void {
        this.seating = seating;
        storeSeating(seating);
    }

    private wireJoining(): void {
        element("join", HTMLFormElement).addEventListener("submit", (event) => {
            event.preventDefault();
            this.join({
                password: this.password.value,
                watches: event.submitter?.id === "watch",
                players: element("two-players", HTMLInputElement).checked ? 2 : 1,
            });
            void lockPointer();
        });
        element("cancel", HTMLButtonElement).hidden = false;
        for (const id of ["cancel", "leave"]) {
            onClick(id, () => {
                this.keepSeating(undefined);
                this.game.leave();
                this.offerToJoin("");
            });
        }
    }

    private wireMenu(): void {
        onClick("resume", () => this.resume());
        element("manage", HTMLFormElement).addEventListener("submit", (event) => {
            event.preventDefault();
            const line = element("manage-line", HTMLInputElement);
            this.game.manage(line.value);
            line.value = "";
            this.resume();
        });
        onClick("fullscreen", () => {
            // The pointer must be asked for first, as going fullscreen uses up the click.
            this.resume();
            toggleFullscreen().catch(console.warn);
        });
        for (const button of document.querySelectorAll<HTMLElement>("[data-opens]")) {
            button.addEventListener("click", () => this.show(button.dataset.opens as Panel));
        }
        for (const button of document.querySelectorAll("[data-goes-back]")) {
            button.addEventListener("click", () => this.goBack());
        }
    }

    private wirePointer(): void {
        element("hud", HTMLCanvasElement).addEventListener("click", () => {
            if (this.isPlaying() || shownPanel() === "menu" || shownPanel() === "chat") {
                this.resume();
            }
        });
        // The browser frees the pointer for Escape, and may keep that key to itself.
        document.addEventListener("pointerlockchange", () => {
            if (document.pointerLockElement === null) {
                this.pointerFreedAt = performance.now();
                if (shownPanel() === "chat") {
                    this.show(undefined);
                } else {
                    this.openMenu();
                }
            } else if (!this.isPlaying() && shownPanel() !== "waiting" && shownPanel() !== "chat") {
                // The lock was granted late, after a refusal had already come.
                document.exitPointerLock();
            }
            this.showPointerHint();
        });
    }

    private showChoices(status: Status): void {
        setText("server-name", status.text);
        element("manage", HTMLFormElement).hidden = !status.isAdmin;
        const buttons = status.choices.map(({ label, kind, value }) =>
            makeButton(label, () => {
                this.game.wish(kind, value);
                this.resume();
            }),
        );
        refill(element("choices", HTMLElement), buttons);
    }

    private goBack(): void {
        const panel = shownPanel();
        if (panel === "menu" || panel === "chat") {
            this.resume();
        } else if (panel === "settings" || panel === "keys" || panel === "lab") {
            this.show(this.stage === Stage.playing ? "menu" : "join");
        }
    }

    private resume(): void {
        this.show(undefined);
        if (document.pointerLockElement === null) {
            void lockPointer();
        }
    }

    private show(panel: Panel | undefined): void {
        if (shownPanel() === "keys") {
            this.forms.stopListening();
        }
        showPanel(panel);
        const typing = this.isTeamChat ? Attention.teamChat : Attention.chat;
        const elsewhere = shownPanel() === "chat" ? typing : Attention.menu;
        this.game.attend(this.isPlaying() ? Attention.game : elsewhere);
        this.showPointerHint();
    }

    private showPointerHint(): void {
        element("pointer-hint", HTMLElement).hidden = !this.isPlaying() || document.pointerLockElement !== null;
    }
}
