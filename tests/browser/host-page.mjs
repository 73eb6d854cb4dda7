// Another site, such as a school's, that shows Jumplab in an iframe with no permissions.
import { once } from "node:events";
import { createServer } from "node:http";

/** Serves it on an origin of its own until the test ends. Returns its address. */
export async function serveHostPage(t, siteUrl) {
  const page = `<!doctype html><link rel="icon" href="data:,"><body style="margin: 0; height: 3000px">
    <input id="outside" style="display: block; height: 24px">
    <iframe src="${siteUrl}" style="width: 760px; height: 540px; border: 0"></iframe>`;
  const server = createServer((_, response) => response.writeHead(200, { "Content-Type": "text/html" }).end(page));
  await once(server.listen(0, "127.0.0.1"), "listening");
  t.after(() => {
    server.closeAllConnections();
    server.close();
  });
  return `http://127.0.0.1:${server.address().port}/`;
}
