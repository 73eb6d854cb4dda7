// A clock that the test owns, so that results do not depend on how busy the machine is.

/** Runs in the page, before its scripts. Time, timers and frames then move only through `window.testClock`. */
export function installClock() {
  const epoch = Date.now();
  const timers = new Map();
  const requests = new Map();
  let now = 1000;
  let lastId = 0;
  let intervals = [1000 / 60];
  let nextFrame = now + intervals[0];
  let painting = false;
  let offScreen = false;

  const add = (map, entry) => {
    map.set(++lastId, entry);
    return lastId;
  };
  performance.now = () => now;
  Date.now = () => epoch + now;
  window.setTimeout = (callback, delay = 0) => add(timers, { callback, due: now + delay });
  window.clearTimeout = (id) => timers.delete(id);
  window.requestAnimationFrame = (callback) => add(requests, callback);
  window.cancelAnimationFrame = (id) => requests.delete(id);

  // Without a GPU, filling pixels is nearly all of a frame's cost. It is left out of frames that nobody sees.
  for (const name of ["clear", "drawElements", "drawArraysInstanced"]) {
    const real = WebGL2RenderingContext.prototype[name];
    WebGL2RenderingContext.prototype[name] = function (...values) {
      if (painting || offScreen) real.apply(this, values);
    };
  }

  // An exported picture is seen, whichever frame draws it.
  const { bindFramebuffer } = WebGL2RenderingContext.prototype;
  WebGL2RenderingContext.prototype.bindFramebuffer = function (target, framebuffer) {
    offScreen = Boolean(framebuffer);
    bindFramebuffer.call(this, target, framebuffer);
  };

  function passTo(time) {
    for (const [id, timer] of timers) {
      if (timer.due > time) continue;
      timers.delete(id);
      now = Math.max(now, timer.due);
      timer.callback();
    }
    now = time;
  }

  function frame() {
    passTo(nextFrame);
    intervals.push(intervals.shift());
    nextFrame += intervals[0];
    const callbacks = [...requests.values()];
    requests.clear();
    for (const callback of callbacks) callback(now);
  }

  window.testClock = {
    frame,
    /** Lets time pass, with the frames that fall in it. */
    run(milliseconds, afterFrame) {
      const end = now + milliseconds;
      while (nextFrame <= end + 1e-6) {
        frame();
        afterFrame?.();
      }
      passTo(Math.max(now, end));
    },
    /** Lets time pass with no frames, as in a hidden tab. */
    skip(milliseconds) {
      passTo(now + milliseconds);
      nextFrame = now + intervals[0];
    },
    /** The milliseconds between frames from now on. The list repeats. */
    setIntervals(list) {
      intervals = [...list];
      nextFrame = now + intervals[0];
    },
    /** Runs one frame, pixels included. */
    paint() {
      painting = true;
      frame();
      painting = false;
    },
  };
}
