// Serves a site on loopback as the plainest host would: under a sub-path, with no special headers.

import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";

const PATH = "/some/where/";
const TYPES = new Map([
  [".html", "text/html"],
  [".js", "text/javascript"],
  [".json", "application/json"],
  [".png", "image/png"],
  [".svg", "image/svg+xml"],
  [".wasm", "application/wasm"],
]);

export class Site {
  folder = process.env.SITE ?? "../../target/web";
  url = "";
  /** @type {(path: string) => boolean} Where it says yes, the connection breaks. */
  isCut = () => false;
  /** @type {(path: string) => boolean} Where it says yes, no answer comes. */
  isStalled = () => false;

  #server = createServer(async (request, response) => {
    const path = new URL(request.url ?? "/", this.url).pathname;
    if (this.isCut(path)) return void request.socket.destroy();
    if (this.isStalled(path)) return;

    if (path === "/frame.html") {
      const frame = `<iframe src="${PATH}" style="width: 500px; height: 600px"></iframe>`;
      response.setHeader("content-type", "text/html");
      return void response.end(`<body style="margin: 0; height: 300vh">${frame}`);
    }

    const name = path.slice(PATH.length) || "index.html";
    const content = await readFile(join(this.folder, name)).catch(() => null);
    if (!content || !path.startsWith(PATH)) return void response.writeHead(404).end();
    response.writeHead(200, { "content-type": TYPES.get(extname(name)) }).end(content);
  });

  static async start() {
    const site = new Site();
    await once(site.#server.listen(0, "127.0.0.1"), "listening");
    const { port } = /** @type {import("node:net").AddressInfo} */ (site.#server.address());
    site.url = `http://127.0.0.1:${port}${PATH}`;
    return site;
  }

  stop() {
    this.#server.close().closeAllConnections();
  }
}
