// The worker that draws: the world with WebGL 2, and the HUD on a 2D canvas over it. Compiling shaders and baking a
// map's light hold up this thread alone.
import type { Screen } from "./breakwater.js";
import { answer, caller } from "./calls";
import type { FeedbackCalls, PageCalls, SceneCalls, ScreenCalls, Viewport } from "./calls";
import { now } from "./clock";
import { Quality } from "./enums";
import { type Mark, paintMarks, penOf } from "./marks";
import { reportFaults, startProgram } from "./program";

/** A dense display would quadruple the work, for little that shows in a moving picture. */
const mostPixelRatio = { [Quality.low]: 1, [Quality.medium]: 1.5, [Quality.high]: 2 };

const page = caller<PageCalls>(self);

/** Setting a canvas's size clears it, even if the size is the same. */
function fit(canvas: OffscreenCanvas, viewport: Viewport, pixelRatio: number): void {
    const width = Math.max(Math.round(viewport.width * pixelRatio), 1);
    const height = Math.max(Math.round(viewport.height * pixelRatio), 1);
    if (canvas.width !== width || canvas.height !== height) {
        canvas.width = width;
        canvas.height = height;
    }
}

class ScreenWorker implements SceneCalls, Omit<ScreenCalls, "start"> {
    /** Firefox throws if a canvas that came from the page is asked for its context a second time. */
    private readonly pen: OffscreenCanvasRenderingContext2D;
    private marks: Mark[] = [];
    private viewport: Viewport | undefined;
    private yaw = 0;
    private pitch = 0;
    private wantsScreenshot = false;

    constructor(
        private readonly screen: Screen,
        private readonly world: OffscreenCanvas,
        private readonly hud: OffscreenCanvas,
        private readonly game: FeedbackCalls,
    ) {
        this.pen = penOf(hud);
        this.drawFrames();
    }

    show(scene: Uint8Array, quality: number, marks: Mark[], viewport: Viewport): void {
        this.screen.show(scene, quality);
        this.marks = marks;
        this.viewport = viewport;
        this.game.sendAnother();
    }

    turn(yaw: number, pitch: number): void {
        this.yaw = yaw;
        this.pitch = pitch;
    }

    takeScreenshot(): void {
        this.wantsScreenshot = true;
    }

    private drawFrames(): void {
        if (this.viewport === undefined || this.draw(this.viewport)) {
            requestAnimationFrame(() => this.drawFrames());
        }
    }

    /** Returns false if there can be no more frames. */
    private draw(viewport: Viewport): boolean {
        fit(this.world, viewport, Math.min(viewport.pixelRatio, mostPixelRatio[this.screen.quality()]));
        fit(this.hud, viewport, viewport.pixelRatio);
        const frame = this.screen.draw(now(), this.yaw, this.pitch, this.world.width, this.world.height);
        if ("failure" in frame) {
            page.fail(`The game cannot be drawn here: ${frame.failure}`);
            return false;
        }
        paintMarks(this.pen, this.marks, frame.tags, viewport.pixelRatio);
        this.game.takeDrawnFrame(frame.report);
        if (this.wantsScreenshot) {
            this.wantsScreenshot = false;
            void this.capture();
        }
        return true;
    }

    /** WebGL's picture lasts only until the frame ends. */
    private async capture(): Promise<void> {
        const picture = new OffscreenCanvas(this.hud.width, this.hud.height);
        const pen = penOf(picture);
        for (const layer of [this.world, this.hud]) {
            pen.drawImage(layer, 0, 0, picture.width, picture.height);
        }
        page.saveScreenshot(await picture.convertToBlob());
    }
}

async function start(...[module, world, hud, game]: Parameters<ScreenCalls["start"]>): Promise<void> {
    // The renderer has targets of its own, and only copies the finished picture here.
    const attributes = { alpha: false, depth: false, antialias: false, powerPreference: "high-performance" } as const;
    const context = world.getContext("webgl2", attributes);
    if (context === null) {
        page.fail("This browser would not start WebGL 2. Turn on its hardware acceleration, or try another browser.");
        return;
    }
    world.addEventListener("webglcontextlost", () => {
        page.fail("The browser has reset the graphics. Reload the page to come back to your seat.");
    });
    const program = await startProgram(module);
    program.GL.makeContextCurrent(program.GL.registerContext(context, { majorVersion: 2 }));
    const worker = new ScreenWorker(new program.Screen(), world, hud, caller<FeedbackCalls>(game));
    answer(self, worker);
    answer(game, worker);
}

reportFaults(page);
answer(self, { start });
