// What a guest can do, apart from swimming and fighting.
import assert from "node:assert/strict";
import { pageAddress, receivedBytes, serve } from "./support/lan";
import { pool } from "./support/maps";
import { browserTest } from "./support/suite";
import { framePauseMs, Tab } from "./support/tab";
import { until } from "./support/waiting";

browserTest("the page is small, comes from the server alone, and is cached", async (browser) => {
    await serve(["--map", pool()]);
    const tab = await Tab.blank(browser, framePauseMs.forEver);
    const addresses: string[] = [];
    tab.page.context().on("request", (request) => addresses.push(request.url()));
    const load = async () => {
        const before = receivedBytes();
        await tab.page.goto(pageAddress);
        await tab.page.locator("#join").waitFor();
        return receivedBytes() - before;
    };
    const first = await load();
    const second = await load();
    console.log(`${first} bytes at first, and then ${second}`);
    assert.ok(first > 300_000 && first <= 3_000_000 && second < 20_000);
    assert.deepEqual(addresses.filter((address) => !address.startsWith(pageAddress)), []);
    await tab.close();
});

browserTest("the name, the key, settings and keys are remembered", async (browser) => {
    await serve(["--map", pool()]);
    const tab = await Tab.open(browser, framePauseMs.forEver);
    const { page } = tab;
    await page.locator("#name").fill("Ann");
    await tab.click("Settings");
    await page.getByLabel("Field of view").fill("120");
    const key = await page.locator("#own-key").innerText();
    assert.match(key, /^[0-9a-f]{32}$/);
    await tab.click("Done");
    await tab.click("Keys");
    await tab.click("W");
    await page.keyboard.press("e");
    await tab.shows(/E was taken from/);
    await page.waitForFunction(() => /forward = .*"E"/.test(localStorage.getItem("breakwater.settings") ?? ""));

    await page.reload();
    await tab.click("Settings");
    assert.equal(await page.getByLabel("Field of view").inputValue(), "120");
    assert.equal(await page.locator("#own-key").innerText(), key);
    await tab.click("Done");
    await tab.click("Play");
    const start = await tab.playing();
    assert.equal(start.name, "Ann");
    await page.keyboard.down("e");
    await tab.playing("a step", (report) => report.position[0] > start.position[0] + 1);
    await tab.close();
});

browserTest("settings from a newer release are not written over", async (browser) => {
    await serve(["--map", pool()]);
    const tab = await Tab.open(browser, framePauseMs.forEver);
    const { page } = tab;
    await page.evaluate(() => localStorage.setItem("breakwater.settings", "version = 99"));
    await page.reload();
    await tab.shows(/will not be kept/);
    await page.locator("#name").fill("Ann");
    await tab.click("Play");
    assert.equal((await tab.playing()).name, "Ann");
    assert.equal(await page.evaluate(() => localStorage.getItem("breakwater.settings")), "version = 99");
    await tab.close();
});

/** Headless Chromium has neither a gamepad nor a speaker, so this stands in for one and listens to the other. */
function fitDevices(): void {
    const pad = { index: 0, connected: true, axes: [0, 0, 0, 0], buttons: [] };
    navigator.getGamepads = () => [pad as unknown as Gamepad];
    addEventListener("tilt", () => (pad.axes[1] = -1));
    self.AudioBufferSourceNode = class extends AudioBufferSourceNode {
        override start(): void {
            super.start();
            if (!this.loop && this.buffer?.getChannelData(0).some((sample) => sample !== 0)) {
                document.body.dataset.hasSounded = "yes";
            }
        }
    };
}

browserTest("the mouse turns, a gamepad moves, a splash sounds, and the game fills the screen", async (browser) => {
    await serve(["--map", pool()]);
    const tab = await Tab.blank(browser);
    const { page } = tab;
    await page.addInitScript(fitDevices);
    await page.goto(pageAddress);
    const start = await tab.join("Ann");
    await page.waitForFunction(() => document.pointerLockElement !== null);
    await page.evaluate(() => dispatchEvent(new MouseEvent("mousemove", { movementX: -200 })));
    await page.evaluate(() => dispatchEvent(new Event("tilt")));
    await tab.playing("a swim to the left", (now) => now.isSwimming && now.position[1] > start.position[1] + 0.5);
    await page.locator("body[data-has-sounded]").waitFor();

    const saving = page.waitForEvent("download");
    await page.keyboard.press("F2");
    assert.match((await saving).suggestedFilename(), /^breakwater-.*\.png$/);

    await tab.openMenu();
    await tab.click("Fullscreen");
    await page.waitForFunction(() => document.fullscreenElement !== null);
    await tab.close();
});

browserTest("a guest changes team, chats to it, gets ready, and watches", async (browser) => {
    const server = await serve(["--mode", "polo", "--map", "lido", "--bots", "4", "--ready-check"]);
    const tab = await Tab.open(browser, framePauseMs.forEver);
    await tab.join("Ann");
    const { team } = await tab.playing("a team", (report) => report.team > 0);
    await tab.openMenu();
    await tab.click("Join the other team");
    await tab.playing("the other team", (report) => report.team === 3 - team);
    await tab.chat("go left", "u");
    await until("the team's chat", () => /team.*go left/.test(server.log));

    await tab.openMenu();
    await tab.click("I am ready");
    await tab.openMenu();
    await tab.page.getByText("Join the other team").waitFor({ state: "detached" });
    await tab.click("Watch");
    await tab.playing("watching", (report) => report.isWatching);
    await tab.page.reload();
    assert.ok((await tab.playing()).isWatching);
    await tab.close();
});

browserTest("two guests at one screen play a 2D brawl, and follow the server into every mode", async (browser) => {
    const server = await serve(["--mode", "brawl", "--map", "pier", "--set", "game.plane=true"]);
    const tab = await Tab.open(browser, framePauseMs.forEver);
    await tab.page.locator("#two-players").check();
    const start = await tab.join("Ann");
    await until("both to join", () => server.log.match(/joined from/g)?.length === 2);
    await tab.page.keyboard.down("w");
    await tab.playing("a jump", (report) => report.position[2] > start.position[2] + 1);
    await tab.page.keyboard.up("w");

    server.type("unset all");
    const matches = { sandbox: "pier", polo: "lido", race: "weir", training: "school", tutorial: "school" };
    for (const [mode, map] of Object.entries(matches)) {
        server.type(`map ${map} ${mode}`);
        await tab.playing(`${mode} on ${map}`, (report) => report.mode === mode && report.map === map);
    }
    await tab.close();
});

browserTest("a guest's vote picks the next match", async (browser) => {
    await serve(["--mode", "brawl", "--map", pool(), "--bots", "2", "--votes", "--round-points", "1", "--match-rounds",
        "1", "--set", "fight.health=1"]);
    const tab = await Tab.open(browser, framePauseMs.forEver);
    await tab.join("Ann");
    await tab.openMenu();
    await tab.page.getByRole("button", { name: "Vote: " }).nth(1).click();
    await tab.playing("another map", (report) => report.map !== "pool");
    await tab.close();
});
