// Each thing that can go wrong gets a plain message, and a way on.
import assert from "node:assert/strict";
import { cpSync, symlinkSync } from "node:fs";
import { HostProgram, pageAddress, programs, scratch, serve, setCable, writeScratch } from "./support/lan";
import { pool } from "./support/maps";
import { browserTest } from "./support/suite";
import { framePauseMs, Tab } from "./support/tab";

browserTest(
    "a browser with no WebGL 2 is told what to do",
    async (browser) => {
        await serve([]);
        const tab = await Tab.open(browser);
        await tab.shows(/has no WebGL 2.*hardware acceleration/);
        await tab.click("Reload");
        await tab.close();
    },
    ["--disable-gpu", "--disable-software-rasterizer", "--use-gl=disabled"],
);

browserTest("loading shows its progress, and a download that fails says so", async (browser) => {
    await serve([]);
    const tab = await Tab.blank(browser, framePauseMs.forEver);
    await tab.page.route("**/*.wasm", (route) => route.abort(), { times: 1 });
    await tab.page.goto(pageAddress);
    await tab.shows(/could not be loaded/);

    const network = await tab.page.context().newCDPSession(tab.page);
    await network.send("Network.enable");
    const slow = { offline: false, latency: 0, downloadThroughput: 100_000, uploadThroughput: -1 };
    await network.send("Network.emulateNetworkConditions", slow);
    await tab.click("Reload");
    await tab.shows(/Loading the game: [1-9]\d?%/);
    await tab.close();
});

browserTest("a password, a full server and a ban", async (browser) => {
    const server = await serve(["--map", pool(), "--max-players", "1"], { password: "kelp" });
    const occupant = new HostProgram(`${programs}/breakwater-bots`, ["--connect", "127.0.0.1", "--count", "1"], {
        BREAKWATER_PASSWORD: "kelp",
    });
    await server.says("joined from");
    const tab = await Tab.open(browser, framePauseMs.forEver);
    await tab.askToJoin("Ann");
    await tab.shows(/needs a password/);
    await tab.askToJoin("Ann", "cress");
    await tab.shows(/wrong password/);
    await tab.askToJoin("Ann", "kelp");
    await tab.shows(/the server is full/);

    await occupant.stop();
    await server.says(" left");
    await tab.click("Try again");
    await tab.playing();

    server.type("ban Ann <i>splashing</i>");
    await tab.shows(/Dropped.*<i>splashing<\/i>/);
    await tab.click("Try again");
    await tab.shows(/you are banned from this server: <i>splashing<\/i>/);
    await tab.close();
});

browserTest("a lost link comes back to its seat", async (browser) => {
    const server = await serve(["--map", pool()]);
    const tab = await Tab.open(browser, framePauseMs.forEver);
    await tab.join("Ann");
    setCable("down");
    await tab.shows(/stopped answering\s+Trying again/).finally(() => setCable("up"));
    await server.says("Ann is back");
    assert.equal((await tab.playing()).reconnects, 1);

    await server.stop();
    await tab.shows(/Trying again/);
    await tab.click("Cancel");
    await tab.click("Play");
    await tab.shows(/The server cannot be reached/);
    await tab.close();
});

/** Installs the server again, with a page that claims another program. Returns its folder of programs. */
function installUpgrade(): string {
    const prefix = `${scratch}/upgrade`;
    const share = `${programs}/../share`;
    cpSync(`${programs}/breakwater-server`, `${prefix}/bin/breakwater-server`);
    cpSync(`${share}/breakwater-web`, `${prefix}/share/breakwater-web`, { recursive: true, dereference: true });
    symlinkSync(`${share}/breakwater`, `${prefix}/share/breakwater`);
    writeScratch("upgrade/share/breakwater-web/build.json", '{"hash": "newer", "bytes": 1}');
    return `${prefix}/bin`;
}

browserTest("a server that was upgraded asks for a reload, which joins it", async (browser) => {
    const server = await serve(["--map", pool()]);
    const tab = await Tab.open(browser, framePauseMs.forEver);
    await tab.join("Ann");
    await server.stop();
    // There is only one build of the rules to test with, so a new key is what stops the old page from rejoining.
    await serve(["--map", pool(), "--data-dir", `${scratch}/upgrade/data`], { folder: installUpgrade() });
    await tab.shows(/has been upgraded/);
    await Promise.all([tab.page.waitForEvent("load"), tab.click("Reload")]);
    await tab.playing();
    await tab.close();
});
