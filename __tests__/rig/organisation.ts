import { createServer, request } from "node:http";
import { listen } from "../../tools/rig/loopback";
import type { Account } from "./account";
import { envFor } from "./env";

/** One endpoint for several accounts. An access key of `key-ID` reaches that account, and AssumeRole hands one out. */
export async function startOrganisation(accounts: Account[]) {
  for (const account of accounts) {
    account.intercept((call) => {
      if (call.action !== "AssumeRole") return;
      const AccessKeyId = `key-${String(call.params.RoleArn).split(":")[4]}`;
      const Expiration = new Date(Date.now() + 3_600_000).toISOString();
      return call.answer({
        Credentials: { AccessKeyId, SecretAccessKey: "testing", SessionToken: "testing", Expiration },
      });
    });
  }
  const server = createServer((incoming, response) => {
    const id = /Credential=key-(\d+)/.exec(incoming.headers.authorization ?? "")?.[1];
    const target = new URL((accounts.find((account) => account.id === id) ?? accounts[0]!).endpoint);
    const path = incoming.url!.replace(/^http:\/\/[^/]+/, "");
    const options = { method: incoming.method, path, headers: { ...incoming.headers, host: target.host } };
    incoming.pipe(
      request(target, options, (reply) => reply.pipe(response.writeHead(reply.statusCode!, reply.headers))),
    );
  });
  return { env: await envFor(await listen(server)), close: () => server.close().closeAllConnections() };
}
