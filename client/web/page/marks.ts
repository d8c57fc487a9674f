// The HUD's back end. The game's worker lists its marks, and the screen's worker paints them on a 2D canvas.

/** Red is the lowest byte, and opacity the highest. */
type Colour = number;

export type Mark =
    | [kind: "text", x: number, y: number, text: string, height: number, isBold: boolean, colour: Colour]
    | [kind: "box", x: number, y: number, width: number, height: number, radius: number, colour: Colour]
    | [kind: "gradient", x: number, y: number, width: number, height: number, down: boolean, from: Colour, to: Colour]
    | [kind: "disc", x: number, y: number, radius: number, colour: Colour]
    | [kind: "line", x: number, y: number, toX: number, toY: number, thickness: number, colour: Colour]
    | [kind: "polygon", coordinates: number[], colour: Colour]
    | [kind: "beginTag", player: number, x: number, y: number]
    | [kind: "endTag"];

/** Where a frame put each player's name, from 0 to 1 across and down the picture. */
export type TagPlaces = Map<number, [number, number]>;

type Pen = OffscreenCanvasRenderingContext2D;

// The HUD is laid out for DejaVu Sans, and none of the others is wider. These are its proportions.
const fontFamilies = '"DejaVu Sans", "Segoe UI", "Helvetica Neue", Roboto, sans-serif';
const emsPerLine = 1.164;
const baselineShare = 0.797;

const mostKeptWidths = 4096;

function fontOf(lineHeight: number, isBold: boolean): string {
    return `${isBold ? "bold " : ""}${(lineHeight / emsPerLine).toFixed(2)}px ${fontFamilies}`;
}

function styleOf(colour: Colour): string {
    const channels = [0, 8, 16].map((shift) => (colour >>> shift) & 255);
    return `rgb(${channels.join(" ")} / ${((colour >>> 24) / 255).toFixed(3)})`;
}

export function penOf(canvas: OffscreenCanvas): Pen {
    const pen = canvas.getContext("2d");
    if (pen === null) {
        throw new Error("the browser gave no 2D canvas");
    }
    return pen;
}

export class MarkList {
    private marks: Mark[] = [];
    private readonly ruler = penOf(new OffscreenCanvas(1, 1));
    private readonly widths = new Map<string, number>();

    add(...mark: Mark): void {
        this.marks.push(mark);
    }

    take(): Mark[] {
        const marks = this.marks;
        this.marks = [];
        return marks;
    }

    measure(text: string, lineHeight: number, isBold: boolean): number {
        const key = [lineHeight, isBold, text].join();
        let width = this.widths.get(key);
        if (width === undefined) {
            if (this.widths.size >= mostKeptWidths) {
                this.widths.clear();
            }
            this.ruler.font = fontOf(lineHeight, isBold);
            width = this.ruler.measureText(text).width;
            this.widths.set(key, width);
        }
        return width;
    }
}

export function textOf(marks: Mark[]): string[] {
    return marks.flatMap((mark) => (mark[0] === "text" ? [mark[3]] : []));
}

function fill(pen: Pen, colour: Colour): void {
    pen.fillStyle = styleOf(colour);
    pen.fill();
}

function paintMark(pen: Pen, mark: Exclude<Mark, ["endTag"] | ["beginTag", ...unknown[]]>): void {
    pen.beginPath();
    switch (mark[0]) {
        case "text": {
            const [, x, y, text, height, isBold, colour] = mark;
            pen.font = fontOf(height, isBold);
            pen.fillStyle = styleOf(colour);
            pen.fillText(text, x, y + height * baselineShare);
            break;
        }
        case "box": {
            const [, x, y, width, height, radius, colour] = mark;
            pen.roundRect(x, y, width, height, Math.max(radius, 0));
            fill(pen, colour);
            break;
        }
        case "gradient": {
            const [, x, y, width, height, down, from, to] = mark;
            const gradient = pen.createLinearGradient(x, y, down ? x : x + width, down ? y + height : y);
            gradient.addColorStop(0, styleOf(from));
            gradient.addColorStop(1, styleOf(to));
            pen.fillStyle = gradient;
            pen.fillRect(x, y, width, height);
            break;
        }
        case "disc": {
            const [, x, y, radius, colour] = mark;
            pen.arc(x, y, Math.max(radius, 0), 0, 2 * Math.PI);
            fill(pen, colour);
            break;
        }
        case "line": {
            const [, x, y, toX, toY, thickness, colour] = mark;
            pen.moveTo(x, y);
            pen.lineTo(toX, toY);
            pen.lineWidth = thickness;
            pen.strokeStyle = styleOf(colour);
            pen.stroke();
            break;
        }
        case "polygon": {
            const [, coordinates, colour] = mark;
            for (let index = 0; index < coordinates.length; index += 2) {
                pen.lineTo(coordinates[index] ?? 0, coordinates[index + 1] ?? 0);
            }
            fill(pen, colour);
            break;
        }
    }
}

/** Replaces what the canvas shows. Marks are in CSS pixels, and each name tag moves to where `tags` has it. */
export function paintMarks(pen: Pen, marks: Mark[], tags: TagPlaces, pixelRatio: number): void {
    const { width, height } = pen.canvas;
    const shiftBy = (x: number, y: number) => {
        // By whole pixels, so that the letters stay sharp.
        pen.setTransform(pixelRatio, 0, 0, pixelRatio, Math.round(x), Math.round(y));
    };
    pen.resetTransform();
    pen.clearRect(0, 0, width, height);
    shiftBy(0, 0);
    let isHidden = false;
    for (const mark of marks) {
        if (mark[0] === "beginTag") {
            const [, player, x, y] = mark;
            const place = tags.get(player);
            isHidden = place === undefined;
            if (place !== undefined) {
                shiftBy(place[0] * width - x * pixelRatio, place[1] * height - y * pixelRatio);
            }
        } else if (mark[0] === "endTag") {
            isHidden = false;
            shiftBy(0, 0);
        } else if (!isHidden) {
            paintMark(pen, mark);
        }
    }
}
