import { createServer } from "node:http";
import { join } from "node:path";
import { startDaemon } from "./daemon";
import { scrub } from "./environment";
import { listen } from "./loopback";
import type { Rig } from "./provision";

export interface Service {
  url: string;
  stop(): Promise<void>;
}

export async function startMoto(rig: Rig): Promise<Service> {
  const command = [join(rig.bin, "python"), join(__dirname, "serve_moto.py")];
  const { greeting, stop } = await startDaemon(command, scrub({ ...process.env }));
  return { url: greeting, stop };
}

/** Answers each request with the URL of one moto, started on the first, so that unit tests never wait for it. */
export async function startMotoLauncher(rig: Rig): Promise<Service> {
  let moto: Promise<Service> | undefined;
  const server = createServer((_request, response) => {
    moto ??= startMoto(rig);
    moto.then(
      ({ url }) => response.end(url),
      (error) => response.writeHead(500).end(String(error)),
    );
  });
  return {
    url: await listen(server),
    async stop() {
      server.close().closeAllConnections();
      await (await moto)?.stop();
    },
  };
}
