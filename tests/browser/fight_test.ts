import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { HostProgram, programs, serve, writeScratch } from "./support/lan";
import { closet } from "./support/maps";
import { browserTest } from "./support/suite";
import { Tab } from "./support/tab";

/** It jabs every two seconds. */
function startSdlClient(name: string): HostProgram {
    const script = writeScratch("jabs.txt", "1 x\n119\n".repeat(300));
    const settings = writeScratch("sdl.toml", 'quality = "low"\nframe_cap = 1\nwidth = 640\nheight = 360\n');
    const options = ["--connect", "127.0.0.1", "--name", name, "--script", script, "--settings", settings];
    const environment = { SDL_VIDEODRIVER: "offscreen", SDL_AUDIODRIVER: "dummy" };
    return new HostProgram(`${programs}/breakwater`, options, environment);
}

browserTest("a guest chats, trades blows with the SDL client, and keeps their score over a reload", async (browser) => {
    const server = await serve(["--map", closet(), "--set", "fight.health=15"]);
    const markup = "<img src=x>";
    await startSdlClient(markup).says("playing sandbox on closet");
    const tab = await Tab.open(browser);
    await tab.join("Ann");
    await server.says("Ann joined from 192.0.2.2");

    await tab.playing("the picture", (report) => report.isMapDrawn);
    await tab.chat("<b>well met</b>");
    await server.says("<b>well met</b>");
    await tab.hudShows("<b>well met</b>");
    await tab.page.keyboard.down("Tab");
    await tab.hudShows(markup);
    await tab.page.keyboard.up("Tab");
    assert.equal(await tab.page.locator("b, img[src=x]").count(), 0);

    await tab.playing("a blow from the SDL client", (report) => report.hitsTaken > 0);
    const before = await tab.playing("a knockout", async (report) => {
        await tab.page.keyboard.press("f");
        await sleep(250);
        return report.hitsDealt > 0 && report.score > 0;
    });

    await tab.page.reload();
    await server.says("Ann is back");
    const after = await tab.playing("the score", (report) => report.score >= before.score);
    assert.equal(after.name, "Ann");
    assert.equal(after.hitsDealt, 0);
    await tab.close();
});
