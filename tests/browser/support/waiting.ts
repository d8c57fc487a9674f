import { setTimeout as sleep } from "node:timers/promises";

/** Only a test that fails waits this long. */
export const patienceMs = 90_000;

/** Asks until the answer is neither false nor missing. */
export async function until<Answer>(
    what: string,
    ask: () => Answer | false | null | undefined | Promise<Answer | false | null | undefined>,
): Promise<Answer> {
    for (const end = performance.now() + patienceMs; performance.now() < end; ) {
        const answer = await ask();
        if (answer !== false && answer !== null && answer !== undefined) {
            return answer;
        }
        await sleep(50);
    }
    throw new Error(`gave up waiting for ${what}`);
}
