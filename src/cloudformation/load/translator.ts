import { devNull } from "node:os";
import spawn, { SubprocessError } from "nano-spawn";
import * as z from "zod";
import { packageFile } from "../../files/package-file";
import { ReimportError } from "../../model/errors";
import type { Constant } from "./constants";
import type { Plain } from "./edit";

const replySchema = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("missing") }),
  z.object({ kind: z.literal("invalid"), causes: z.array(z.string()) }),
  z.object({ kind: z.literal("translated"), template: z.json(), pinned: z.array(z.string()) }),
]);

export type Translation = Exclude<z.infer<typeof replySchema>, { kind: "missing" }>;

/** Runs AWS's own SAM translator. It gets no credentials, and the region only tells it the partition. */
export async function translate(
  template: Plain,
  values: Readonly<Record<string, Constant>>,
  region = "us-east-1",
): Promise<Translation> {
  const python = process.env.CDKTF_REIMPORT_PYTHON || "python3";
  const ambient = Object.keys(process.env).filter((name) => name.startsWith("AWS_"));
  const env = {
    ...Object.fromEntries(ambient.map((name) => [name, undefined])),
    AWS_CONFIG_FILE: devNull,
    AWS_SHARED_CREDENTIALS_FILE: devNull,
    AWS_EC2_METADATA_DISABLED: "true",
    AWS_DEFAULT_REGION: region,
  };
  const missing = (cause: string): ReimportError =>
    new ReimportError(
      "translator-missing",
      `This is a SAM template, which needs AWS's translator, and ${cause}. Run "pip install aws-sam-translator" and ` +
        "convert again. To use another Python that has it, set CDKTF_REIMPORT_PYTHON to that program's path.",
    );
  const stdin = { string: JSON.stringify({ template, values }) };
  try {
    const { stdout } = await spawn(python, [packageFile("bin", "translate-sam.py")], { env, stdin });
    const reply = replySchema.parse(JSON.parse(stdout));
    if (reply.kind === "missing") throw missing(`${python} does not have it`);
    return reply;
  } catch (error) {
    if (!(error instanceof SubprocessError)) throw error;
    if (!error.stderr.includes("Traceback")) throw missing(`${python} could not be run`);
    // Only the exception's class is repeated, since its message may quote a secret.
    const exception = /^[\w.]*/.exec(error.stderr.trimEnd().split("\n").at(-1) ?? "")?.[0];
    return { kind: "invalid", causes: [`it failed with ${exception}; "sam validate --lint" may show why`] };
  }
}
