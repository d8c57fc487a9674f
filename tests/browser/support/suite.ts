import { test } from "node:test";
import type { Browser } from "playwright-core";
import { hostLogs, resetHost } from "./lan";
import { launchChromium } from "./tab";

/** A test with a Chromium of its own. That, and the host's programs, end with it. */
export function browserTest(name: string, body: (browser: Browser) => Promise<void>, flags: string[] = []): void {
    void test(name, async () => {
        const browser = await launchChromium(flags);
        try {
            await body(browser);
        } catch (error) {
            console.log(hostLogs());
            for (const page of browser.contexts().flatMap((context) => context.pages())) {
                console.log("The page shows:", await page.locator("body").innerText());
                console.log(await page.evaluate(() => window.breakwaterReport?.()));
            }
            throw error;
        } finally {
            await Promise.all([browser.close(), resetHost()]);
        }
    });
}
