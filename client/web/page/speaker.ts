import type { SpeakerCalls } from "./calls";

const muffledHz = 580;

/** In seconds. The first is just long enough not to click. */
const cutTime = 0.005;
const muffleTime = 0.05;

/** Plays the clips that the game has synthesised. */
export class Speaker implements SpeakerCalls {
    private readonly context = new AudioContext({ latencyHint: "interactive" });
    private readonly master = new GainNode(this.context, { gain: 0 });
    /** A low-pass, which is the default kind, with no resonance. */
    private readonly muffler = new BiquadFilterNode(this.context, { frequency: this.clearHz(), Q: -6 });
    private readonly clips: AudioBuffer[] = [];
    private readonly voices = new Map<number, GainNode[]>();

    constructor() {
        this.master.connect(this.muffler).connect(this.context.destination);
        // A browser lets a page make sound only after the player has done something in it.
        for (const gesture of ["keydown", "pointerdown"]) {
            addEventListener(gesture, () => void this.context.resume(), { capture: true });
        }
    }

    addClip(samples: Float32Array<ArrayBuffer>, sampleRate: number): void {
        const clip = new AudioBuffer({ length: samples.length, sampleRate });
        clip.copyToChannel(samples, 0);
        this.clips.push(clip);
    }

    play(voice: number, clip: number, left: number, right: number): void {
        // Sounds that were started meanwhile would all play at once.
        if (this.context.state !== "running") {
            return;
        }
        const source = new AudioBufferSourceNode(this.context, { buffer: this.clips[clip] });
        const both = new ChannelMergerNode(this.context, { numberOfInputs: 2 });
        const ears = [left, right].map((gain) => new GainNode(this.context, { gain }));
        ears.forEach((ear, channel) => source.connect(ear).connect(both, 0, channel));
        both.connect(this.master);
        source.onended = () => both.disconnect();
        source.start();
        this.voices.set(voice, ears);
    }

    loop(clip: number): void {
        const source = new AudioBufferSourceNode(this.context, { buffer: this.clips[clip], loop: true });
        source.connect(this.master);
        source.start();
    }

    stop(voice: number): void {
        for (const ear of this.voices.get(voice) ?? []) {
            ear.gain.setTargetAtTime(0, this.context.currentTime, cutTime);
        }
    }

    setGain(gain: number): void {
        this.master.gain.value = gain;
    }

    setUnderWater(underWater: boolean): void {
        const frequency = underWater ? muffledHz : this.clearHz();
        this.muffler.frequency.setTargetAtTime(frequency, this.context.currentTime, muffleTime);
    }

    private clearHz(): number {
        return this.context.sampleRate / 2;
    }
}
