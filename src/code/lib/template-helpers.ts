import { lookups } from "../../../generators/cloudformation/lookups";
import type { Framework } from "../packages";
import { nothing, tokenLookalikes } from "../template-text";
import { readSecrets } from "./common-helpers";
import { languageFiles, languageModules } from "./language-helpers";

/** Stands in inline code for a value that is filled in at synthesis. */
export function hiddenMarker(name: string): string {
  return `{{hidden:${name}}}`;
}

/** Stands in inline code for a value that the template computes. */
export function valueMarker(name: string): string {
  return `{{value:${name}}}`;
}

/** The helpers of a converted project, by the module that holds each. */
export const helperModules = {
  ...languageModules,
  arnOfKey: "/lib/keys",
  cidr: "/lib/cidr",
  created: "/lib/conditions",
  engineFamily: "/lib/secret-values",
  findInMap: "/lib/mappings",
  findListInMap: "/lib/mappings",
  inlinePackage: "/lib/packages",
  isInMap: "/lib/mappings",
  itemAt: "/lib/lists",
  lowerCase: "/lib/stored-forms",
  madeUpName: "/lib/names",
  networkAddress: "/lib/stored-forms",
  proofOf: "/lib/certificates",
  secondsIn: "/lib/durations",
  stackId: "/lib/stack-id",
  withEntries: "/lib/secret-values",
  selectItem: "/lib/lists",
  oneOf: "/lib/one-of",
  supplied: "/lib/supplied",
  suppliedText: "/lib/supplied",
  toBoolean: "/lib/scalars",
  toNumber: "/lib/scalars",
  deferred: "/lib/enums",
} as const;

/** The helpers that stand for CloudFormation's functions, by their module's path. */
export function templateFiles({ core, provider }: Framework): Readonly<Record<string, string>> {
  return {
    ...languageFiles(core),

    [helperModules.arnOfKey]: `import { ${lookups.key.className} } from "${provider}/lib/${lookups.key.module}";
import type { Construct } from "constructs";

/** AWS takes a key's id or alias and stores its ARN, which is the only form that the provider can compare. */
export function arnOfKey(scope: Construct, id: string, key: string): string {
  return key === "" || /^arn:[^/]*:key\\//.test(key) ? key : new ${lookups.key.className}(scope, id, { keyId: key }).arn;
}
`,

    [helperModules.proofOf]: `import { Fn, Token } from "${core}";

/** A field of the DNS record that proves one of a certificate's domains. */
export function proofOf(proofs: string, domain: string, field: string): string {
  const each = (name: string): string[] => Token.asList(Fn.lookupNested(proofs, ["*", name]));
  return Token.asString(Fn.lookup(Fn.zipmap(each("domain_name"), each(field)), domain));
}
`,

    [helperModules.secondsIn]: `/** An ISO 8601 duration, such as PT5M, in seconds. */
export function secondsIn(duration: string): number {
  const match = /^PT(?=.)(?:(\\d+)H)?(?:(\\d+)M)?(?:(\\d+)S)?$/.exec(duration);
  if (!match) throw new Error(\`"\${duration}" is not a duration such as PT5M.\`);
  return match.slice(1).reduce((sum, part) => sum * 60 + Number(part ?? 0), 0);
}
`,

    [helperModules.stackId]: `import { Fn } from "${core}";

/** Stands for AWS::StackId. It ends in a UUID that is the same for one account, region and name. */
export function stackId(partition: string, region: string, account: string, name: string): string {
  const stack = \`arn:\${partition}:cloudformation:\${region}:\${account}:stack/\${name}\`;
  return \`\${stack}/\${Fn.uuidv5("url", stack)}\`;
}
`,

    [helperModules.withEntries]: `import { Fn } from "${core}";

/** A JSON object with further entries. */
export function withEntries(json: string, entries: Record<string, string | number>): string {
  return Fn.jsonencode(Fn.merge([Fn.jsondecode(json), entries]));
}

/** An engine as the rotation functions name it: aurora-postgresql is postgres, and oracle-ee is oracle. */
export function engineFamily(engine: string): string {
  return Fn.replace(Fn.replace(engine, "/^aurora-|-.*/", ""), "postgresql", "postgres");
}
`,

    [helperModules.selectItem]: `import { Fn, Token } from "${core}";

/** An item of a list. \`place\` says where the template selects it. */
export function selectItem(list: readonly string[], index: number, place: string): string {
  const item = list[index];
  if (item === undefined) throw new Error(\`Fn::Select at \${place} wants item \${index} of a list of \${list.length}.\`);
  return item;
}

/** An item of a list that only Terraform knows. Past the end the plan fails, where Fn.element would start again. */
export function itemAt(list: string[], index: number): string {
  return Token.asString(Fn.lookupNested(Fn.tolist(list), [index]));
}
`,

    [helperModules.lowerCase]: `import { Fn, Token } from "${core}";

/** AWS stores this value in lower case, and the provider refuses capitals or plans to put them back. */
export function lowerCase(text: string): string {
  return Token.isUnresolved(text) ? Fn.lower(text) : text.toLowerCase();
}

/** AWS clears the host bits of a CIDR block, and the provider refuses a block that has them. */
export function networkAddress(block: string): string {
  return block === "" ? block : Fn.cidrsubnet(block, 0, 0);
}
`,

    [helperModules.madeUpName]: `import { createHash } from "node:crypto";

interface Limits {
  readonly maxLength: number;
  readonly lowerCase?: boolean;
  readonly separator?: string;
  /** Prefixes that AWS keeps for itself. */
  readonly reserved?: readonly string[];
}

/** A name for what the template leaves unnamed. One that has to be changed to fit ends in a hash, so it stays unique. */
export function madeUpName(stackName: string, part: string, limits: Limits): string {
  const { maxLength, lowerCase, separator, reserved = [] } = limits;
  if (separator) return madeUpName(stackName, part, { ...limits, separator: undefined }).replaceAll("-", separator);
  const name = \`\${lowerCase ? stackName.toLowerCase() : stackName}-\${part}\`;
  const isReserved = reserved.some((prefix) => name.toLowerCase().startsWith(prefix));
  if (name.length <= maxLength && !isReserved && !name.includes("--")) return name;
  const hash = createHash("sha256").update(\`\${stackName}/\${part}\`).digest("hex").slice(0, 8);
  const start = \`\${isReserved ? "x-" : ""}\${name}\`.slice(0, maxLength - hash.length - 1);
  return \`\${start}-\${hash}\`.replace(/-+/g, "-");
}
`,

    [helperModules.cidr]: `import { Fn, Op, Token } from "${core}";

/** The first \`count\` blocks within a range, each with \`hostBits\` bits for its hosts. */
export function cidr(range: string, count: number, hostBits: number): string[] {
  const prefixLength = (hostBits > 32 ? 128 : 32) - hostBits;
  const newBits = Token.asNumber(Op.sub(prefixLength, Fn.tonumber(Fn.element(Fn.split("/", range), 1))));
  return Array.from({ length: count }, (_, n) => Fn.cidrsubnet(range, newBits, n));
}
`,

    [helperModules.created]: `/** What a condition declares, at a point where that condition has to hold. */
export function created<Declared>(declared: Declared | undefined, name: string, condition: string): Declared {
  if (declared === undefined) throw new Error(\`The stack refers to \${name}, whose condition \${condition} is false.\`);
  return declared;
}
`,

    [helperModules.findInMap]: `type Entry = string | number | boolean | string[];
type Mapping = Record<string, Record<string, Entry | undefined> | undefined>;

/** What to give for a missing entry, or else where the template looks it up. */
interface IfMissing {
  readonly fallback?: Entry;
  readonly place?: string;
}

function find(mapping: Mapping, top: string, second: string, { fallback, place }: IfMissing): Entry {
  const entry = mapping[top]?.[second] ?? fallback;
  if (entry === undefined) throw new Error(\`Fn::FindInMap at \${place} finds no entry for "\${top}" and "\${second}".\`);
  return entry;
}

export function isInMap(mapping: Mapping, top: string, second: string): boolean {
  return mapping[top]?.[second] !== undefined;
}

export function findInMap(mapping: Mapping, top: string, second: string, ifMissing: IfMissing): string {
  return String(find(mapping, top, second, ifMissing));
}

export function findListInMap(mapping: Mapping, top: string, second: string, ifMissing: IfMissing): string[] {
  return [find(mapping, top, second, ifMissing)].flat().map(String);
}
`,

    [helperModules.inlinePackage]: `import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { App, AssetType, TerraformAsset } from "${core}";
import type { Construct } from "constructs";

/** Zips a folder of this project. The path holds a hash, so a change to the code is deployed. */
export function inlinePackage(scope: Construct, folder: string, values?: Record<string, string>): string {
  const source = join(__dirname, "..", folder);
  const path = values ? filledIn(source, resolve(App.of(scope).outdir, scope.node.path, folder), values) : source;
  return new TerraformAsset(scope, folder.replace("/", "-"), { path, type: AssetType.ARCHIVE }).path;
}

/** Copies the code to where git does not track it, and puts the values in place of their markers in the copy. */
function filledIn(source: string, copy: string, values: Record<string, string>): string {
  rmSync(copy, { recursive: true, force: true });
  cpSync(source, copy, { recursive: true });
  for (const file of readdirSync(copy).filter((name) => name.startsWith("index."))) {
    const code = readFileSync(join(copy, file), "utf8");
    const fill = (marker: string, name: string): string => values[name] ?? marker;
    writeFileSync(join(copy, file), code.replace(/\\{\\{(?:hidden|value):(\\w+)\\}\\}/g, fill));
  }
  return copy;
}
`,

    [helperModules.toNumber]: `/** Stops at text that is no number, which would otherwise leave the argument out or make it zero. */
export function toNumber(text: string): number {
  if (text.trim() === "" || !Number.isFinite(Number(text)))
    throw new Error("A value that must be a number is not one.");
  return Number(text);
}

export function toBoolean(text: string): boolean {
  if (!/^(true|yes|on|false|no|off)$/i.test(text)) throw new Error("A value that must be true or false is neither.");
  return /^(true|yes|on)$/i.test(text);
}
`,

    [helperModules.oneOf]: `/** Checks, when the stack is synthesized, a value that the compiler cannot. */
export function oneOf<const Member extends string | number>(value: string, members: readonly Member[]): Member {
  const member = members.find((one) => String(one).toLowerCase() === value.toLowerCase());
  if (member === undefined) throw new Error(\`"\${value}" is not one of \${members.join(", ")}.\`);
  return member;
}
`,

    [helperModules.supplied]: `import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";

${readSecrets}

/** A value that the code does not hold. */
export function suppliedText(name: string): string {
  const value = process.env[name] ?? secrets[name];
  if (value === undefined) throw new Error(\`Set \${name} in the environment, or in \${file}, which git does not track.\`);
  return value;
}

/** The same, escaped so that Terraform does not read it as a template. */
export function supplied(name: string): string {
  const nothing = "${nothing}";
  return suppliedText(name)
    .replaceAll("%{", "%%{")
    .replace(/(?<=\\$)(?=\\{|$)/g, nothing)
    .replace(
      ${String(tokenLookalikes)},
      nothing,
    );
}
`,
  };
}
