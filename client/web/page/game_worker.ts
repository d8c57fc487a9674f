// The worker that holds the socket and runs the ticks. It never draws, so a slow frame delays no tick, and its timers
// keep their rate in a hidden tab.
import type { Field, Guest, Host, Seating } from "./breakwater.js";
import { answer, caller } from "./calls";
import type { Control, FeedbackCalls, PageCalls, SceneCalls, SpeakerCalls, Viewport, WorkerCalls } from "./calls";
import { now } from "./clock";
import type { Prompt } from "./enums";
import { loadLibraries } from "./libraries";
import { Link } from "./link";
import { type Mark, MarkList, textOf } from "./marks";
import { reportFaults, startProgram } from "./program";

/** The least that browsers allow a repeating timer. */
const stepIntervalMs = 4;

/** The renderer carries a scene on to the moment of its frame, so a faster display needs no more of them. */
const shortestSceneInterval = 1 / 140;

/** Scenes that are never drawn only take time from a machine that is already slow. */
const longestSceneInterval = 1 / 30;

/** The game itself changes a setting now and then, as when it has shown a new player the keys. */
const settingsCheckIntervalMs = 1000;

const page = caller<PageCalls>(self);

class GameWorker implements Omit<WorkerCalls, "start">, FeedbackCalls {
    readonly guest: Guest;
    private readonly marks = new MarkList();
    private viewport: Viewport = { width: 1, height: 1, pixelRatio: 1 };
    private isVisible = true;
    private screenWantsScene = true;
    private describedAt = 0;
    private frameDrawnAt = 0;
    private sceneInterval = shortestSceneInterval;
    private shownMarks: Mark[] = [];
    private shownStatus = "";
    private shownSettings = "";

    constructor(
        makeGuest: (host: Host) => Guest,
        private readonly screen: SceneCalls,
    ) {
        this.guest = makeGuest({
            speaker: caller<SpeakerCalls>(self),
            marks: this.marks,
            now,
            makeLink: () => new Link(() => this.step()),
            prompt: (prompt: Prompt) => page.prompt(prompt),
        });
        this.showSettings();
        setInterval(() => this.step(), stepIntervalMs);
        setInterval(() => this.showSettings(), settingsCheckIntervalMs);
    }

    resize(viewport: Viewport): void {
        this.viewport = viewport;
        page.placeChat(this.guest.chatPlace(viewport.width, viewport.height));
    }

    setVisible(isVisible: boolean): void {
        this.isVisible = isVisible;
    }

    join(seating: Seating): void {
        // The page must hear of a refusal, even if it is the same as the last.
        this.shownStatus = "";
        this.guest.join(seating);
    }

    moveMouse(right: number, down: number): void {
        this.guest.moveMouse(right, down);
        this.sendAngles();
    }

    change(name: string, value: Field["value"]): void {
        this.guest.change(name, value);
        this.showSettings();
    }

    bind(player: number, action: number, slot: number, control: Control): void {
        page.showKeysNote(this.guest.bind(player, action, slot, control));
        this.showSettings();
    }

    resetKeys(): void {
        this.guest.resetKeys();
        page.showKeysNote("");
        this.showSettings();
    }

    askForReport(): void {
        this.describe(now());
        const report = this.guest.report();
        page.takeReport(report && { ...report, hudText: textOf(this.shownMarks) });
    }

    sendAnother(): void {
        this.screenWantsScene = true;
    }

    takeDrawnFrame(report: Uint8Array): void {
        const time = now();
        const halfAFrame = (time - this.frameDrawnAt) / 2;
        this.sceneInterval = Math.min(Math.max(halfAFrame, shortestSceneInterval), longestSceneInterval);
        this.frameDrawnAt = time;
        this.guest.takeDrawnFrame(report);
    }

    private step(): void {
        const time = now();
        this.guest.update(time);
        if (time >= this.describedAt + this.sceneInterval) {
            this.describe(time);
            if (this.screenWantsScene && this.isVisible) {
                this.sendScene();
            }
        }
    }

    private describe(time: number): void {
        this.describedAt = time;
        const status = this.guest.describe(time);
        const text = JSON.stringify(status);
        if (text !== this.shownStatus) {
            this.shownStatus = text;
            page.showStatus(status);
        }
    }

    private sendScene(): void {
        const { scene, quality } = this.guest.picture(this.viewport.width, this.viewport.height);
        this.shownMarks = this.marks.take();
        this.screenWantsScene = false;
        this.sendAngles();
        this.screen.show(scene, quality, this.shownMarks, this.viewport);
    }

    private sendAngles(): void {
        this.screen.turn(this.guest.yaw(), this.guest.pitch());
    }

    private showSettings(): void {
        const settings = this.guest.settings();
        const text = JSON.stringify(settings);
        if (text !== this.shownSettings) {
            this.shownSettings = text;
            page.showSettings(settings);
        }
    }
}

async function start(...[module, settings, keySeed, screen]: Parameters<WorkerCalls["start"]>): Promise<void> {
    const program = await startProgram(module, await loadLibraries());
    const worker = new GameWorker((host) => new program.Guest(host, settings, keySeed), caller<SceneCalls>(screen));
    answer(self, worker, worker.guest);
    answer(screen, worker);
}

reportFaults(page);
answer(self, { start });
