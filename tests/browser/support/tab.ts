import assert from "node:assert/strict";
import { type Browser, chromium, type Page } from "playwright-core";
import type { Report } from "../../../client/web/page/calls";
import { pageAddress } from "./lan";
import { patienceMs, until } from "./waiting";

export const chromiumPath = "/usr/bin/chromium";
export const chromiumFlags = ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--no-proxy-server"];

export function launchChromium(flags: string[] = []): Promise<Browser> {
    return chromium.launch({ executablePath: chromiumPath, args: [...chromiumFlags, ...flags] });
}

/** Drawing in software would take every core, so the screen's worker rests this long after each frame. */
export const framePauseMs = { usual: 1000, forEver: 1e9 };

/** The page, as a guest sees and works it. */
export class Tab {
    /** What the page failed to catch, its bad calls of WebGL, and whatever it asked of another host. */
    readonly faults: string[] = [];

    constructor(
        readonly page: Page,
        pauseMs: number,
    ) {
        page.setDefaultTimeout(patienceMs);
        page.on("pageerror", (error) => this.faults.push(String(error)));
        page.on("console", (message) => {
            if (/Content.Security.Policy|GL_INVALID|WebGL: /.test(message.text())) {
                this.faults.push(message.text());
            }
        });
        page.on("worker", (worker) => {
            const slowDown = (pause: number) => {
                const request = requestAnimationFrame.bind(self);
                self.requestAnimationFrame = (draw) => self.setTimeout(() => request(draw), pause);
            };
            // A worker may be gone before it hears this, if the page is reloaded.
            worker.evaluate(slowDown, pauseMs).catch(() => undefined);
        });
    }

    /** It has storage of its own, and so its own key. */
    static async blank(browser: Browser, pauseMs = framePauseMs.usual): Promise<Tab> {
        const page = await browser.newPage({ viewport: { width: 640, height: 480 }, ignoreHTTPSErrors: true });
        return new Tab(page, pauseMs);
    }

    static async open(browser: Browser, pauseMs = framePauseMs.usual, address = pageAddress): Promise<Tab> {
        const tab = await Tab.blank(browser, pauseMs);
        await tab.page.goto(address);
        return tab;
    }

    click(label: string): Promise<void> {
        return this.page.getByRole("button", { name: label, exact: true }).click();
    }

    async askToJoin(name: string, password = ""): Promise<void> {
        await this.page.locator("#name").fill(name);
        await this.page.locator("#password").fill(password);
        await this.page.locator("#join-button").click();
    }

    async join(name: string, password = ""): Promise<Report> {
        await this.askToJoin(name, password);
        return this.playing();
    }

    /** Waits until the match is being played, and `holds` is true of it. */
    playing(what = "the match", holds: (report: Report) => boolean | Promise<boolean> = () => true): Promise<Report> {
        return until(what, async () => {
            const [report, trouble] = await this.page.evaluate(async () => {
                const text = document.querySelector("#trouble-text")?.textContent;
                return [await window.breakwaterReport?.(), text] as const;
            });
            assert.equal(trouble ?? "", "");
            return report && (await holds(report)) && report;
        });
    }

    /** Waits for this text in the HUD, however it is split into runs. */
    async hudShows(text: string): Promise<void> {
        const squeezed = (spaced: string) => spaced.replaceAll(" ", "");
        await this.playing(`"${text}" in the HUD`, (now) => squeezed(now.hudText.join("")).includes(squeezed(text)));
    }

    /** Waits for this text in a panel. */
    async shows(text: RegExp): Promise<void> {
        await this.page.getByText(text).filter({ visible: true }).waitFor();
    }

    async chat(line: string, key = "t"): Promise<void> {
        await this.page.keyboard.press(key);
        await this.page.locator("#chat-line:focus").waitFor();
        await this.page.keyboard.type(line);
        await this.page.keyboard.press("Enter");
    }

    async openMenu(): Promise<void> {
        await this.page.keyboard.press("Escape");
        await this.page.locator("#menu").waitFor();
    }

    async close(): Promise<void> {
        await this.page.close();
        assert.deepEqual(this.faults, []);
    }
}
