// The HUD's back end. The game's worker lists its marks, and the screen's worker paints them on a 2D canvas.

/** Red is the lowest byte, and opacity the highest. */
type Colour = number;

type Painters = ReturnType<typeof paintersOf>;

/** The name of a painter, and its arguments. */
export type Mark = { [Kind in keyof Painters]: [Kind, ...Parameters<Painters[Kind]>] }[keyof Painters];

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

function paintersOf(pen: Pen, tags: TagPlaces, pixelRatio: number) {
    const fill = (colour: Colour) => {
        pen.fillStyle = styleOf(colour);
        pen.fill();
    };
    // By whole pixels, so that the letters stay sharp.
    const shiftBy = (x: number, y: number) =>
        pen.setTransform(pixelRatio, 0, 0, pixelRatio, Math.round(x), Math.round(y));
    return {
        text(x: number, y: number, text: string, height: number, isBold: boolean, colour: Colour) {
            pen.font = fontOf(height, isBold);
            pen.fillStyle = styleOf(colour);
            pen.fillText(text, x, y + height * baselineShare);
        },
        box(x: number, y: number, width: number, height: number, radius: number, colour: Colour) {
            pen.roundRect(x, y, width, height, Math.max(radius, 0));
            fill(colour);
        },
        gradient(x: number, y: number, width: number, height: number, down: boolean, from: Colour, to: Colour) {
            const gradient = pen.createLinearGradient(x, y, down ? x : x + width, down ? y + height : y);
            gradient.addColorStop(0, styleOf(from));
            gradient.addColorStop(1, styleOf(to));
            pen.fillStyle = gradient;
            pen.fillRect(x, y, width, height);
        },
        disc(x: number, y: number, radius: number, colour: Colour) {
            pen.arc(x, y, Math.max(radius, 0), 0, 2 * Math.PI);
            fill(colour);
        },
        line(x: number, y: number, toX: number, toY: number, thickness: number, colour: Colour) {
            pen.moveTo(x, y);
            pen.lineTo(toX, toY);
            pen.lineWidth = thickness;
            pen.strokeStyle = styleOf(colour);
            pen.stroke();
        },
        polygon(coordinates: number[], colour: Colour) {
            for (let index = 0; index < coordinates.length; index += 2) {
                pen.lineTo(coordinates[index] ?? 0, coordinates[index + 1] ?? 0);
            }
            fill(colour);
        },
        beginTag(player: number, x: number, y: number) {
            // The tag of a player who is out of sight goes off the picture.
            const [across, down] = tags.get(player) ?? [-2, -2];
            shiftBy(across * pen.canvas.width - x * pixelRatio, down * pen.canvas.height - y * pixelRatio);
        },
        endTag: () => shiftBy(0, 0),
    };
}

/** Replaces what the canvas shows. Marks are in CSS pixels, and each name tag moves to where `tags` has it. */
export function paintMarks(pen: Pen, marks: Mark[], tags: TagPlaces, pixelRatio: number): void {
    const painters = paintersOf(pen, tags, pixelRatio);
    pen.resetTransform();
    pen.clearRect(0, 0, pen.canvas.width, pen.canvas.height);
    pen.scale(pixelRatio, pixelRatio);
    for (const [kind, ...figures] of marks) {
        pen.beginPath();
        (painters[kind] as (...figures: unknown[]) => void)(...figures);
    }
}
