import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { hostAddress, serve } from "./support/lan";
import { pool } from "./support/maps";
import { browserTest } from "./support/suite";
import { Tab } from "./support/tab";

const tickRate = 60;

async function countMissedInputs(): Promise<number> {
    const metrics = await (await fetch(`http://${hostAddress}:9100/metrics`)).text();
    return Number(/^breakwater_missed_inputs_total (\d+)/m.exec(metrics)?.[1]);
}

async function playFor30Seconds(tab: Tab) {
    const missedBefore = await countMissedInputs();
    const first = await tab.playing();
    const startedAt = performance.now();
    const heights = new Set<number>();
    let seconds = 0;
    const last = await tab.playing("30 s of waves", async (report) => {
        seconds = (performance.now() - startedAt) / 1000;
        assert.ok(!report.isWaterStill);
        heights.add(report.position[2]);
        await sleep(250);
        return report.ticks >= first.ticks + 30 * tickRate;
    });
    assert.ok(heights.size > 20, "the guest should keep moving");
    assert.equal(last.waterResyncs + last.reconnects, 0);
    const stretch = {
        corrections: last.corrections - first.corrections,
        missedInputs: (await countMissedInputs()) - missedBefore,
        ticksPerSecond: (last.ticks - first.ticks) / seconds,
        framesPerSecond: last.framesPerSecond,
    };
    console.log(JSON.stringify(stretch));
    return stretch;
}

browserTest("a guest runs into a pool, and leaps in its waves for 30 s with no correction", async (browser) => {
    await serve(["--map", pool(), "--metrics-bind", hostAddress, "--metrics-port", "9100"]);
    const tab = await Tab.open(browser);
    assert.equal(await tab.page.evaluate(() => isSecureContext), false);
    await tab.join("Ann");
    const ashore = await tab.playing("the picture", (report) => report.isMapDrawn && report.ticks > 3 * tickRate);
    assert.equal(ashore.map, "pool");
    assert.ok(ashore.isWaterStill && !ashore.isSwimming);

    await tab.page.keyboard.down("w");
    await tab.playing("a swim", (report) => report.isSwimming && report.position[0] > ashore.position[0] + 2);
    // The keys now stay as they are. On a busy machine a change could reach the server late, and be corrected.
    await tab.page.keyboard.down("Space");
    const leapt = await tab.playing("a leap", (report) => !report.isSwimming);
    await tab.playing("a second more", (report) => report.ticks > leapt.ticks + tickRate);

    // A machine that stalls loses inputs, and a correction is then right. Nothing else earns another try.
    let stretch = await playFor30Seconds(tab);
    for (let tries = 1; tries < 3 && stretch.corrections > 0 && stretch.missedInputs > 0; ++tries) {
        stretch = await playFor30Seconds(tab);
    }
    assert.equal(stretch.corrections, 0);
    assert.ok(stretch.framesPerSecond < 3 && stretch.ticksPerSecond > 0.9 * tickRate, "slow frames slowed the ticks");
    await tab.close();
});
