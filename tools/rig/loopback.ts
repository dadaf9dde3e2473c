import { once } from "node:events";
import type { Server } from "node:net";

/** Listens on a free loopback port, without keeping the process alive, and returns the URL. */
export async function listen(server: Server): Promise<string> {
  await once(server.listen(0, "127.0.0.1").unref(), "listening");
  const address = server.address();
  if (address === null || typeof address === "string") throw new Error("The server has no port.");
  return `http://127.0.0.1:${address.port}`;
}
