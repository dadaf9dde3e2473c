import { z } from "zod";
import type { Probe } from "./config";
import { cached, type Terraform } from "./terraform";

const report = z.object({
  diagnostics: z.array(
    z.object({
      severity: z.string(),
      summary: z.string(),
      detail: z.string(),
      range: z.object({ filename: z.string(), start: z.object({ line: z.number() }) }).optional(),
    }),
  ),
});

/** `at` is as near as Terraform can point: inside a set, that is the set itself. */
const complaint = z.object({ message: z.string(), at: z.string() });
export type Complaint = z.infer<typeof complaint>;

/** One small file a probe, since Terraform rescans the file for each diagnostic. The resource is named `p<index>`. */
export function filesOf(probes: readonly Probe[]): Map<string, string> {
  return new Map(
    probes.map(({ type, body }, index) => [
      `p${index}`,
      JSON.stringify({ resource: { [type]: { [`p${index}`]: body } } }, null, 1),
    ]),
  );
}

/** The argument that a line of a probe's file belongs to, going by indentation. */
function pathAtLine(file: string, line: number): string {
  const keys: string[] = [];
  for (const text of file.split("\n", line)) {
    const depth = text.search(/\S/);
    const key = /^ *"(\w+)":/.exec(text)?.[1];
    keys.length = depth + 1;
    if (key) keys[depth] = key;
  }
  return keys.filter(Boolean).slice(3).join(".");
}

/** In deep blocks, SDKv2 may place an error at a sibling of its argument. A path in the message is always right. */
function relocated({ message, at }: Complaint): Complaint {
  const named = /\b[a-z]\w*(?:\.\d+\.[a-z]\w*)+/.exec(message)?.[0];
  return { message, at: named?.replace(/\.\d+/g, "") ?? at };
}

/** The errors that `terraform validate` gives for each probe. */
export async function validate(terraform: Terraform, probes: readonly Probe[]): Promise<Complaint[][]> {
  return (await complaintsOf(terraform, probes)).map((complaints) => complaints.map(relocated));
}

function complaintsOf(terraform: Terraform, probes: readonly Probe[]): Promise<Complaint[][]> {
  const questions = probes.map(({ type, body }) => ({ type, body }));
  return cached("validate", z.array(complaint), questions, async (batch) => {
    const files = filesOf(batch);
    terraform.load(files);
    const { stdout, stderr } = await terraform.run(["validate", "-json"]);
    if (stderr) throw new Error(`terraform validate failed:\n${stderr}`);
    const complaints = new Map([...files.keys()].map((name): [string, Complaint[]] => [name, []]));
    for (const { severity, summary, detail, range } of report.parse(JSON.parse(stdout)).diagnostics) {
      if (severity !== "error") continue;
      if (!range) throw new Error(`terraform validate failed outside any probe: ${summary}\n${detail}`);
      const name = range.filename.replace(".tf.json", "");
      const at = pathAtLine(files.get(name) ?? "", range.start.line);
      complaints.get(name)?.push({ message: `${summary}\n${detail}`.trim(), at });
    }
    // The provider answers in no fixed order.
    return [...complaints.values()].map((list) => list.sort((a, b) => (a.message + a.at < b.message + b.at ? -1 : 1)));
  });
}
