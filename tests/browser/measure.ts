// Prints the browser client's timings. It needs a quiet machine, so it is not among the tests:
//
//     tests/browser/on_lan.sh build/release/bin tests/browser/measure.ts [load] [tick]
import { setTimeout as sleep } from "node:timers/promises";
import type { Browser } from "playwright-core";
import { serve, resetHost } from "./support/lan";
import { framePauseMs, launchChromium, Tab } from "./support/tab";

/** A new Chromium has cached nothing. The time includes typing a name, and pressing Play. */
async function measureLoad(browser: Browser): Promise<void> {
    await serve(["--map", "harbour"]);
    const tab = await Tab.open(browser, 0);
    const sinceAddress = async () => ((await tab.page.evaluate(() => performance.now())) / 1000).toFixed(2);
    await tab.page.locator("#join").waitFor();
    const form = await sinceAddress();
    await tab.join("Ann");
    const playing = await sinceAddress();
    await tab.playing("the picture", (report) => report.isMapDrawn);
    console.log(`load: the form at ${form} s, playing at ${playing} s, harbour drawn at ${await sinceAddress()} s`);
}

/** It is the time on the clock, so nothing is drawn: a software renderer would take the core from the tick. */
async function measureTick(browser: Browser): Promise<void> {
    await serve(["--mode", "polo", "--map", "lido", "--bots", "6", "--polo-goals", "99"]);
    const tab = await Tab.open(browser, framePauseMs.forEver);
    await tab.join("Ann");
    await tab.openMenu();
    await tab.click("Network lab");
    await tab.page.getByLabel("Latency").fill("150");
    await tab.click("Done");
    await tab.click("Back to the game");

    const keys = ["w", "a", "Space", "w", "s", "f", "d", "s", "q"];
    for (let step = 0; step < 260; ++step) {
        const key = keys[step % keys.length] ?? "";
        await tab.page.keyboard.down(key);
        await sleep(250);
        await tab.page.keyboard.up(key);
    }
    const { medianTickMs, p99TickMs, roundTripMs, corrections, ticks } = await tab.playing();
    console.log(
        `tick: ${medianTickMs.toFixed(1)} ms at the median and ${p99TickMs.toFixed(1)} ms at p99, over the last ` +
            `3,600 of ${ticks} ticks of polo for six at ${roundTripMs.toFixed(0)} ms, with ${corrections} corrections`,
    );
}

const wanted = process.argv.slice(2);
const runs = { load: [measureLoad, measureLoad, measureLoad], tick: [measureTick] };
for (const [name, measures] of Object.entries(runs)) {
    for (const measure of wanted.length === 0 || wanted.includes(name) ? measures : []) {
        const browser = await launchChromium();
        await measure(browser).finally(() => Promise.all([browser.close(), resetHost()]));
    }
}
