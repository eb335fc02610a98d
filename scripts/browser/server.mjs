import { once } from "node:events";
import { createServer } from "node:http";
import sirv from "sirv";
import { dist } from "../shell.mjs";

/**
 * A static server on loopback.
 * @param {{ folders?: Record<string, string>, port?: number, headers?: Record<string, string> }} [options]
 *   `folders` maps the start of an address to the folder that is served there.
 */
export async function serve({ folders = { "/": dist }, port = 0, headers = {} } = {}) {
  /** @type {Map<string, { body: string | Uint8Array, type: string }>} */
  const added = new Map();
  const mounts = Object.entries(folders)
    .sort(([a], [b]) => b.length - a.length)
    .map(([prefix, folder]) => ({ prefix, send: sirv(folder, { dev: true }) }));

  const server = createServer((request, response) => {
    const url = request.url ?? "/";
    for (const [name, value] of Object.entries(headers)) response.setHeader(name, value);
    const file = added.get(url);
    const mount = mounts.find(({ prefix }) => url.startsWith(prefix));
    if (file) {
      response.writeHead(200, { "content-type": `${file.type}; charset=utf-8` }).end(file.body);
    } else if (mount && url !== "/favicon.ico") {
      request.url = url.slice(mount.prefix.length - 1);
      mount.send(request, response);
    } else {
      response.writeHead(url === "/favicon.ico" ? 204 : 404).end();
    }
  });
  await once(server.listen(port, "127.0.0.1"), "listening");
  const origin = `http://127.0.0.1:${/** @type {import("node:net").AddressInfo} */ (server.address()).port}`;

  return {
    origin,
    /** Serves a file from memory, and gives its address. @param {string | Uint8Array} body */
    add(body, path = `/page-${added.size}.html`, type = "text/html") {
      added.set(path, { body, type });
      return origin + path;
    },
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
