import { stackNameVariable, valuesOf, type ConvertedStack, type Prop } from "../../model/converted";
import { coreModule, imported, providerModule, variablesIn } from "../../model/formula";
import { block } from "../../model/value";
import { camelCase, kebabCase } from "../../model/words";
import { Imports } from "../imports";
import type { Framework } from "../packages";
import { comment, print, quoted } from "../syntax";
import { templateText } from "../template-text";
import { FormulaPrinter } from "./printer";
import { statementsText } from "./statements";

export interface Source {
  readonly text: string;
  /** The project's shared files that it imports. */
  readonly shared: readonly string[];
}

export function stackModule({ name }: ConvertedStack): string {
  return `stacks/${kebabCase(name)}`;
}

function stackClass({ name }: ConvertedStack): string {
  const words = camelCase(name)
    .replace(/Stack$|^stack$/, "")
    .replace(/^./, (letter) => letter.toUpperCase());
  return `${words === "Terraform" ? "Converted" : words}Stack`;
}

function usedBy({ statements, provider }: ConvertedStack): Set<string> {
  return new Set(variablesIn([provider, ...statements.flatMap(valuesOf)]));
}

/** The props that main.ts must be given, since the code uses them and has no value for them. */
export function awaitedProps(stack: ConvertedStack): Prop[] {
  const used = usedBy(stack);
  return stack.props.filter(({ variable, awaits }) => awaits && used.has(variable));
}

/** The stack's class, with its props and mappings. */
export function stackSource(stack: ConvertedStack, framework: Framework): Source {
  const imports = new Imports("..");
  const printer = new FormulaPrinter(imports, framework);
  const used = usedBy(stack);
  const className = stackClass(stack);

  const members = stack.props.map((prop) => {
    const isOptional = prop.fallback !== undefined || !used.has(prop.variable);
    return `${docComment(prop.description)}readonly ${prop.variable}${isOptional ? "?" : ""}: ${typeText(prop)};`;
  });
  const taken = stack.props
    .filter(({ variable }) => used.has(variable))
    .map(({ variable, fallback }) => (fallback === undefined ? variable : `${variable} = ${printer.text(fallback)}`));
  const mappings = stack.statements.flatMap((one) =>
    one.kind === "mapping" ? `const ${one.variable} = ${printer.text(one.value)};` : [],
  );
  const hasProvided = Object.keys(stack.provider.fields).length > 0;
  const provider = printer.import(imported(`${providerModule}provider`, "AwsProvider"));
  const pin = framework.pinnedProvider;

  const parameters = [
    `scope: ${imports.add("constructs", "Construct", true)}`,
    `${stackNameVariable}: string`,
    ...(members.length > 0 ? [`${taken.length > 0 ? "props" : "_props"}: ${className}Props`] : []),
  ];
  const body = [
    `super(scope, ${stackNameVariable});`,
    ...(taken.length > 0 ? [`const { ${taken.join(", ")} } = props;`] : []),
    `new ${provider}(this, "aws"${hasProvided ? `, ${printer.text(stack.provider).replace(/\b(\w+): \1\b(?=[,\s])/, "$1")}` : ""});`,
    ...(pin ? [`this.addOverride("terraform.required_providers.aws.version", ${quoted(pin)});`] : []),
    statementsText(
      stack.statements.filter(({ kind }) => kind !== "mapping"),
      printer,
    ),
  ];
  const base = printer.import(imported(coreModule, "TerraformStack"));
  const sections = [
    imports.toString(),
    ...(members.length > 0 ? [`export interface ${className}Props {\n${members.join("\n")}\n}`] : []),
    ...mappings,
    `${docComment(stack.description)}export class ${className} extends ${base} {\nconstructor(${parameters.join(", ")}) {\n${body.join("\n\n")}\n}\n}`,
  ];
  return { text: sections.join("\n\n"), shared: imports.paths };
}

/** main.ts, which holds the parameters' values. */
export function mainSource(stack: ConvertedStack, framework: Framework): Source {
  const imports = new Imports(".");
  const printer = new FormulaPrinter(imports, framework);
  const used = usedBy(stack);
  const given = stack.props.flatMap(({ variable, given, awaits }) =>
    given === undefined || (awaits && !used.has(variable)) ? [] : [[variable, given]],
  );
  const props = stack.props.length > 0 ? `, ${printer.text(block(Object.fromEntries(given)))}` : "";
  const app = printer.import(imported(coreModule, "App"));
  const className = imports.add(`./${stackModule(stack)}`, stackClass(stack));
  const text = `${imports}\n\nconst app = new ${app}();\nnew ${className}(app, ${quoted(stack.name)}${props});\napp.synth();\n`;
  return { text, shared: imports.paths };
}

function typeText({ type, members }: Prop): string {
  const union = members?.map((member) => (type === "number" ? member : quoted(templateText(member)))).join(" | ");
  return type === "list" ? `(${union ?? "string"})[]` : (union ?? type);
}

function docComment(text: string | undefined): string {
  const lines = (text?.trim() ?? "").match(/\S.{0,105}(?=\s|$)|\S+/g) ?? [];
  const safe = lines.map((line) =>
    print(comment(line))
      .slice("// ".length)
      .trimEnd()
      .replaceAll("*/", "*\\/")
      .replace(/(^|\s)@/g, "$1\\@"),
  );
  if (safe.length <= 1) return safe.map((line) => `/** ${line} */\n`).join("");
  return `/**\n${safe.map((line) => ` * ${line}\n`).join("")} */\n`;
}
