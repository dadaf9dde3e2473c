import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

export interface Property {
  readonly prop: string;
  /** The declared type, on one line. */
  readonly type: string;
}

/** Keyed by the provider's snake_case name. */
export type Struct = ReadonlyMap<string, Property>;

export interface Binding {
  readonly type: string;
  readonly module: string;
  readonly className: string;
  readonly config: Struct;
  /** The nested structs, by interface name. */
  readonly structs: ReadonlyMap<string, Struct>;
  readonly getters: ReadonlyMap<string, string>;
}

/** The first two groups of each match. */
function pairs(text: string, pattern: RegExp): [string, string][] {
  return [...text.matchAll(pattern)].map(([, first = "", second = ""]) => [first, second]);
}

function required<T>(value: T | undefined, what: string): T {
  if (value === undefined) throw new Error(`The bindings hold no ${what}. Their generated code has a new shape.`);
  return value;
}

function readInterfaces(declarations: string): Map<string, Map<string, string>> {
  const interfaces = pairs(declarations, /^export interface (\w+)[^\n]*\n(.*?)^\}/gms).map(([name, body]) => {
    const flat = body.replace(/\/\*\*.*?\*\//gs, "").replace(/(\{\s+)?(\[key: string\]:)|;(?=\s+\})/g, "$1$2");
    const properties = pairs(flat, /readonly (\w+)\??: ([^;]+);/g);
    return [name, new Map(properties.map(([prop, type]) => [prop, type.replace(/\s+/g, " ")]))] as const;
  });
  return new Map(interfaces);
}

/** The largest modules keep their structs in a folder of their own. */
function readSource(folder: string, extension: string): string {
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((file) => file.endsWith(extension))
    .map((file) => readFileSync(join(folder, file), "utf8"))
    .join("\n");
}

function readBinding(lib: string, module: string): Binding | undefined {
  const code = readSource(join(lib, module), ".js");
  const className = /^class (\w+) extends cdkt[fn]\.TerraformResource \{/m.exec(code);
  if (!className?.[1]) return undefined;
  const classCode = code.slice(className.index, code.indexOf("//# sourceMappingURL", className.index));
  const declarations = readSource(join(lib, module), ".d.ts");
  const interfaces = readInterfaces(declarations);
  const structOf = (name: string, props: [string, string][]): Struct =>
    new Map(
      props.map(([key, prop]) => [key, { prop, type: required(interfaces.get(name)?.get(prop), `${name}.${prop}`) }]),
    );

  const mappers = new Map(pairs(code, /^function (\w+ToTerraform)\(struct\) \{\n(.*?)^\}/gms));
  const structs = pairs(
    declarations,
    /^export declare function (\w+ToTerraform)\(struct\?: (?:\w+OutputReference \| )?(\w+)/gm,
  ).map(
    ([mapper, name]) =>
      [name, structOf(name, pairs(required(mappers.get(mapper), mapper), /^ +(\w+): .*?struct\.(\w+)/gm))] as const,
  );

  const propOfField = new Map(pairs(classCode, /this\.(_\w+)(?:\.internalValue)? = config\.(\w+);/g));
  const synthesis = required(
    /synthesizeAttributes\(\) \{(.*?)\n {4}\}/s.exec(classCode)?.[1],
    `synthesis in ${module}`,
  );
  const configName = /constructor\(scope: Construct, id: string, config\??: (\w+)\)/.exec(declarations)?.[1];
  const config = pairs(synthesis, /^ +(\w+): .*?this\.(_\w+)/gm).map(([key, field]): [string, string] => [
    key,
    required(propOfField.get(field), `${module}.${field}`),
  ]);
  const getters = pairs(classCode, /get (\w+)\(\) \{\s+return this\.get(?:String|Number)Attribute\('(\w+)'\)/g);

  return {
    type: required(/tfResourceType = "(\w+)"/.exec(classCode)?.[1], `type name in ${module}`),
    module,
    className: className[1],
    config: structOf(required(configName, `config in ${module}`), config),
    structs: new Map(structs),
    getters: new Map(getters.map(([getter, key]) => [key, getter])),
  };
}

/** Reads every resource class's names out of the bindings' generated code, by Terraform type. */
export function readBindings(lib: string): Map<string, Binding> {
  const bindings = readdirSync(lib, { withFileTypes: true })
    .filter((entry) => entry.isDirectory() && !entry.name.startsWith("data-aws-"))
    .flatMap((entry) => readBinding(lib, entry.name) ?? []);
  return new Map(bindings.map((binding) => [binding.type, binding]));
}
