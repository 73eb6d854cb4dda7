// Runs the desktop program on an X server of its own, with real keys, clicks and clipboard.
import assert from "node:assert/strict";
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import path from "node:path";
import { promisify } from "node:util";
import { eventually, palette, patience, pixelsOf, root, scratch } from "../browser/support.mjs";

export const program = path.join(root, "dist/bin/jumplab");

/** An XWD dump of a 24-bit screen, as RGBA. */
function decodeXwd(dump) {
  const field = (index) => dump.readUInt32BE(4 * index);
  const [headerSize, width, height, rowSize, colorCount] = [0, 4, 5, 12, 19].map(field);
  const start = headerSize + 12 * colorCount;
  const data = Buffer.alloc(4 * width * height, 255);
  for (let i = 0; i < width * height; i++) {
    const from = start + Math.floor(i / width) * rowSize + 4 * (i % width);
    for (const channel of [0, 1, 2]) data[4 * i + channel] = dump[from + 2 - channel];
  }
  return { width, height, data };
}

/** Starts an X server for this test. Returns the environment to run a program on it, and a way to stop it. */
export async function startServer(t) {
  const server = spawn("Xvfb", ["-displayfd", "1", "-screen", "0", "1280x800x24", "-nolisten", "tcp", "-noreset"]);
  const [number] = await once(server.stdout, "data");
  const drivers = { SDL_VIDEODRIVER: "x11", SDL_AUDIODRIVER: "dummy" };
  const env = { ...process.env, ...drivers, DISPLAY: `:${Number(number)}`, XDG_DATA_HOME: scratch(t)() };
  return { env, stop: () => server.kill() };
}

/** Starts the desktop program with these arguments. */
export const launch = (t, ...words) => open(t, { words });

/**
 * Starts a program, and waits until it has drawn its sky. It must quit cleanly when the test ends.
 * To find what an earlier program saved, it needs that one's `home`.
 */
export async function open(t, { command = program, words = [], title = "Jumplab", sky = palette.light.sky, home }) {
  let app;
  let log = "";
  let output = "";
  const quit = async () => {
    if (app?.kill()) await once(app, "exit"); // SDL turns the signal into a request to quit
  };
  t.after(quit);
  const { env, stop } = await startServer(t);
  t.after(() => {
    stop();
    assert.equal(app?.exitCode, 0, log);
  });

  env.XDG_DATA_HOME = home ?? env.XDG_DATA_HOME;
  app = spawn(command, words, { env, cwd: env.XDG_DATA_HOME });
  app.stderr.on("data", (text) => {
    log += text;
  });
  app.stdout.on("data", (text) => {
    output += text;
  });

  const run = (command, ...words) =>
    promisify(execFile)(command, words, { env, encoding: "buffer", maxBuffer: 2 ** 24, timeout: patience });
  const screen = {
    home: env.XDG_DATA_HOME,
    quit,
    log: () => log,
    output: () => output,
    isRunning: () => (app.exitCode ?? app.signalCode) === null,
    xdotool: (...words) => run("xdotool", ...words.map(String)),

    async picture() {
      assert.ok(screen.isRunning(), `the program has stopped: ${log}`);
      return decodeXwd((await run("xwd", "-root", "-silent")).stdout);
    },

    /** xclip stays behind to serve the text, until another program takes the clipboard or the server ends. */
    async setClipboard(text) {
      const xclip = spawn("xclip", ["-selection", "clipboard"], { env, stdio: ["pipe", "ignore", "ignore"] });
      xclip.stdin.end(text);
      await eventually(async () => (await screen.clipboard()) === text);
    },

    clipboard: () =>
      run("xclip", "-selection", "clipboard", "-out").then(
        ({ stdout }) => stdout.toString(),
        () => "",
      ),

    /** Clicks Share, the only thing in the title bar in the accent colour, and returns the link from the clipboard. */
    async share() {
      await screen.setClipboard("nothing yet");
      await screen.xdotool("mousemove", 0, 0);
      const inTitleBar = ({ y }) => y < 44;
      const corner = await eventually(async () =>
        pixelsOf(await screen.picture(), palette.light.accent).find(inTitleBar),
      );
      await screen.xdotool("mousemove", corner.x + 10, corner.y + 10, "click", 1);
      return eventually(async () => (await screen.clipboard()).match(/^http.*#.*/)?.[0]);
    },
  };

  await eventually(async () => pixelsOf(await screen.picture(), sky).length > 0);
  await screen.xdotool("search", "--name", title, "windowfocus", "--sync");
  return screen;
}
