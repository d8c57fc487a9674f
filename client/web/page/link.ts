export type LinkEvent = "opened" | "closed" | Uint8Array;

/** The game gives up soon after this, with advice about a UDP port that a browser does not use. */
const longestDialMs = 7000;

/** One WebSocket at a time to the server that the page came from. The C++ SocketTransport polls it. */
export class Link {
    private socket: WebSocket | undefined;
    private events: LinkEvent[] = [];

    /** `onEvent` is called whenever there is something to poll. */
    constructor(private readonly onEvent: () => void) {}

    dial(): void {
        this.hangUp();
        // The address is relative, so that a proxy may serve the game under any path.
        const address = new URL("play", location.href);
        address.protocol = address.protocol === "https:" ? "wss:" : "ws:";
        const socket = new WebSocket(address);
        const add = (event: LinkEvent) => {
            if (socket === this.socket) {
                this.events.push(event);
                this.onEvent();
            }
        };
        socket.binaryType = "arraybuffer";
        const giveUp = setTimeout(() => socket.close(), longestDialMs);
        socket.onopen = () => {
            clearTimeout(giveUp);
            add("opened");
        };
        socket.onclose = () => {
            add("closed");
        };
        socket.onmessage = (message: MessageEvent<ArrayBuffer | string>) => {
            if (typeof message.data !== "string") {
                add(new Uint8Array(message.data));
            }
        };
        this.socket = socket;
    }

    /** What was sent still goes out, and nothing more is heard. */
    hangUp(): void {
        this.socket?.close();
        this.socket = undefined;
        this.events = [];
    }

    next(): LinkEvent | undefined {
        return this.events.shift();
    }

    send(message: Uint8Array<ArrayBuffer>): void {
        if (this.socket?.readyState === WebSocket.OPEN) {
            this.socket.send(message);
        }
    }

    unsentBytes(): number {
        return this.socket?.bufferedAmount ?? 0;
    }
}
