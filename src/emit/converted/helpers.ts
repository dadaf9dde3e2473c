import { helperModules } from "../../model/converted";
import { secretsFile } from "../../model/project";
import type { Framework } from "../packages";
import { nothing, tokenLookalikes } from "../template-text";

/** The helpers that a converted project may import, by their module's path. Each is written only if it is used. */
export function helperFiles({ core }: Framework): Readonly<Record<string, string>> {
  return {
    [helperModules.cidr]: `import { Fn, Op, Token } from "${core}";

/** The first \`count\` blocks within a range, each with \`hostBits\` bits for its hosts. */
export function cidr(range: string, count: number, hostBits: number): string[] {
  const prefixLength = (hostBits > 32 ? 128 : 32) - hostBits;
  const newBits = Token.asNumber(Op.sub(prefixLength, Fn.tonumber(Fn.element(Fn.split("/", range), 1))));
  return Array.from({ length: count }, (_, n) => Fn.cidrsubnet(range, newBits, n));
}
`,

    [helperModules.created]: `/** What a condition declares, at a point where that condition has to hold. */
export function created<Declared>(declared: Declared | undefined): Declared {
  if (declared === undefined) throw new Error("The stack refers to something whose condition is false.");
  return declared;
}
`,

    [helperModules.findInMap]: `type Entry = string | number | boolean | string[];
type Mapping = Record<string, Record<string, Entry | undefined> | undefined>;

function find(mapping: Mapping, top: string, second: string, fallback?: Entry): Entry {
  const entry = mapping[top]?.[second] ?? fallback;
  if (entry === undefined) throw new Error(\`The mapping has no entry for "\${top}" and "\${second}".\`);
  return entry;
}

export function findInMap(mapping: Mapping, top: string, second: string, fallback?: string): string {
  return String(find(mapping, top, second, fallback));
}

export function findListInMap(mapping: Mapping, top: string, second: string, fallback?: Entry): string[] {
  return [find(mapping, top, second, fallback)].flat().map(String);
}
`,

    [helperModules.inlinePackage]: `import { join } from "node:path";
import { AssetType, TerraformAsset } from "${core}";
import type { Construct } from "constructs";

/** Zips a folder of this project. The path holds a hash, so a change to the code is deployed. */
export function inlinePackage(scope: Construct, folder: string): string {
  const config = { path: join(__dirname, "..", folder), type: AssetType.ARCHIVE };
  return new TerraformAsset(scope, folder.replace("/", "-"), config).path;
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

const file = join(__dirname, "..", "${secretsFile}");
const secrets: Record<string, string | undefined> = existsSync(file)
  ? JSON.parse(new TextDecoder().decode(readFileSync(file)))
  : {};

/** A value that the code does not hold, escaped so that Terraform does not read it as a template. */
export function supplied(name: string): string {
  const value = process.env[name] ?? secrets[name];
  if (value === undefined) throw new Error(\`Set \${name} in the environment, or in \${file}, which git does not track.\`);
  const nothing = "${nothing}";
  return value
    .replaceAll("%{", "%%{")
    .replace(/(?<=\\$)(?=\\{|$)/g, nothing)
    .replace(${String(tokenLookalikes)}, nothing);
}
`,
  };
}
