// Starts Chromium, and a server for a folder. Shared by the browser tests and the benchmarks.
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:http";
import { chromium } from "playwright-core";
import sirv from "sirv";

function findChromium() {
  const search = "command -v chromium || command -v google-chrome";
  return process.env.CHROMIUM || execFileSync("sh", ["-c", search], { encoding: "utf8" }).trim();
}

export function launchBrowser() {
  return chromium.launch({
    executablePath: findChromium(),
    args: ["--enable-unsafe-swiftshader", "--disable-quic", "--disable-background-networking"],
  });
}

/** Serves the folder under a sub-path, as a project site would be. */
export async function serve(folder, prefix = "/some/where") {
  const files = sirv(folder, { dev: true });
  const server = createServer((request, response) => {
    if (!request.url.startsWith(`${prefix}/`)) return response.writeHead(404).end();
    request.url = request.url.slice(prefix.length);
    files(request, response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${server.address().port}${prefix}/`,
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}
