// Each sound is a few gliding tones and bursts of noise, added together.
export const rate = 22050;

const sine = (phase) => Math.sin(2 * Math.PI * phase);
const reed = (phase) => 0.7 * sine(phase) + 0.2 * sine(3 * phase) + 0.1 * sine(5 * phase);

/** A new value every cycle, joined smoothly, so that noise has a pitch too. */
function noise(phase) {
  const value = (cycle) => (Math.abs(Math.sin(cycle * cycle * 0.618) * 1e4) % 2) - 1;
  const cycle = Math.floor(phase);
  return value(cycle) + (value(cycle + 1) - value(cycle)) * (phase - cycle);
}

/** Each voice is [wave, start, seconds, from Hz, to Hz, loudness]. It swells in 4 ms, and dies away to nothing. */
function mix(...voices) {
  const samples = new Float64Array(
    Math.ceil(rate * Math.max(...voices.map(([, start, seconds]) => start + seconds))) + 1,
  );
  for (const [wave, start, seconds, from, to, loudness] of voices) {
    for (let i = 0, phase = 0; i < seconds * rate; i++) {
      const share = i / (seconds * rate);
      phase += (from * (to / from) ** share) / rate;
      samples[Math.floor(start * rate) + i] +=
        wave(phase) * loudness * Math.min(1, i / (0.004 * rate)) * (1 - share) ** 2;
    }
  }
  return samples;
}

const notes = (step, seconds, pitches) => pitches.map((hz, index) => [reed, index * step, seconds, hz, hz, 0.45]);

export const sounds = {
  jump: mix([reed, 0, 0.15, 260, 620, 0.8]),
  air_jump: mix([reed, 0, 0.16, 390, 930, 0.6], [noise, 0, 0.1, 3000, 6000, 0.15]),
  land: mix([sine, 0, 0.09, 150, 55, 0.7], [noise, 0, 0.06, 1400, 500, 0.25]),
  dash: mix([noise, 0, 0.2, 7000, 1200, 0.7], [sine, 0, 0.12, 300, 140, 0.25]),
  coin: mix([sine, 0, 0.08, 1175, 1175, 0.5], [sine, 0.05, 0.22, 1760, 1760, 0.5], [sine, 0.05, 0.12, 3520, 3520, 0.1]),
  bounce: mix([reed, 0, 0.08, 300, 130, 0.5], [reed, 0.05, 0.24, 150, 760, 0.6]),
  fall: mix([reed, 0, 0.42, 520, 70, 0.7], [noise, 0, 0.16, 2500, 400, 0.25]),
  fanfare: mix(...notes(0.08, 0.28, [587, 740, 880, 1175])),
  select: mix([sine, 0, 0.05, 700, 820, 0.6]),
};
