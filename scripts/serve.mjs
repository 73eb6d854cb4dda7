// Usage: serve.mjs FOLDER. Serves it on this machine only, on port $PORT, 8080 or any free one.
import { createServer } from "node:http";
import sirv from "sirv";

const server = createServer(sirv(process.argv[2], { dev: true }));
server.once("error", () => server.listen(0, "localhost"));
server.on("listening", () => console.log(`Jumplab is at http://localhost:${server.address().port}/ (Ctrl+C stops it)`));
server.listen(Number(process.env.PORT ?? 8080), "localhost");
