import { existsSync, readdirSync } from "node:fs";
import { basename, extname, join, resolve } from "node:path";
import { partitionRegions } from "../../generators/regions";
import { withoutSecrets } from "../cloudformation/secrets/hide";
import { convertFile } from "../cloudformation/template/convert";
import { renderConverted } from "../code/converted/project";
import { awaitedProps } from "../code/converted/stack";
import { type ConvertedResource, type ConvertedStack, type Remark, type Statement } from "../model/converted";
import { ReimportError, UsageError } from "../model/errors";
import { isReservedTag } from "../model/ignored-tags";
import { secretsFile } from "../model/project";
import type { Resource } from "../model/resource";
import type { Settings } from "../model/selection";
import { unknownName } from "../model/suggest";
import { kebabCase } from "../model/words";
import { withFolder } from "../project/folder/folder";
import { commit, type Write } from "../project/folder/transaction";
import { normalise } from "../shape/normalise";

export interface ConvertOptions extends Pick<Settings, "target"> {
  /** The path of a CloudFormation template, in JSON or YAML. */
  readonly template: string;
  /** A new or empty folder. */
  readonly out: string;
  readonly parameters?: Readonly<Record<string, string>>;
  /** What `AWS::StackName` gives. By default the template's file name. */
  readonly stackName?: string;
  /** What `AWS::Region` gives. By default the project reads `AWS_REGION`. */
  readonly region?: string;
}

export interface ConvertResult {
  readonly directory: string;
  readonly stack: string;
  /** How many Terraform resources the code declares. */
  readonly resources: number;
  readonly notConverted: readonly Remark[];
  /** The environment variables that synthesis needs, for parameters that have no value. */
  readonly awaited: readonly string[];
  /** The names of the values that are in `secrets.json` and not in the code. That file is the only copy. */
  readonly hidden: readonly string[];
  readonly hasFindings: boolean;
}

/** Converts a template that is not deployed to a project that creates its resources. It makes no request. */
export async function convertTemplate(options: ConvertOptions): Promise<ConvertResult> {
  const { template, out, region, target } = options;
  const regions = Object.values(partitionRegions).flat();
  if (region !== undefined && !regions.includes(region))
    throw unknownName("region", region, regions, "Name a region such as eu-west-1.");
  const inputs = {
    stackName: stackNameOf(options),
    parameters: new Map(Object.entries(options.parameters ?? {})),
    region,
  };
  const stack = withoutSecrets((hidden) => normalised(convertFile(template, { ...inputs, hidden })));
  const writes: Write[] = [...(await renderConverted(stack, { target }))].map(([path, text]) => ({ path, text }));
  if (stack.secrets.size > 0) {
    writes.push({
      path: secretsFile,
      text: `${JSON.stringify(Object.fromEntries(stack.secrets), null, 2)}\n`,
      isPrivate: true,
    });
  }

  // The code is the user's from the start, so nothing records it and no later run writes over it.
  if (existsSync(join(out, "cdktf.json")) && readdirSync(out).includes("REPORT.md")) {
    throw new ReimportError(
      "folder-in-use",
      `${out} already holds a project. Name a new or empty folder; to change a parameter, edit its main.ts.`,
    );
  }
  await withFolder(out, (folder) => commit(folder.directory, writes));
  return {
    directory: resolve(out),
    stack: stack.name,
    resources: stack.statements.filter(({ kind }) => kind === "resource").length,
    notConverted: stack.gaps,
    awaited: awaitedProps(stack).flatMap(({ awaits }) => awaits ?? []),
    hidden: [...stack.secrets.keys()],
    hasFindings: stack.gaps.length > 0,
  };
}

function stackNameOf({ stackName, template }: ConvertOptions): string {
  const stem = basename(template, extname(template)).replace(/\.(template|cfn)$/, "");
  const isLegal = (name: string): boolean => /^[A-Za-z][A-Za-z\d-]{0,127}$/.test(name);
  if (stackName === undefined) return [stem, kebabCase(stem)].find(isLegal) ?? kebabCase(`stack ${stem}`);
  if (isLegal(stackName)) return stackName;
  throw new UsageError("--stack-name takes a letter followed by up to 127 letters, digits and hyphens.");
}

function normalised(stack: ConvertedStack): ConvertedStack {
  const statements = stack.statements.map((statement): Statement => {
    if (statement.kind !== "resource") return statement;
    const result = normalise(asResource(statement), isReservedTag);
    if ("kind" in result)
      throw new Error(`${statement.logicalId} did not convert to a whole resource: ${result.reason}`);
    return { ...statement, config: result.config };
  });
  return { ...stack, statements };
}

/** The passes take objects of an account, and a template's resource has no place in one yet. */
function asResource({ type, config }: ConvertedResource): Resource {
  return { account: "", region: "", importId: "", service: "", exposes: {}, links: {}, type, config };
}
