// The server behind nginx, with the very site that docs/web-port.md gives.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import type { Browser } from "playwright-core";
import { callFrom, guestAddresses, hostAddress, HostProgram, pageAddress, root, scratch } from "./support/lan";
import { serve, writeScratch } from "./support/lan";
import { pool } from "./support/maps";
import { browserTest } from "./support/suite";
import { framePauseMs, Tab } from "./support/tab";
import { until } from "./support/waiting";

if (["nginx", "openssl"].some((program) => spawnSync(program, ["-h"]).error)) {
    console.log("skipped: needs nginx and openssl");
    process.exit(77);
}

const secureAddress = `https://${hostAddress}/`;

async function startNginx(): Promise<void> {
    const certificate = ["-subj", "/CN=game.example", "-out", "game.example.pem", "-keyout", "game.example.key"];
    execFileSync("openssl", ["req", "-x509", "-newkey", "rsa:2048", "-nodes", ...certificate], {
        cwd: scratch,
        stdio: "ignore",
    });
    const site = /```nginx\n([^`]*)```/.exec(readFileSync(`${root}/docs/web-port.md`, "utf8"))?.[1] ?? "";
    const folders = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((use) => `${use}_temp_path ${use};`);
    const config = `daemon off; master_process off; user root; pid nginx.pid; error_log stderr; events {}
        http { access_log off; ${folders.join(" ")} ${site.replaceAll("/etc/ssl", scratch)} }`;
    new HostProgram("nginx", ["-e", "stderr", "-p", scratch, "-c", writeScratch("nginx.conf", config)]);
    await until("nginx", () => existsSync(`${scratch}/nginx.pid`));
}

browserTest("caps and bans apply to the address that the proxy forwards", async (browser) => {
    const server = await serve(["--map", pool(), "--web-proxy", "127.0.0.1", "--max-per-address", "1"]);
    await startNginx();
    const [first, second] = guestAddresses;
    callFrom(first);
    const ann = await Tab.open(browser, framePauseMs.forEver, secureAddress);
    await ann.join("Ann");
    await server.says(`Ann joined from ${first}`);

    const bob = await Tab.open(browser, framePauseMs.forEver, secureAddress);
    await bob.askToJoin("Bob");
    await bob.shows(/your address has all the places/);
    callFrom(second);
    await bob.join("Bob");
    await server.says(`Bob joined from ${second}`);

    server.type(`ban ${second} diving`);
    await bob.shows(/Dropped.*diving/);
    await bob.click("Try again");
    await bob.shows(/Refused.*banned/);
    assert.equal((await ann.playing()).reconnects, 0);
    await Promise.all([ann.close(), bob.close()]);
});

/** Every tab that this opens has one key, whatever its address. */
async function openAsAnn(browser: Browser, address: string, pauseMs: number): Promise<Tab> {
    const tab = await Tab.blank(browser, pauseMs);
    await tab.page.addInitScript(() => localStorage.setItem("breakwater.key.1", "ab".repeat(32)));
    await tab.page.goto(address);
    return tab;
}

browserTest("an admin's key counts over HTTPS, and not over plain HTTP", async (browser) => {
    callFrom(guestAddresses[0]);
    const anyServer = await serve([]);
    const plain = await openAsAnn(browser, pageAddress, framePauseMs.forEver);
    await plain.page.locator("#join").waitFor();
    const key = (await plain.page.locator("#own-key").textContent()) ?? "";
    await anyServer.stop();
    const server = await serve(["--map", pool(), "--web-proxy", "127.0.0.1", "--admins", key]);
    await startNginx();

    await plain.join("Ann");
    await plain.openMenu();
    assert.ok(await plain.page.locator("#manage").isHidden());
    // A page that had been altered would send the command all the same.
    await plain.page.evaluate(() => {
        const form = document.forms.namedItem("manage");
        form?.querySelector("input")?.setAttribute("value", "set move.gravity 7");
        form?.requestSubmit();
    });
    await plain.chat("done");
    await server.says("Ann says: done");

    const secure = await openAsAnn(browser, secureAddress, framePauseMs.usual);
    await secure.join("Ann");
    await secure.playing("the picture", (report) => report.isMapDrawn);
    await secure.openMenu();
    await secure.page.getByLabel("Admin").fill("set move.gravity");
    await secure.page.keyboard.press("Enter");
    await secure.hudShows("move.gravity = 25");
    await Promise.all([plain.close(), secure.close()]);
});
