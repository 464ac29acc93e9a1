// A plain host for the page with no server: it compresses nothing, sends no special header, and keeps
// the page in a folder.

import { hash } from "node:crypto";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname } from "node:path";

const FOLDER = "/some/where/";
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };

export class StaticHost {
  #server = createServer((request, response) => this.#answer(request, response));
  address;
  bytesSent = 0;
  // What it sends in place of a file.
  edit = (_name, bytes) => bytes;

  // After a stop, it comes back at the same address.
  async start() {
    await once(this.#server.listen(this.address ? new URL(this.address).port : 0, "127.0.0.1"), "listening");
    this.address = `http://127.0.0.1:${this.#server.address().port}${FOLDER}`;
  }

  async stop() {
    this.#server.close().closeAllConnections();
    await once(this.#server, "close");
  }

  async #answer(request, response) {
    try {
      const name = new URL(request.url, this.address).pathname.split(FOLDER)[1];
      const bytes = await this.edit(name, await readFile(`dist/web/${name.replace(/^$/, "index.html")}`));
      const tag = `"${hash("sha1", bytes)}"`;
      if (request.headers["if-none-match"] === tag) return response.writeHead(304).end();
      this.bytesSent += bytes.length;
      const type = TYPES[extname(name) || ".html"] ?? "text/plain";
      response.writeHead(200, { "Content-Type": type, ETag: tag }).end(bytes);
    } catch {
      response.writeHead(404).end();
    }
  }
}
