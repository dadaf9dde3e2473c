import { spawnSync } from "node:child_process";
import fs from "node:fs";
import { join } from "node:path";
import { Folder, withFolder } from "../../src/project/folder/folder";
import { tempFolder } from "../rig";
import { filesIn, key, queue, stack, write } from "../support/resources";

const before = [queue("a")];
const after = [queue("a", { delay_seconds: 1 }), queue("b"), key("k")];

function project(...runs: (typeof before)[]) {
  const directory = tempFolder();
  for (const resources of runs) write(directory, resources);
  return directory;
}

/** Lets `count` calls of a file operation through, then fails the rest. */
function failAfter(operation: "renameSync" | "writeFileSync", count: number, code: string) {
  const real = fs[operation] as (...args: unknown[]) => void;
  let calls = 0;
  return jest.spyOn(fs, operation).mockImplementation((...args) => {
    if (calls++ >= count) throw Object.assign(new Error(code), { code });
    real(...args);
  });
}

afterEach(() => jest.restoreAllMocks());

test.each([[[before]], [[]]])("a run that dies at any step is finished or undone by the next: %#", async (earlier) => {
  const expected = filesIn(project(...earlier, after));
  let deaths = 0;
  for (let step = 0; step === deaths; step++) {
    const directory = project(...earlier);
    const spy = failAfter("renameSync", step, "EKILLED");
    try {
      write(directory, after);
    } catch {
      deaths++;
    }
    spy.mockRestore();
    await withFolder(directory, () => write(directory, after));
    expect(filesIn(directory)).toEqual(expected);
  }
  expect(deaths).toBeGreaterThan(5);
});

test("recovery spares a file that the user edited after the crash", async () => {
  const directory = project(before);
  const spy = failAfter("renameSync", 1, "EKILLED");
  expect(() => write(directory, after)).toThrow();
  spy.mockRestore();
  const path = join(directory, "stacks", stack, "messaging.ts");
  fs.appendFileSync(path, "// mine\n");
  await withFolder(directory, () => undefined);
  expect(fs.readFileSync(path, "utf8")).toContain("// mine");
});

test("a full disk changes nothing", () => {
  const directory = project(before);
  const untouched = filesIn(directory);
  failAfter("writeFileSync", 2, "ENOSPC");
  expect(() => write(directory, after)).toThrow(/ENOSPC.*Nothing was changed/);
  expect(filesIn(directory)).toEqual(untouched);
});

test("a second run is refused while the first lives, and not after it has died", async () => {
  const directory = project(before);
  await withFolder(directory, () => expect(withFolder(directory, () => undefined)).rejects.toThrow("Another run"));
  const claim = (pid: number) => {
    fs.mkdirSync(join(directory, ".reimport"), { recursive: true });
    fs.writeFileSync(join(directory, ".reimport", `lock-${pid}`), "");
  };
  claim(spawnSync(process.execPath, ["-e", "0"]).pid);
  await expect(withFolder(directory, () => "ran")).resolves.toBe("ran");
  claim(process.ppid);
  await expect(withFolder(directory, () => "ran")).rejects.toThrow("Another run");
});

test("someone else's folder is refused, and a failed first run leaves no folder", async () => {
  const directory = tempFolder();
  await expect(withFolder(join(directory, "a", "b"), () => Promise.reject(new Error("no")))).rejects.toThrow("no");
  expect(fs.readdirSync(directory)).toEqual([]);
  fs.writeFileSync(join(directory, "main.ts"), "theirs");
  await expect(withFolder(directory, () => undefined)).rejects.toThrow(/such as main\.ts.*new or empty folder/);
  expect(fs.readdirSync(directory)).toEqual(["main.ts"]);
});

test.each([
  ["cut short", (text: string) => text.slice(0, 200), /cut short.*Restore it/],
  [
    "of a later version",
    (text: string) => text.replace(/"formatVersion": \d+/, '"formatVersion": 99'),
    /version 99.*Upgrade/,
  ],
  ["of something else", () => "{}", /not a cdktf-reimport manifest/],
  [
    "with a path outside the project",
    (text: string) => text.replace('"messaging.ts"', '"../../x.ts"'),
    /path inside the project/,
  ],
  ["nested too deeply", () => `${"[".repeat(5000)}${"]".repeat(5000)}`, /deeper than 256/],
])("a manifest %s is refused by name", (_, damage, message) => {
  const directory = project(before);
  const path = join(directory, "reimport.json");
  fs.writeFileSync(path, damage(fs.readFileSync(path, "utf8")));
  expect(() => new Folder(directory)).toThrow(message);
});
