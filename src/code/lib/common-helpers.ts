import { secretsFile } from "../../model/project";
import type { Framework } from "../packages";
import { nothing, tokenLookalikes } from "../template-text";

export const readSecrets = `const file = join(__dirname, "..", "${secretsFile}");
const secrets: Record<string, string | undefined> = existsSync(file)
  ? JSON.parse(new TextDecoder().decode(readFileSync(file)))
  : {};`;

/** The helpers for enums, files and secrets, by their module's path. */
export function commonFiles({ core }: Framework): Readonly<Record<string, string>> {
  return {
    "/lib/enums": `import { Token, type IResolvable } from "${core}";

declare const unresolved: unique symbol;

/** A value that only Terraform can check, such as another resource's attribute. */
export type Deferred = string & { readonly [unresolved]: true };

/** Lets a token stand where an enum is expected. */
export function deferred(token: string): Deferred {
  if (!isDeferred(token)) throw new Error(\`"\${token}" is plain text: write it without deferred().\`);
  return token;
}

function isDeferred(text: string): text is Deferred {
  return Token.isUnresolved(text);
}

/** A binding's config, in which each argument that \`Enums\` names takes only the values given there. */
export type Narrowed<Config, Enums> = {
  [Key in keyof Config]: Key extends keyof Enums ? Narrow<Config[Key], Enums[Key]> : Config[Key];
};

type Narrow<Value, Enums> = Value extends string
  ? Enums | Deferred
  : Value extends (infer Item)[]
    ? Narrow<Item, Enums>[]
    : Value extends IResolvable | undefined
      ? Value
      : Narrowed<Value, Enums>;
`,

    "/lib/files": `import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Fn } from "${core}";

const root = join(__dirname, "..");

/** A file of this project in base64, whatever line endings the checkout gave it. */
export function fileBase64(path: string): string {
  const text = new TextDecoder().decode(readFileSync(join(root, path)));
  return Buffer.from(text.replaceAll("\\r\\n", "\\n")).toString("base64");
}

/** A file's text. It travels as base64 so that Terraform does not read it as a template. */
export function fileText(path: string): string {
  return Fn.base64decode(fileBase64(path));
}

/** Where Terraform finds a code package. Only creating the resource anew reads it. */
export function codePath(path: string): string {
  return join(root, path);
}
`,

    "/lib/references": `import { Fn } from "${core}";

/** The text of a file that is given in base64, with each placeholder such as {{ref:queueUrl}} filled in. */
export function withReferences(file: string, values: Record<string, string>): string {
  const pieces = Buffer.from(file, "base64")
    .toString()
    .split(/\\{\\{ref:(\\w+)\\}\\}/);
  const filled = pieces.map((piece, n) => {
    // The text travels as base64 so that Terraform does not read it as a template.
    if (n % 2 === 0) return Fn.base64decode(Buffer.from(piece).toString("base64"));
    if (!(piece in values)) throw new Error(\`The code gives no value for {{ref:\${piece}}}.\`);
    return values[piece];
  });
  return filled.join("");
}
`,

    "/lib/secrets": `import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Fn } from "${core}";

${readSecrets}

/** A secret's bare value. It stops rather than let a plan blank the value in AWS. */
export function secretText(name: string): string {
  const value = secrets[name];
  if (typeof value === "string") return value;
  throw new Error(
    \`The secret "\${name}" is not in \${file}, which git does not track. \` +
      'Run "cdktf-reimport secrets . --restore" to read it from AWS, or get that file from a teammate.',
  );
}

/** A secret's value. It travels as base64 so that Terraform does not read it as a template. */
export function secret(name: string): string {
  return Fn.base64decode(inBase64(secretText(name)));
}

export function secretNumber(name: string): number {
  const value = Number.parseFloat(secretText(name));
  if (Number.isNaN(value)) throw new Error(\`The secret "\${name}" must be a number.\`);
  return value;
}

export function inBase64(text: string): string {
  return Buffer.from(text).toString("base64");
}

/** A file of this project in base64, with each blank such as {{secret:NAME}} filled in. */
export function filledFileBase64(path: string): string {
  const text = new TextDecoder().decode(readFileSync(join(__dirname, "..", path))).replaceAll("\\r\\n", "\\n");
  return inBase64(text.replace(/\\{\\{secret:([^{}\\n]+)\\}\\}/g, (_, name: string) => secretText(name)));
}

/** The same as text. */
export function filledFileText(path: string): string {
  return Fn.base64decode(filledFileBase64(path));
}

/** A secret's value inside JSON.stringify, which would break a function call's quotes. */
export function secretInJson(name: string): string {
  return textInJson(secretText(name));
}

/** A text with secrets in it, as it must stand inside JSON.stringify for Terraform to leave it as it is. */
export function textInJson(text: string): string {
  const nothing = "${nothing}";
  // CDKTF would take text that looks like one of its tokens for one, unless it is parted.
  const tokenLookalikes =
    ${String(tokenLookalikes)};
  return text
    .replaceAll("%{", "%%{")
    .replace(/(?<=\\$)(?=\\{)/g, nothing)
    .replace(tokenLookalikes, nothing);
}
`,
  };
}
