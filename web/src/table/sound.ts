// The click of chips and the rattle of dice, made from filtered noise. Off until asked for.
import { Records } from "../shell/store";
import { Watched } from "../shell/watched";

export const switches = new Records<boolean>("switch");
export const soundOn = new Watched(false);
void switches.get("sound").then((on) => (soundOn.value = on ?? false));

let audio: AudioContext | undefined;

function click(context: AudioContext, delay: number, pitch: number, loudness: number): void {
  const length = Math.floor(context.sampleRate * 0.04);
  const buffer = context.createBuffer(1, length, context.sampleRate);
  const fading = (_: unknown, i: number): number =>
    (Math.random() * 2 - 1) * loudness * (1 - i / length) ** 5;
  buffer.copyToChannel(Float32Array.from({ length }, fading), 0);
  const source = new AudioBufferSourceNode(context, { buffer });
  const filter = new BiquadFilterNode(context, { type: "bandpass", frequency: pitch, Q: 5 });
  source.connect(filter).connect(context.destination);
  source.start(context.currentTime + delay);
}

const SOUNDS = {
  chip: { pitch: 4200, delays: [0, 0.045] },
  dice: { pitch: 1500, delays: [0, 0.07, 0.18, 0.23, 0.33, 0.38] },
  paid: { pitch: 4600, delays: [0.5, 0.56, 0.62, 0.68] },
};

export function play(sound: keyof typeof SOUNDS): void {
  if (!soundOn.value) return;
  const context = (audio ??= new AudioContext());
  void context.resume();
  const { pitch, delays } = SOUNDS[sound];
  delays.forEach((delay, i) => click(context, delay, pitch * (1 + (i % 3) / 9), 3 / (1 + i / 3)));
}

export function switchSound(): void {
  soundOn.value = !soundOn.value;
  void switches.put("sound", soundOn.value);
  play("chip");
}
