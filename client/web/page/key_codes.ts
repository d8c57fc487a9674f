// The game knows a key by its USB usage number, which names its place on the keyboard, as KeyboardEvent.code does.

const letters = Array.from("ABCDEFGHIJKLMNOPQRSTUVWXYZ", (letter) => `Key${letter}`);
const digits = (prefix: string) => Array.from("1234567890", (digit) => prefix + digit);
const functionKeys = Array.from({ length: 12 }, (_, index) => `F${String(index + 1)}`);
const words = (text: string) => text.split(" ");

/** Each run is a first number, and the keys that count up from it. */
const runs: [number, string[]][] = [
    [4, [...letters, ...digits("Digit")]],
    [40, words("Enter Escape Backspace Tab Space Minus Equal BracketLeft BracketRight Backslash")],
    [51, [...words("Semicolon Quote Backquote Comma Period Slash CapsLock"), ...functionKeys]],
    [70, words("PrintScreen ScrollLock Pause Insert Home PageUp Delete End PageDown")],
    [79, words("ArrowRight ArrowLeft ArrowDown ArrowUp NumLock")],
    [84, [...words("NumpadDivide NumpadMultiply NumpadSubtract NumpadAdd NumpadEnter"), ...digits("Numpad")]],
    [99, words("NumpadDecimal IntlBackslash ContextMenu")],
    [224, words("ControlLeft ShiftLeft AltLeft MetaLeft ControlRight ShiftRight AltRight MetaRight")],
];

export const keyCodes = new Map(runs.flatMap(([first, names]) => names.map((name, index) => [name, first + index])));
