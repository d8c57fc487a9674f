// The page's own thread. It loads the program, starts the two workers, and then only passes on input, plays sound and
// shows the menus.
import type { Settings, Status } from "./breakwater.js";
import { answer, caller, type GameCalls, type PageCalls, type Report, type ScreenCalls } from "./calls";
import { watchDevices } from "./devices";
import { browserLack, fetchBuild, fetchProgram } from "./download";
import { element, setText } from "./elements";
import { Prompt, Stage } from "./enums";
import { Menus } from "./menus";
import { setWaiting, showTrouble } from "./panels";
import { SettingsForms } from "./settings_forms";
import { Speaker } from "./speaker";
import { keySeed, storedSeating, storedSettings, storeSettings } from "./storage";

declare global {
    interface Window {
        /** For the browser's console, and for the tests. It gives null unless a match is being played. */
        breakwaterReport?: () => Promise<Report | null>;
    }
}

const reachTimeoutMs = 10_000;

function startWorker(name: string): Worker {
    const worker = new Worker(name, { type: "module" });
    // A worker reports its own faults, so only a failure to load it is left.
    worker.addEventListener("error", (event: Event) => {
        if (!(event instanceof ErrorEvent)) {
            showTrouble("The game could not be downloaded. Check that the server is running, and reload.");
        }
    });
    return worker;
}

function watchWindow(game: GameCalls): void {
    const sendViewport = () => game.resize({ width: innerWidth, height: innerHeight, pixelRatio: devicePixelRatio });
    const sendVisibility = () => game.setVisible(!document.hidden);
    addEventListener("resize", sendViewport);
    document.addEventListener("visibilitychange", sendVisibility);
    sendViewport();
    sendVisibility();
}

/** What the workers ask of the page. */
class Page implements PageCalls {
    private readonly forms: SettingsForms;
    private readonly menus: Menus;
    private readonly reportTakers: ((report: Report | null) => void)[] = [];
    private hasStarted = false;

    constructor(
        private readonly game: GameCalls,
        private readonly screen: ScreenCalls,
        private readonly buildHash: string,
    ) {
        this.forms = new SettingsForms(game);
        this.menus = new Menus(game, this.forms);
    }

    /** The first settings say that the game's worker is ready. */
    showSettings(settings: Settings): void {
        this.forms.show(settings);
        if (!this.hasStarted) {
            this.start();
        } else if (settings.problem === "") {
            storeSettings(settings.text);
        }
    }

    showStatus(status: Status): void {
        this.menus.showStatus(status);
        if (status.stage === Stage.ended) {
            void this.explainEnding();
        }
    }

    showKeysNote(note: string): void {
        setText("keys-note", note);
    }

    placeChat(...place: Parameters<PageCalls["placeChat"]>): void {
        this.menus.placeChat(...place);
    }

    prompt(prompt: Prompt): void {
        if (prompt === Prompt.openMenu) {
            this.menus.openMenu();
        } else if (prompt === Prompt.screenshot) {
            this.screen.takeScreenshot();
        } else {
            this.menus.openChat(prompt === Prompt.openTeamChat);
        }
    }

    takeReport(report: Report | null): void {
        this.reportTakers.shift()?.(report);
    }

    saveScreenshot(png: Blob): void {
        const link = document.createElement("a");
        link.href = URL.createObjectURL(png);
        link.download = `breakwater-${new Date().toISOString().slice(0, 19).replaceAll(":", "")}.png`;
        link.click();
        URL.revokeObjectURL(link.href);
    }

    fail(reason: string): void {
        showTrouble(reason);
    }

    private start(): void {
        this.hasStarted = true;
        watchWindow(this.game);
        watchDevices(this.game, this.menus);
        window.breakwaterReport = () =>
            new Promise((resolve) => {
                this.reportTakers.push(resolve);
                this.game.askForReport();
            });
        const seating = storedSeating();
        if (seating === undefined) {
            this.menus.offerToJoin("");
        } else {
            this.menus.join(seating);
        }
    }

    /** Trying again cannot help if the server is gone, or has a newer game than this page. */
    private async explainEnding(): Promise<void> {
        const build = await fetchBuild(AbortSignal.timeout(reachTimeoutMs)).catch(() => undefined);
        if (build === undefined) {
            this.menus.addToProblem("The server cannot be reached. It may have stopped, or your network may be down.");
        } else if (build.hash === this.buildHash) {
            this.menus.forgetSeatingIfEnded();
        } else {
            showTrouble("The server has been upgraded. Reload the page to get the new game.");
        }
    }
}

async function load(): Promise<void> {
    const gameWorker = startWorker("game_worker.js");
    const screenWorker = startWorker("screen_worker.js");
    const build = await fetchBuild();
    const program = await fetchProgram(build, (share) => {
        setWaiting(`Loading the game: ${(share * 100).toFixed(0)}%`, share);
    });
    setWaiting("Starting the game", 1);

    const game = caller<GameCalls>(gameWorker);
    const screen = caller<ScreenCalls>(screenWorker);
    const page = new Page(game, screen, build.hash);
    answer(gameWorker, page, new Speaker());
    answer(screenWorker, page);

    const { port1, port2 } = new MessageChannel();
    const canvas = (id: string) => element(id, HTMLCanvasElement).transferControlToOffscreen();
    game.start(program, storedSettings(), keySeed(), port1);
    screen.start(program, canvas("world"), canvas("hud"), port2);
}

const lack = browserLack();
if (lack === undefined) {
    load().catch((error: unknown) => {
        showTrouble(`The game could not be loaded (${String(error)}). Check that the server is running, and reload.`);
    });
} else {
    showTrouble(lack);
}
