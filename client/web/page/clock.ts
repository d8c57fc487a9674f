/** Seconds on a steady clock that every thread of the page shares. */
export function now(): number {
    return (performance.timeOrigin + performance.now()) / 1000;
}
