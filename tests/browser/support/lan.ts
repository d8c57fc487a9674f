// The two machines that on_lan.sh makes. This script and the browser run on the guest's.
import { type ChildProcessWithoutNullStreams, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { until } from "./waiting";

function fromShell(name: string): string {
    const value = process.env[`BREAKWATER_${name}`];
    if (value === undefined) {
        throw new Error("run this with on_lan.sh");
    }
    return value;
}

export const root = fromShell("ROOT");
export const programs = fromShell("PROGRAMS");
export const scratch = fromShell("SCRATCH");

export const hostAddress = "192.0.2.1";
export const guestAddresses = ["192.0.2.2", "192.0.2.3"] as const;

/** Returns its path. */
export function writeScratch(name: string, text: string): string {
    writeFileSync(`${scratch}/${name}`, text);
    return `${scratch}/${name}`;
}

/** New connections to the host come from this address. */
export function callFrom(address: (typeof guestAddresses)[number]): void {
    execFileSync("ip", ["route", "replace", hostAddress, "dev", "lan", "src", address]);
}

/** All that the guest's machine has been sent, with the packets' headers. */
export function receivedBytes(): number {
    return Number(/lan: *(\d+)/.exec(readFileSync("/proc/self/net/dev", "utf8"))?.[1]);
}

const onHostMachine = ["--net", "--target", fromShell("HOST_MACHINE")];

/** It is done at the host's end, so the browser is not told. */
export function setCable(state: "up" | "down"): void {
    execFileSync("nsenter", [...onHostMachine, "ip", "link", "set", "lan", state]);
}

const running = new Set<HostProgram>();

/** A program on the host's machine. */
export class HostProgram {
    /** Both of its outputs. */
    log = "";
    private readonly child: ChildProcessWithoutNullStreams;
    private readonly exit: Promise<unknown>;

    constructor(program: string, options: string[], environment: Record<string, string> = {}) {
        const env = { ...process.env, ...environment };
        this.child = spawn("nsenter", [...onHostMachine, program, ...options], { env });
        this.exit = once(this.child, "close").then(() => running.delete(this));
        running.add(this);
        for (const output of [this.child.stdout, this.child.stderr]) {
            output.setEncoding("utf8").on("data", (text: string) => (this.log += text));
        }
    }

    type(line: string): void {
        this.child.stdin.write(`${line}\n`);
    }

    async says(text: string): Promise<void> {
        await until(`"${text}" in the log`, () => {
            if (!this.log.includes(text) && !running.has(this)) {
                throw new Error(`the program ended without saying "${text}":\n${this.log}`);
            }
            return this.log.includes(text);
        });
    }

    async stop(): Promise<void> {
        this.child.kill();
        await this.exit;
    }
}

export function hostLogs(): string {
    return Array.from(running, (program) => program.log).join("\n");
}

/** Stops the host's programs, and clears their data folder. */
export async function resetHost(): Promise<void> {
    await Promise.all(Array.from(running, (program) => program.stop()));
    rmSync(`${scratch}/breakwater`, { recursive: true, force: true });
}

export const pageAddress = `http://${hostAddress}:8080/`;

export async function serve(
    options: string[],
    { password = "", folder = programs }: { password?: string; folder?: string } = {},
): Promise<HostProgram> {
    const always = ["--web-port", "8080", "--duration", "900"];
    const server = new HostProgram(`${folder}/breakwater-server`, [...always, ...options], {
        BREAKWATER_PASSWORD: password,
    });
    await server.says("listening on");
    return server;
}
