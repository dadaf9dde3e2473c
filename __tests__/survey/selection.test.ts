import { existsSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { EC2 } from "@aws-sdk/client-ec2";
import { KMS } from "@aws-sdk/client-kms";
import { SQS } from "@aws-sdk/client-sqs";
import { runCli, startAccount, tempFolder, type Account } from "../rig";
import { filesIn, untimedFilesIn } from "../support/resources";

const services = ["-r", "vpc,subnet,sg,sqs,kms"];
const tagged = (ResourceType: string, tags: object) =>
  ({
    TagSpecifications: [{ ResourceType, Tags: Object.entries(tags).map(([Key, Value]) => ({ Key, Value })) }],
  }) as object;
let account: Account;
let prod: string;
let snapshot: string;

beforeAll(async () => {
  account = await startAccount();
  const ec2 = account.client(EC2);
  prod = (await ec2.createVpc({ CidrBlock: "10.0.0.0/16", ...tagged("vpc", { Name: "prod" }) })).Vpc!.VpcId!;
  await ec2.createVpc({ CidrBlock: "10.1.0.0/16", ...tagged("vpc", { Name: "lab", Scratch: "" }) });
  await ec2.createSubnet({ VpcId: prod, CidrBlock: "10.0.1.0/24", ...tagged("subnet", { Name: "web" }) });
  await ec2.createSecurityGroup({
    VpcId: prod,
    GroupName: "checkout",
    Description: "d",
    ...tagged("security-group", { Team: "payments/eu" }),
  });
  const { KeyMetadata } = await account.client(KMS).createKey({ Tags: [{ TagKey: "Name", TagValue: "cards" }] });
  await account.client(SQS).createQueue({
    QueueName: "charges",
    tags: { Team: "payments" },
    Attributes: { KmsMasterKeyId: KeyMetadata!.Arn },
  });
  await account.client(SQS).createQueue({ QueueName: "mail", tags: { Team: "growth" } });
  snapshot = join(tempFolder(), "account.json");
  expect((await runCli(["scan", "--out", snapshot, ...services], { account })).code).toBe(0);
});
afterAll(() => account.close());

/** What a dry run from the snapshot would import. It has no account to call. */
async function taken(...args: string[]) {
  const out = join(tempFolder(), "infra");
  const { stdout } = await runCli([
    "import",
    "--out",
    out,
    "--dry-run",
    "--json",
    ...args,
    "--from-snapshot",
    snapshot,
  ]);
  expect(existsSync(out)).toBe(false);
  return JSON.parse(stdout)
    .added.map(({ address }) => address.replace(/^aws_|_egress.*/g, ""))
    .sort();
}

const group = ["security_group.checkout", "vpc_security_group"];

test("--vpc takes what lives in the VPC", async () => {
  expect(await taken("--vpc", prod, "-r", "vpc,subnet,sg,sqs")).toEqual([group[0], "subnet.web", "vpc.prod", group[1]]);
});

test("--tag takes wildcards, children follow, and --with-dependencies adds what is referred to", async () => {
  expect(await taken("--tag", "Te?m=pay*")).toEqual([group[0], "sqs_queue.charges", group[1]]);
  expect(await taken("--tag", "Team=payments", "--with-dependencies")).toEqual(["kms_key.cards", "sqs_queue.charges"]);
});

test("--exclude-tag leaves out an object with its children", async () => {
  expect(await taken("--exclude-tag", "Scratch", "--exclude-tag", "Team=pay*", "-x", "kms")).toEqual([
    "sqs_queue.mail",
    "subnet.web",
    "vpc.prod",
  ]);
});

test("a snapshot is private and gives the same bytes as the account", async () => {
  const [live, replayed] = [tempFolder(), tempFolder()];
  await runCli(["import", "--out", live, ...services], { account });
  await runCli(["import", "--out", replayed, "--from-snapshot", snapshot]);
  expect(filesIn(live)["REPORT.md"]).toContain(prod);
  expect(untimedFilesIn(replayed)).toEqual(untimedFilesIn(live));
  expect(statSync(snapshot).mode & 0o777).toBe(0o600);
});

test("a snapshot fails for an object that its own selection left unread", async () => {
  const narrow = join(tempFolder(), "mail.json");
  const queue = (name: string) => ["--id", `aws_sqs_queue=https://sqs.us-east-1.amazonaws.com/${account.id}/${name}`];
  expect((await runCli(["scan", "--out", narrow, ...queue("mail")], { account })).code).toBe(0);
  const { code, stdout } = await runCli([
    "import",
    "--out",
    tempFolder(),
    "--from-snapshot",
    narrow,
    ...queue("charges"),
  ]);
  expect([code, stdout]).toEqual([3, expect.stringContaining("left it unread")]);
});

test("a call that a snapshot lacks is a finding, never a request", async () => {
  account.requests.length = 0;
  const { code, stdout } = await runCli(["import", "--out", tempFolder(), "-r", "sns", "--from-snapshot", snapshot], {
    account,
  });
  expect([code, account.requests]).toEqual([3, []]);
  expect(stdout).toContain("the snapshot does not hold this call");
});

test("a type that an older release did not record is no failure, and is never taken for deleted", async () => {
  const [out, older] = [tempFolder(), join(tempFolder(), "older.json")];
  await runCli(["import", "--out", out, "--from-snapshot", snapshot]);
  const { calls, ...rest } = JSON.parse(readFileSync(snapshot, "utf8"));
  writeFileSync(older, JSON.stringify({ ...rest, calls: calls.filter(({ service }) => service !== "SQS") }));
  const { code, stdout, stderr } = await runCli([
    "import",
    "--out",
    out,
    "--from-snapshot",
    older,
    "--prune",
    "--json",
  ]);
  expect(code).toBe(0);
  expect(stderr).toContain("did not look for");
  const { removed, gone, ledger } = JSON.parse(stdout);
  expect([removed, gone]).toEqual([[], []]);
  expect(ledger).toContainEqual(expect.objectContaining({ id: "*", code: "not-recorded" }));
});

test("a config file gives options, names and ignored tags, and flags win", async () => {
  const folder = tempFolder();
  const config = { out: "infra", resources: ["kms"], names: { [prod]: "core" }, ignoreTags: ["Scr*"] };
  writeFileSync(join(folder, "options.json"), `\uFEFF${JSON.stringify(config, null, 2).replaceAll("\n", "\r\n")}`);
  expect((await runCli(["import", "--config", join(folder, "options.json"), "-r", "vpc"], { account })).code).toBe(0);
  const code = Object.entries(filesIn(join(folder, "infra")))
    .flatMap(([path, text]) => (/^(stacks|constants)/.test(path) ? text : []))
    .join("");
  expect(code).toContain('new Vpc(scope, "core"');
  expect(code).toContain('"Scr"');
  expect(code).not.toMatch(/Scratch|KmsKey/);
});

test("a selection that matches nothing warns, and a dry run lists the inventory and the files", async () => {
  const { stdout, stderr } = await runCli([
    "import",
    "--out",
    tempFolder(),
    "--dry-run",
    "--tag",
    "Nope",
    "--from-snapshot",
    snapshot,
  ]);
  expect(stderr).toContain("Warning: The selection matched nothing");
  expect(stdout).toMatch(new RegExp(`${prod}.*does not match --tag[^]*create main.ts[^]*Nothing was written`));
});

test.each([
  ["cut short", (text: string) => text.slice(0, 5000), /cut short.*scan/],
  [
    "of a later version",
    (text: string) => text.replace(/"formatVersion": \d+/, '"formatVersion": 99'),
    /version 99.*Upgrade/,
  ],
  ["damaged", (text: string) => text.replace('"operation"', '"other"'), /calls\.0/],
])("a snapshot that is %s is refused, and nothing is written", async (_, damage, message) => {
  const [file, out] = [join(tempFolder(), "bad.json"), join(tempFolder(), "infra")];
  writeFileSync(file, damage(readFileSync(snapshot, "utf8")));
  const { code, stderr } = await runCli(["import", "--out", out, "--from-snapshot", file]);
  expect([code, existsSync(out)]).toEqual([1, false]);
  expect(stderr).toMatch(message);
});
