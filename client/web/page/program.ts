// Starting the C++ in a worker.
import createProgram, { type Program } from "./breakwater.js";
import type { PageCalls } from "./calls";

/** Each worker has its own instance of the one module that the page compiled. */
export function startProgram(module: WebAssembly.Module, libraries?: object): Promise<Program> {
    return new Promise((resolve, reject) => {
        const instantiateWasm = (imports: WebAssembly.Imports, done: (instance: WebAssembly.Instance) => void) => {
            WebAssembly.instantiate(module, imports).then(done, reject);
            return {};
        };
        createProgram({ libraries, instantiateWasm }).then(resolve, reject);
    });
}

/** Tells the page of whatever this worker fails to catch. */
export function reportFaults(page: PageCalls): void {
    const report = (fault: unknown) => page.fail(`The game has met a fault and stopped: ${String(fault)}`);
    addEventListener("error", (event) => report(event.error ?? event.message));
    addEventListener("unhandledrejection", (event) => report(event.reason));
}
