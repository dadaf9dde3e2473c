import { createHash } from "node:crypto";
import { appendFileSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { onExit } from "signal-exit";
import * as z from "zod";
import { cacheFolder } from "../files/cache-folder";
import { decodeInPlace, encode } from "./reply-json";

/** How long a reply may be used again, in milliseconds. */
export const lifetime = 2 * 60 * 60 * 1000;

/** A process that is killed outright loses at most this many milliseconds of work. A shorter scan writes nothing. */
const saveInterval = 10_000;

const entrySchema = z.object({
  key: z.string(),
  at: z.number(),
  value: z.custom<object>((value) => typeof value === "object" && value !== null),
});

type Entry = z.infer<typeof entrySchema>;

/**
 * What a scan has read so far, in a file that only this user can read, so that the next run need not read it again.
 * It only saves time, so a file that cannot be read or written is passed over.
 */
export class Checkpoint {
  private readonly file: string;
  private readonly earlier: ReadonlyMap<string, Entry>;
  private readonly unsaved: Entry[] = [];
  private readonly timer = setInterval(() => this.save(), saveInterval).unref();
  private readonly cancelSave = onExit(() => this.save());
  private oldestUsed = Infinity;

  /** Only a run with the same `subject` resumes, and it uses nothing that was read before the time `notBefore`. */
  constructor(subject: unknown, notBefore = 0) {
    const folder = cacheFolder("scans");
    this.file = join(folder, `${createHash("sha256").update(JSON.stringify(subject)).digest("hex")}.jsonl`);
    const now = Date.now();
    attempt(() => removeOlder(folder, now - lifetime));
    const entries = attempt(() => readFileSync(this.file, "utf8").split("\n").flatMap(parseEntry)) ?? [];
    const usable = entries.filter(({ at }) => at > Math.max(notBefore, now - lifetime) && at <= now);
    this.earlier = new Map(usable.map((entry) => [entry.key, entry]));
  }

  /** How many replies an earlier run has left. */
  get size(): number {
    return this.earlier.size;
  }

  /** When the oldest of the earlier replies that this run has used was read, as an ISO time. */
  get resumedFrom(): string | undefined {
    return this.oldestUsed === Infinity ? undefined : new Date(this.oldestUsed).toISOString();
  }

  recall(key: string): object | undefined {
    const entry = this.earlier.get(key);
    if (!entry) return undefined;
    this.oldestUsed = Math.min(this.oldestUsed, entry.at);
    decodeInPlace(entry.value);
    return entry.value;
  }

  keep(key: string, value: object): void {
    this.unsaved.push({ key, at: Date.now(), value });
  }

  /** Ends the run. If the scan is finished, nothing of it stays. */
  close(isFinished: boolean): void {
    clearInterval(this.timer);
    this.cancelSave();
    if (isFinished) attempt(() => rmSync(this.file, { force: true }));
    else this.save();
  }

  private save(): void {
    const lines = this.unsaved.splice(0).map((entry) => JSON.stringify(entry, encode));
    // A signed URL lasts for minutes, and lets anyone who has it read the object.
    const lasting = lines.filter((line) => !line.includes("X-Amz-Signature="));
    if (lasting.length === 0) return;
    attempt(() => {
      mkdirSync(dirname(this.file), { recursive: true, mode: 0o700 });
      // The break comes first, in case an earlier run was killed in the middle of a line.
      appendFileSync(this.file, `\n${lasting.join("\n")}`, { mode: 0o600 });
    });
  }
}

function parseEntry(line: string): Entry | [] {
  return attempt(() => entrySchema.parse(JSON.parse(line))) ?? [];
}

function removeOlder(folder: string, time: number): void {
  for (const name of readdirSync(folder)) {
    const path = join(folder, name);
    if (statSync(path).mtimeMs < time) rmSync(path, { force: true });
  }
}

function attempt<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}
