import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { readText } from "../../src/files/input";
import { Folder } from "../../src/project/folder/folder";
import { readIds } from "../../src/survey/ids";
import { runCli, tempFolder } from "../rig";
import { filesIn } from "../support/resources";

const kind = { name: "list", maxMegabytes: 1, remedy: "" };
const littleEndian = (text: string) => Buffer.from(`\uFEFF${text}`, "utf16le");
const asPowerShell = (text: string) => littleEndian(text.replaceAll("\n", "\r\n"));

function saved(bytes: Buffer) {
  const path = join(tempFolder(), "file");
  writeFileSync(path, bytes);
  return path;
}

test.each([
  ["UTF-8", (text) => Buffer.from(text)],
  ["UTF-8 with a byte order mark", (text) => Buffer.from(`\uFEFF${text}`)],
  ["UTF-16, little-endian", littleEndian],
  ["UTF-16, big-endian", (text) => littleEndian(text).swap16()],
])("%s gives the same text", (_, encode) => {
  expect(readText(kind, saved(encode("café 東京 🚀\n")))).toBe("café 東京 🚀\n");
  expect(readIds(saved(encode("aws_iam_role=café\n")))).toEqual(["aws_iam_role=café"]);
});

test("an encoding that would lose letters is refused, and the replacement character itself is not", () => {
  expect(() => readText(kind, saved(Buffer.from("café", "latin1")))).toThrow("not valid UTF-8 or UTF-16");
  expect(readText(kind, saved(Buffer.from("a\uFFFD")))).toBe("a\uFFFD");
});

test("a config file, a state, a snapshot and a whole project mean the same when PowerShell saved them", async () => {
  const [plain, wide] = [tempFolder(), tempFolder()];
  for (const folder of [plain, wide]) {
    cpSync(join(__dirname, "../fixtures/released-project"), folder, { recursive: true });
    writeFileSync(join(folder, "infra/secrets.json"), '{ "token": "clé" }\n');
  }
  for (const [path, text] of Object.entries(filesIn(wide)))
    if (!path.endsWith(".gitignore")) writeFileSync(join(wide, path), asPowerShell(text));

  const [before, after] = [new Folder(join(plain, "infra")), new Folder(join(wide, "infra"))];
  expect([...after.hashes.keys()].map(after.stateOf)).toEqual([...before.hashes.keys()].map(before.stateOf));
  expect(after.project.resources).toEqual(before.project.resources);
  expect(after.secrets().get("token")).toBe("clé");

  const args = ["import", "--config", "config.json", "--from-snapshot", "account.snapshot.json", "--out", "fresh"];
  for (const cwd of [plain, wide]) await runCli(args, { cwd });
  expect(filesIn(join(wide, "fresh"))).toEqual(filesIn(join(plain, "fresh")));
  expect(readFileSync(join(wide, "fresh/reimport.json"), "utf8")).toContain("aws_sqs_queue");
});
