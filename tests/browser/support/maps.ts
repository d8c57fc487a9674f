// Maps that only the host has, so the browser must download them. They are tiny, as it draws in software.
import { writeScratch } from "./lan";

type Point = [x: number, y: number, z: number];

function box([x, y, z]: Point, [toX, toY, toZ]: Point, texture = "stone"): string {
    const faces: Point[][] = [
        [[x, 0, 0], [x, 1, 0], [x, 0, 1]],
        [[toX, 0, 0], [toX, 0, 1], [toX, 1, 0]],
        [[0, y, 0], [0, y, 1], [1, y, 0]],
        [[0, toY, 0], [1, toY, 0], [0, toY, 1]],
        [[0, 0, z], [1, 0, z], [0, 1, z]],
        [[0, 0, toZ], [0, 1, toZ], [1, 0, toZ]],
    ];
    const line = (face: Point[]) => `${face.map((point) => `( ${point.join(" ")} )`).join(" ")} ${texture} 0 0 0 1 1\n`;
    return `{\n${faces.map(line).join("")}}\n`;
}

/** A floor at `depth` below zero, and four walls that nobody can leap. Lengths are map units, 32 to the metre. */
function yard(halfLength: number, halfWidth: number, depth: number): string[] {
    const [x, y, top] = [halfLength, halfWidth, 256];
    return [
        box([-x, -y, -depth - 16], [x, y, -depth]),
        box([-x - 16, -y, -depth], [-x, y, top]),
        box([x, -y, -depth], [x + 16, y, top]),
        box([-x, -y - 16, -depth], [x, -y, top]),
        box([-x, y, -depth], [x, y + 16, top]),
    ];
}

/** Each spawn point is on the x axis, and faces the middle. */
function writeMap(name: string, brushes: string[], spawns: number[]): string {
    const spawn = (x: number) =>
        `{\n"classname" "info_player_deathmatch"\n"origin" "${x} 0 24"\n"angle" "${x < 0 ? 0 : 180}"\n}\n`;
    const world = `{\n"classname" "worldspawn"\n${brushes.join("")}}\n`;
    return writeScratch(`${name}.map`, world + spawns.map(spawn).join(""));
}

/** Two players are always face to face, and within reach of a jab. */
export function closet(): string {
    return writeMap("closet", yard(40, 20, 0), [-20, 20]);
}

/** The player starts on a deck, and faces the water. */
export function pool(): string {
    const deck = box([-256, -192, -128], [-160, 192, 0]);
    return writeMap("pool", [...yard(256, 192, 128), deck, box([-160, -192, -128], [256, 192, -16], "*water")], [-224]);
}
