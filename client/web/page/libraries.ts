// The work behind ../glue/libraries.cpp. C++ cannot catch what JavaScript throws, so a failure is null.
import { Decompress } from "fzstd";
import libsodium from "libsodium-wrappers";

type SodiumFunctions = Record<string, ((...figures: unknown[]) => unknown) | undefined>;

function sodium(name: string, ...figures: unknown[]): unknown {
    const run = (libsodium as unknown as SodiumFunctions)[name];
    if (run === undefined) {
        throw new Error(`libsodium-wrappers has no ${name}`);
    }
    try {
        return run(...figures);
    } catch {
        return null;
    }
}

/** It unpacks block by block, so that a frame which lies about its size stops at `room`. */
function unzstd(frame: Uint8Array, room: number): Uint8Array | null {
    const contents = new Uint8Array(room);
    let filled = 0;
    try {
        new Decompress((block) => {
            contents.set(block, filled);
            filled += block.length;
        }).push(frame, true);
    } catch {
        return null;
    }
    return contents.subarray(0, filled);
}

export async function loadLibraries(): Promise<object> {
    await libsodium.ready;
    return { sodium, unzstd };
}
