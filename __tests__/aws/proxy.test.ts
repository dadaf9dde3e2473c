import { hash } from "node:crypto";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { Glue } from "@aws-sdk/client-glue";
import { Lambda } from "@aws-sdk/client-lambda";
import { S3 } from "@aws-sdk/client-s3";
import { SQS } from "@aws-sdk/client-sqs";
import { strToU8, zipSync } from "fflate";
import { isExempt, parseProxy } from "../../src/aws/proxy";
import { edit, runCli, startAccount, tempFolder, type Account } from "../rig";
import { untimedFilesIn } from "../support/resources";
import { closedAddress, makeCertificate, password, startNetwork } from "./company-network";

let account: Account;
let network: Awaited<ReturnType<typeof startNetwork>>;
const layer = zipSync({ "a.txt": strToU8("a") });

beforeAll(async () => {
  account = await startAccount();
  network = await startNetwork(account);
  await account.client(SQS).createQueue({ QueueName: "orders" });
  await account.client(Glue).createDatabase({ DatabaseInput: { Name: "sales" } });
  await account.client(Lambda).publishLayerVersion({ LayerName: "tools", Content: { ZipFile: layer } });
  await account.client(S3).createBucket({ Bucket: `state-${account.id}` });
  const relink = edit(({ Content }) => {
    Content.Location = Content.Location.replace(account.endpoint, "https://code.company.test");
  });
  account.intercept((call, next) => (call.action === "GetLayerVersion" ? relink(call, next) : undefined));
});
afterAll(() => {
  network.close();
  return account.close();
});

function write(folder: string, files: Record<string, string>) {
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  return folder;
}

/** Imports from an endpoint that only the proxy can find. */
async function importWith(env: NodeJS.ProcessEnv, args = ["-r", "sqs"], cwd = tempFolder()) {
  for (const log of [network.paths, network.tunnels, network.forwarded]) log.length = 0;
  const usual = {
    AWS_ENDPOINT_URL: "https://aws.company.test",
    AWS_CA_BUNDLE: network.certificate.path,
    HTTPS_PROXY: network.url,
    DEBUG: "*",
  };
  const { code, stdout, stderr } = await runCli(["import", "--out", "infra", ...args], {
    account,
    cwd,
    env: { ...usual, ...env },
  });
  expect(stdout + stderr).not.toContain("w0rd");
  return { code, stdout, stderr, out: join(cwd, "infra") };
}

test("services, Identity Center, the state bucket, downloads and Terraform take the proxy and the profile's bundle", async () => {
  const other = await makeCertificate(account);
  const expired = { accessToken: "old", expiresAt: "2020-01-01T00:00:00Z", refreshToken: "r" };
  const home = write(tempFolder(), {
    "certs/ca.pem": `\uFEFF${network.certificate.cert}# Another\n${other.cert}`.replaceAll("\n", "\r\n"),
    [`.aws/sso/cache/${hash("sha1", "company")}.json`]: JSON.stringify({
      ...expired,
      clientId: "c",
      clientSecret: "s",
    }),
    config: `[profile work]
sso_session = company
sso_account_id = ${account.id}
sso_role_name = Reader
ca_bundle = certs/ca.pem
[profile keys]
aws_access_key_id = testing
aws_secret_access_key = testing
ca_bundle = certs/ca.pem
[sso-session company]
sso_region = us-east-1
sso_start_url = https://aws.company.test/start
`,
  });
  const env = {
    ...{ HOME: home, AWS_CONFIG_FILE: join(home, "config"), AWS_CA_BUNDLE: undefined },
    ...{ AWS_ACCESS_KEY_ID: undefined, AWS_SECRET_ACCESS_KEY: undefined },
    // The lower-case variable wins, for Terraform too.
    ...{ https_proxy: network.url, HTTPS_PROXY: `http://${await closedAddress()}` },
  };
  const types = ["-r", "sqs,aws_lambda_layer_version", "--profile", "work"];
  const backend = ["--backend", `s3://state-${account.id}/infra`];
  const first = await importWith(env, [...types, ...backend, "--download-code"], home);
  expect([first.code, first.stdout + first.stderr]).toEqual([0, expect.stringContaining("2 imported")]);
  expect(new Set(network.tunnels)).toEqual(new Set(["aws.company.test:443", "code.company.test:443"]));
  expect(network.paths).toEqual(
    expect.arrayContaining(["/token", "/federation/credentials", expect.stringMatching(/^\/state-.*tfstate$/)]),
  );
  const files = untimedFilesIn(first.out);
  expect(JSON.stringify(files)).not.toContain("w0rd");
  const archive = Object.keys(files).find((path) => path.endsWith(".zip"))!;
  expect(readFileSync(join(first.out, archive))).toEqual(Buffer.from(layer));

  const byProvider = await importWith(
    env,
    ["-r", "aws_glue_catalog_database", "--profile", "keys", "--dry-run", "--out", "b"],
    home,
  );
  expect([byProvider.code, byProvider.stdout]).toEqual([0, expect.stringContaining("1 imported")]);
  expect(new Set(network.tunnels)).toEqual(new Set(["aws.company.test:443"]));
});

test("a role is assumed through the proxy, whose address needs no scheme", async () => {
  const role = ["--assume-role", `arn:aws:iam::${account.id}:role/reader`];
  account.requests.length = 0;
  const { code } = await importWith({ HTTPS_PROXY: network.url.replace("http://", "") }, ["-r", "sqs", ...role]);
  expect([code, account.requests[0]!.action]).toEqual([0, "AssumeRole"]);
});

test("a plain endpoint takes HTTP_PROXY, with no tunnel", async () => {
  const { code } = await importWith({ AWS_ENDPOINT_URL: "http://aws.company.test", HTTP_PROXY: network.url });
  expect([code, network.tunnels, new Set(network.forwarded)]).toEqual([0, [], new Set(["http://aws.company.test/"])]);
});

test.each([
  ["NO_PROXY", { NO_PROXY: "other.test, 127.0.0.1" }],
  ["an empty https_proxy", { NO_PROXY: undefined, https_proxy: "" }],
])("with %s the request goes direct, and the bundle still counts", async (_, env) => {
  const { code } = await importWith({ AWS_ENDPOINT_URL: `https://127.0.0.1:${network.tlsPort}`, ...env });
  expect([code, network.tunnels]).toEqual([0, []]);
});

test("each fault on the way is named with its remedy", async () => {
  const [other, closed] = [await makeCertificate(account), await closedAddress()];
  const files = write(tempFolder(), { empty: "none", cut: other.cert + other.cert.slice(0, 200) });
  const wrongLogin = `http://jo:w0rd@${network.host}`;
  const cases: [NodeJS.ProcessEnv, RegExp][] = [
    [{ AWS_CA_BUNDLE: undefined }, /aws\.company\.test is not trusted .*set AWS_CA_BUNDLE/],
    [{ AWS_CA_BUNDLE: other.path }, /not trusted .*ca\.pem replaces the built-in authorities/],
    [{ AWS_CA_BUNDLE: join(files, "absent") }, /CA bundle .*absent: ENOENT.*AWS_CA_BUNDLE/],
    [{ AWS_CA_BUNDLE: join(files, "empty") }, /holds no certificate/],
    [{ AWS_CA_BUNDLE: join(files, "cut") }, /certificate number 2 is damaged/],
    [{ HTTPS_PROXY: wrongLogin }, /wants a login \(status 407\).* in HTTPS_PROXY/],
    [{ AWS_ENDPOINT_URL: "http://aws.company.test", HTTP_PROXY: wrongLogin }, /wants a login .* in HTTP_PROXY/],
    [{ AWS_ENDPOINT_URL: "https://banned.company.test" }, /refused banned\.company\.test \(status 403\).*NO_PROXY/],
    [{ AWS_ENDPOINT_URL: "https://unknown.company.test" }, /could not reach unknown\.company\.test \(status 503\)/],
    [{ HTTPS_PROXY: `http://jo:w0rd@${closed}` }, /cannot be used \(ECONNREFUSED\)\. Check HTTPS_PROXY/],
  ];
  for (const [env, message] of cases) {
    const { code, stderr } = await importWith(env);
    expect([code, stderr]).toEqual([1, expect.stringMatching(message)]);
    expect(stderr).not.toContain("AWS_ACCESS_KEY_ID");
  }
});

test.each([
  `http://jo:${password}@proxy.test:3128`,
  "http://jo:12/w0rd@proxy.test",
  "socks5://jo:w0rd@proxy.test",
  "http://",
])("the address %s is refused without being shown", (address) => {
  expect(() => parseProxy("HTTPS_PROXY", address)).toThrow(/^HTTPS_PROXY is not the address(?!.*w0rd)/);
});

test.each([
  ["*", "a.test", true],
  ["", "a.test", false],
  [",", "a.test", false],
  ["A.test", "a.test", true],
  ["b.test , a.test", "sqs.a.test", true],
  [".a.test", "a.test", true],
  ["*.a.test", "sqs.a.test", true],
  ["a.test", "data.test", false],
  ["a.test:443", "sqs.a.test", true],
  ["a.test:8443", "a.test", false],
  ["127.0.0.0/8", "127.0.0.9", true],
  ["127.0.0.0/30", "127.0.0.9", false],
  ["127.0.0.0/99,::/0", "127.0.0.9", false],
  ["::1", "[::1]", true],
])("NO_PROXY=%j lists %s: %s", (noProxy, host, expected) => {
  expect(isExempt(noProxy, host, 443)).toBe(expected);
});
