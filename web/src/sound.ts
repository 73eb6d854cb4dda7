// The first frame needs no sound, so it is fetched afterwards. A browser lets it start only inside a gesture.
import type { Core } from "./core";

export async function startSound(core: Core): Promise<void> {
  // Safari counts only some events as gestures, so each is tried, and so is each later one: a call suspends sound again.
  for (const gesture of ["keydown", "pointerup", "touchend", "click"]) {
    addEventListener(gesture, () => core.wakeSound(), { capture: true });
  }
  try {
    const response = await fetch(SOUNDS_URL);
    if (response.ok) core.loadSounds(new Uint8Array(await response.arrayBuffer()));
  } catch {
    // Play goes on in silence.
  }
}
