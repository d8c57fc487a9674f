// Getting the program from the server, for a browser that can run it.

interface Build {
    hash: string;
    bytes: number;
}

/** A function that returns a vector: the least module that needs SIMD. */
const simdProbe = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123];

const goodBrowsers = "Chrome, Edge, Firefox or Safari from late 2023 or newer";

function hasWebGl2(): boolean {
    const context = new OffscreenCanvas(1, 1).getContext("webgl2");
    context?.getExtension("WEBGL_lose_context")?.loseContext();
    return context !== null;
}

/** What stops this browser from playing, and what to do about it. */
export function browserLack(): string | undefined {
    if (!("WebAssembly" in window && "OffscreenCanvas" in window && WebAssembly.validate(new Uint8Array(simdProbe)))) {
        return `This browser is too old for the game, or has WebAssembly turned off. Use ${goodBrowsers}.`;
    }
    if (!hasWebGl2()) {
        return (
            "This browser has no WebGL 2, which the game draws with. Turn on hardware acceleration in its settings, " +
            `and reload. If that does not help, use ${goodBrowsers}.`
        );
    }
    return undefined;
}

async function fetchFile(name: string, signal?: AbortSignal): Promise<Response> {
    const response = await fetch(name, { cache: "no-cache", signal });
    if (!response.ok) {
        throw new Error(`${name}: ${String(response.status)} ${response.statusText}`);
    }
    return response;
}

/** Names the program that the server has now. */
export async function fetchBuild(signal?: AbortSignal): Promise<Build> {
    return (await (await fetchFile("build.json", signal)).json()) as Build;
}

/** Compiles the program as it arrives. `onProgress` is given a share from 0 to 1. */
export async function fetchProgram(build: Build, onProgress: (share: number) => void): Promise<WebAssembly.Module> {
    const response = await fetchFile("breakwater.wasm");
    let bytes = 0;
    const counter = new WritableStream<Uint8Array>({
        write(chunk) {
            bytes += chunk.length;
            onProgress(Math.min(bytes / build.bytes, 1));
        },
    });
    const counting = response.clone().body?.pipeTo(counter);
    const [module] = await Promise.all([WebAssembly.compileStreaming(response), counting]);
    return module;
}
