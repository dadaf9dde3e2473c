import { once } from "node:events";
import { createServer, request as httpRequest } from "node:http";
import { createServer as createTlsServer } from "node:https";
import { readFileSync } from "node:fs";
import { connect } from "node:net";
import { join } from "node:path";
import { listen } from "../../tools/rig/loopback";
import { run, tempFolder, type Account } from "../rig";

export const password = "p@ss/w0rd-of-the-proxy";

/** A certificate that is its own authority. */
export async function makeCertificate({ env }: Account) {
  const folder = tempFolder();
  const [key, cert] = [join(folder, "key.pem"), join(folder, "ca.pem")];
  const names = "subjectAltName=DNS:*.company.test,IP:127.0.0.1";
  const args = `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2 -subj /CN=company -addext ${names}`;
  const made = await run("openssl", [...args.split(" "), "-keyout", key, "-out", cert], { env });
  if (made.code !== 0) throw new Error(made.stderr);
  return { path: cert, key: readFileSync(key, "utf8"), cert: readFileSync(cert, "utf8") };
}

const signIn: Record<string, object> = {
  "/token": { accessToken: "renewed", expiresIn: 3600, refreshToken: "again" },
  "/federation/credentials": {
    roleCredentials: { accessKeyId: "sso", secretAccessKey: "testing", sessionToken: "t", expiration: 4e12 },
  },
};

/** The account behind TLS, and a proxy that wants a login. Only the proxy knows the names under `company.test`. */
export async function startNetwork(account: Account) {
  const certificate = await makeCertificate(account);
  const [paths, tunnels, forwarded]: [string[], string[], string[]] = [[], [], []];
  const relay: Parameters<typeof createServer>[1] = (request, response) => {
    const { pathname, search } = new URL(request.url!, account.endpoint);
    paths.push(pathname);
    if (signIn[pathname]) return void response.end(JSON.stringify(signIn[pathname]));
    const headers = { ...request.headers, host: new URL(account.endpoint).host };
    const options = { method: request.method, headers, path: pathname + search, agent: false };
    request.pipe(
      httpRequest(account.endpoint, options, (reply) =>
        reply.pipe(response.writeHead(reply.statusCode!, reply.headers)),
      ),
    );
  };
  const tls = createTlsServer(certificate, relay);
  const tlsPort = Number(new URL(await listen(tls)).port);

  const isKnown = (login?: string) => login === `Basic ${btoa(`jo:${password}`)}`;
  const proxy = createServer((request, response) => {
    if (!isKnown(request.headers["proxy-authorization"])) return void response.writeHead(407).end();
    forwarded.push(request.url!);
    relay(request, response);
  }).on("connect", ({ url = "", headers }, socket) => {
    socket.on("error", () => {});
    const refuse = (status: number) => void socket.end(`HTTP/1.1 ${status} No\r\n\r\n`);
    if (!isKnown(headers["proxy-authorization"])) return refuse(407);
    tunnels.push(url);
    if (url.startsWith("banned.")) return refuse(403);
    if (!/^(aws|code)\.company\.test:443$/.test(url)) return refuse(503);
    socket.write("HTTP/1.1 200 OK\r\n\r\n");
    socket.pipe(connect(tlsPort, "127.0.0.1").on("error", () => socket.destroy())).pipe(socket);
  });
  const { host } = new URL(await listen(proxy));

  return {
    ...{ certificate, paths, tunnels, forwarded, host, tlsPort },
    url: `http://jo:${encodeURIComponent(password)}@${host}`,
    close: () => [tls, proxy].forEach((server) => server.close().closeAllConnections()),
  };
}

/** A loopback address where nothing listens any more. */
export async function closedAddress() {
  const server = createServer();
  const { host } = new URL(await listen(server));
  await once(server.close(), "close");
  return host;
}
