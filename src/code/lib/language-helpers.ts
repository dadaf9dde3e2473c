import { nothing } from "../template-text";

/** The helpers for a template's checks, loops, nested stacks and local code, by the module that holds each. */
export const languageModules = {
  allAmong: "/lib/checks",
  checkParameter: "/lib/checks",
  checkRule: "/lib/checks",
  alphanumeric: "/lib/loops",
  madeInLoop: "/lib/loops",
  createdOutput: "/lib/nested-stacks",
  NestedStackBase: "/lib/nested-stacks",
  ParentStackBase: "/lib/nested-stacks",
  localPackage: "/lib/local-code",
} as const;

export function languageFiles(core: string): Readonly<Record<string, string>> {
  return {
    [languageModules.checkParameter]: `import { Token } from "${core}";

interface Limits {
  /** The whole text must match it. */
  readonly pattern?: string;
  readonly flags?: string;
  readonly minLength?: number;
  readonly maxLength?: number;
  readonly minValue?: number;
  readonly maxValue?: number;
  /** The value for which the template was converted. Another would have given other resources. */
  readonly only?: string;
  readonly explanation?: string;
}

type Parameter = string | number | boolean | readonly string[];

/** Stops at a value that CloudFormation would refuse. The message leaves out the value, which may be a secret. */
export function checkParameter(name: string, value: Parameter, limits: Limits): void {
  if (limits.only !== undefined && String(value) !== limits.only)
    throw new Error(\`The code was converted for one value of \${name}. For another, convert the template again.\`);
  const known = [value].flat().filter((item) => !Token.isUnresolved(item));
  const [demand] = known.flatMap((item) => unmet(unescaped(String(item)), limits) ?? []);
  if (demand) throw new Error(\`The parameter \${name} must \${demand}. \${limits.explanation ?? ""}\`.trim());
}

function unmet(text: string, limits: Limits): string | undefined {
  const { pattern, flags, minLength = 0, maxLength = Infinity, minValue = -Infinity, maxValue = Infinity } = limits;
  if (text.length < minLength) return \`have a length of at least \${minLength}\`;
  if (text.length > maxLength) return \`have a length of at most \${maxLength}\`;
  if (Number(text) < minValue) return \`be at least \${minValue}\`;
  if (Number(text) > maxValue) return \`be at most \${maxValue}\`;
  return pattern === undefined || new RegExp(\`^(?:\${pattern})$\`, flags).test(text) ? undefined : \`match \${pattern}\`;
}

/** A text as AWS will get it, without the escapes that Terraform needs. */
function unescaped(text: string): string {
  return text.replace(/([$%])\\1\\{/g, "$1{").replaceAll("${nothing}", "");
}

export function checkRule(name: string, holds: boolean, explanation = ""): void {
  if (!holds) throw new Error(\`The parameters break the rule \${name}. \${explanation}\`.trim());
}

export function allAmong(texts: readonly string[], allowed: readonly string[]): boolean {
  return texts.every((text) => allowed.includes(text));
}
`,

    [languageModules.madeInLoop]: `/** One of the resources that a loop has made, by its logical id. */
export function madeInLoop<Resource>(made: ReadonlyMap<string, Resource>, logicalId: string): Resource {
  const resource = made.get(logicalId);
  if (resource === undefined) throw new Error(\`The stack refers to \${logicalId}, which no loop has made.\`);
  return resource;
}

export function alphanumeric(text: string): string {
  return text.replace(/[^A-Za-z\\d]/g, "");
}
`,

    [languageModules.NestedStackBase]: `import { TerraformDataSource, TerraformElement, TerraformResource, TerraformStack } from "${core}";
import { Construct, type Node } from "constructs";

/** A stack in which a nested stack's resources have plain addresses, such as aws_vpc.network-main, with no hash. */
export class ParentStackBase extends TerraformStack {
  protected override allocateLogicalId(element: TerraformElement | Node): string {
    const { scopes } = element instanceof TerraformElement ? element.node : element;
    const within = scopes.slice(scopes.indexOf(this) + 1);
    return within.length > 1 ? within.map(({ node }) => node.id).join("-") : super.allocateLogicalId(element);
  }
}

/** What was a nested stack. Its resources are in the same state as its parent's. */
export class NestedStackBase extends Construct {
  /** What AWS::StackName gives: the parent's name, followed by this one's id. */
  get stackName(): string {
    return this.node.path.replace(/[/_]/g, "-");
  }

  get resources(): TerraformResource[] {
    return this.node.findAll().filter((child) => child instanceof TerraformResource);
  }

  /** Makes everything in this stack wait for these resources. */
  after(resources: readonly TerraformResource[]): this {
    const addresses = resources.map((one) => \`\${one.terraformResourceType}.\${one.friendlyUniqueId}\`);
    for (const child of this.node.findAll()) {
      const canWait = child instanceof TerraformResource || child instanceof TerraformDataSource;
      if (canWait) child.dependsOn = [...(child.dependsOn ?? []), ...addresses];
    }
    return this;
  }
}

/** An output that has a condition, at a point where that condition has to hold. */
export function createdOutput(value: string | undefined, name: string): string {
  if (value === undefined) throw new Error(\`The stack refers to \${name}, whose condition is false.\`);
  return value;
}
`,

    [languageModules.localPackage]: `import { cpSync, existsSync, mkdtempSync, realpathSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join, resolve } from "node:path";
import { AssetType, TerraformAsset } from "${core}";
import type { Construct } from "constructs";

const project = realpathSync(join(__dirname, ".."));

/** Packages code, whose path is given from this project. The result holds a hash, so a change to the code is deployed. */
export function localPackage(scope: Construct, id: string, path: string): string {
  const source = resolve(project, path);
  if (!existsSync(source)) {
    const remedy = path.includes(".aws-sam") ? 'Run "sam build" beside the template' : "Build it";
    throw new Error(\`There is no code at \${source}. \${remedy}, or change this path in the stack.\`);
  }
  if (statSync(source).isFile() && /\\.(zip|jar)$/i.test(source))
    return new TerraformAsset(scope, id, { path: source, type: AssetType.FILE }).path;
  return new TerraformAsset(scope, id, { path: copyOf(realpathSync(source)), type: AssetType.ARCHIVE }).path;
}

const copies = mkdtempSync(join(tmpdir(), "packages-"));
process.once("exit", () => rmSync(copies, { recursive: true, force: true }));

/** The code's folder may hold this project, whose state and secrets must not be deployed with it. */
function copyOf(source: string): string {
  const copy = mkdtempSync(join(copies, "code-"));
  const isCode = (path: string) => path !== project && ![".aws-sam", ".git"].includes(basename(path));
  const target = statSync(source).isFile() ? join(copy, basename(source)) : copy;
  cpSync(source, target, { recursive: true, dereference: true, filter: isCode });
  return copy;
}
`,
  };
}
