// Playwright tells each tab that it is always in view. So this starts Chromium by hand, and lets go of it for a while.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "playwright-core";
import { pageAddress, resetHost, scratch, serve } from "./support/lan";
import { pool } from "./support/maps";
import { chromiumFlags, chromiumPath, framePauseMs, Tab } from "./support/tab";
import { until } from "./support/waiting";

const devTools = "http://127.0.0.1:9222";

async function takeTab(address: string) {
    const browser = await until("Chromium", () => chromium.connectOverCDP(devTools).catch(() => undefined));
    const page = await until("the tab", () => browser.contexts()[0]?.pages().find((each) => each.url() === address));
    return { browser, tab: new Tab(page, framePauseMs.forEver) };
}

function countHiddenSeconds(): void {
    let hiddenAt = Infinity;
    document.addEventListener("visibilitychange", () => {
        if (document.hidden) {
            hiddenAt = performance.now();
        } else {
            document.body.dataset.hiddenSeconds = String((performance.now() - hiddenAt) / 1000);
        }
    });
}

void test("a tab that is hidden for a minute, or suspended, comes back to its seat", async (context) => {
    const flags = ["--headless", "--no-sandbox", "--remote-debugging-port=9222", `--user-data-dir=${scratch}/profile`];
    const program = spawn(chromiumPath, [...chromiumFlags, ...flags, "about:blank"], {
        stdio: "ignore",
        detached: true,
    });
    const signal = (name: NodeJS.Signals) => process.kill(-Number(program.pid), name);
    const exit = once(program, "exit");
    context.after(async () => {
        signal("SIGKILL");
        await Promise.all([exit, resetHost()]);
    });

    const server = await serve(["--map", pool()]);
    const early = await takeTab("about:blank");
    await early.tab.page.goto(pageAddress);
    const before = await early.tab.join("Ann");
    await early.tab.page.evaluate(countHiddenSeconds);
    await early.browser.close();
    await fetch(`${devTools}/json/new?about:blank`, { method: "PUT" });
    await sleep(65_000);

    const { tab } = await takeTab(pageAddress);
    await tab.page.bringToFront();
    assert.ok(Number(await tab.page.locator("[data-hidden-seconds]").getAttribute("data-hidden-seconds")) >= 60);
    const after = await tab.playing();
    assert.equal(after.reconnects, 0);
    assert.ok(after.ticks - before.ticks > 55 * 60, "the ticks should go on");

    signal("SIGSTOP");
    await server.says("Ann lost the link");
    signal("SIGCONT");
    await server.says("Ann is back");
    const back = await tab.playing("the seat", (report) => report.reconnects === 1);
    await tab.page.keyboard.down("w");
    await tab.playing("a step", (report) => report.position[0] > back.position[0] + 1);
    await tab.close();
});
