import type { KeptPlaces } from "../../model/creation-key";
import { imported, mapParts, call, variable } from "../../model/expression";
import { is, type Block, type Reference, type Value } from "../../model/value";
import { camelCase, pascalCase } from "../../model/words";
import { creationsIn, type Body, type Creation, type Loop, type Part, type Shared } from "../../shape/fold/body";
import type { Constant } from "../../shape/fold/constants";
import { kindOf } from "../../shape/fold/parameter-names";
import { refer, referencesIn, stackAccount, stackRegion } from "../../shape/fold/references";
import { sectionsOf, type Section } from "../../shape/fold/sections";
import { ownVariables } from "../../shape/fold/words";
import { constantsModule } from "./aws-stack";
import { Names, ownTypes } from "./names";

/** What all the bodies of some twin stacks, and of their constructs, are written with. */
export interface Surroundings {
  readonly constants: ReadonlyMap<string, Constant>;
  /** A creation's config, with references to constants. */
  readonly configs: ReadonlyMap<Creation, Block>;
  /** Whether constants.ts declares the constant, and not the one file that uses it. */
  readonly isExported: (constant: Constant) => boolean;
  readonly scopeOf: (shared: Shared) => Scope;
}

/** A section in a file of its own, which is one function. */
export interface Filed {
  readonly file: string;
  readonly parts: readonly Part[];
  readonly functionName: string;
  /** The variable and the type of what the function returns. */
  readonly variable: string;
  readonly typeName: string;
}

/** What the code of one function or constructor turned out to use. */
export class Uses {
  /** The props, the construct's name, the account and the region, by their names. */
  readonly names = new Set<string>();
  readonly constants = new Set<Constant>();
  /** The results of files, and the parts that the constructor makes itself. */
  readonly givers = new Set<Filed | Part>();
}

interface Access {
  readonly code: string;
  /** Where it is a row of a loop: the loop, and the code for all of its rows. */
  readonly row?: { readonly loop: Loop; readonly rows: string; readonly key: string };
}

/** A body's names, and how its functions reach each other's parts. It notes each use, so that nothing is unused. */
export class Scope {
  readonly sections: readonly (Filed | Section)[];
  readonly types: Names;
  readonly variables: Names;
  /** The parts that need a variable, and those of them that their function must return. */
  readonly used = new Set<Part>();
  readonly returned = new Set<Part>();
  /** What code outside the construct uses. */
  readonly exposed = new Uses();
  private readonly variableByPart = new Map<Part, string>();
  private readonly memberByPart = new Map<Part, string>();
  private readonly fileByPart = new Map<Part, Filed>();

  constructor(
    readonly body: Body,
    readonly around: Surroundings,
    maxInline: number,
    kept: KeptPlaces,
    ownTypeNames: readonly string[] = [],
  ) {
    const { parts } = body;
    const creations = creationsIn(parts);
    const constants = constantsIn(creations, around).map(({ name }) => name);
    const classes = parts.flatMap((part) => (part.kind === "instance" ? part.shared.className : []));
    const stock = creations.flatMap(({ className: { name } }) => [name, `${name}Config`]);
    this.types = new Names([...ownTypes, ...ownTypeNames, ...classes, ...stock]);
    this.variables = new Names([
      ...ownVariables,
      ...constants,
      ...[...body.parameters.values()].map(({ name }) => name),
    ]);
    // Resources choose first, since their names are the ones that the report and the addresses show.
    for (const part of [...parts].sort((a, b) => Number(b.kind === "creation") - Number(a.kind === "creation"))) {
      const kind = part.kind === "creation" ? kindOf(part) : part.kind === "instance" ? part.shared.className : "ByKey";
      this.variableByPart.set(part, this.variables.claim(part.variable, part.variable + kind));
    }
    this.sections = sectionsOf(body, maxInline, kept).map((section) => {
      if (!section.file) return section;
      const [name, capitalised] = [camelCase(section.file), pascalCase(section.file)];
      // The file's own function never takes its result, so there the name is free for one of its parts.
      const namesake = section.parts.find((part) => this.variableOf(part) === name);
      if (namesake?.kind === "loop") this.memberByPart.set(namesake, "byName");
      const filed = {
        file: section.file,
        parts: section.parts,
        functionName: this.variables.claim(`add${capitalised}`),
        variable: namesake ? name : this.variables.claim(name, `${name}Resources`),
        typeName: this.types.claim(capitalised, `${capitalised}Resources`),
      };
      for (const part of section.parts) this.fileByPart.set(part, filed);
      return filed;
    });
  }

  variableOf(part: Part): string {
    return this.variableByPart.get(part) ?? part.variable;
  }

  /** The name of the file that holds the part with this key, unless the constructor does. */
  fileOf(key: string): string | undefined {
    const part = this.body.partOf(key);
    return part && this.fileByPart.get(part)?.file;
  }

  /** What the part is called in the result of its file's function. */
  memberOf(part: Part): string {
    return this.memberByPart.get(part) ?? this.variableOf(part);
  }

  /**
   * The value as code in a file's function or, with no file, in the constructor. `locals` gives the code for the
   * targets that mean something only here, such as a loop's columns.
   */
  resolve(value: Value, from: Filed | undefined, uses: Uses, locals?: (target: string) => string | undefined): Value {
    const inner = (part: Value): Value => {
      if (Array.isArray(part)) return this.allRows(part, from, uses) ?? part.map(inner);
      if (!is(part, "reference")) return mapParts(part, inner);
      const constant = this.around.constants.get(part.target);
      const inputs = [...(constant?.inputs.keys() ?? [])].map((input) => inner(refer(input)));
      if (constant)
        return inputs.length > 0 ? call(this.constant(constant, uses), ...inputs) : this.constant(constant, uses);
      const code = locals?.(part.target) ?? this.named(part, uses) ?? this.access(part.target, from, uses).code;
      return variable(part.attribute ? `${code}.${part.attribute}` : code);
    };
    return inner(value);
  }

  private constant(constant: Constant, uses: Uses): Value {
    if (this.around.isExported(constant)) return imported(constantsModule, constant.name);
    uses.constants.add(constant);
    return variable(constant.name);
  }

  private named({ target }: Reference, uses: Uses): string | undefined {
    const isPlace = target === stackAccount.target || target === stackRegion.target;
    const name = isPlace ? target : this.body.parameters.get(target)?.name;
    if (name) uses.names.add(name);
    return name;
  }

  /** A list of the ids of all of a loop's rows says so, and then holds a row that the user adds. */
  private allRows(items: readonly Value[], from: Filed | undefined, uses: Uses): Value | undefined {
    const isId = (item: Value): item is Reference => is(item, "reference") && item.attribute === "id";
    if (items.length < 2 || !items.every(isId)) return undefined;
    const rows = items.map(({ target }) => this.access(target, from, uses).row);
    const [first] = rows;
    // JavaScript puts keys that are numbers first.
    const keys = Object.keys(Object.fromEntries(first?.loop.rowKeys.map((key) => [key, key]) ?? []));
    const isAll =
      keys.length === rows.length && rows.every((row, n) => row?.rows === first?.rows && row?.key === keys[n]);
    return first && isAll ? call(imported("/lib/tables", "idsOf"), variable(first.rows)) : undefined;
  }

  private access(target: string, from: Filed | undefined, uses: Uses): Access {
    const part = this.body.partOf(target);
    if (!part) throw new Error(`A reference to ${target} has no target`);
    const home = this.fileByPart.get(part);
    this.used.add(part);
    if (home !== from || uses === this.exposed) uses.givers.add(home ?? part);
    if (home && home !== from) this.returned.add(part);
    const code = home && home !== from ? `${home.variable}.${this.memberOf(part)}` : this.variableOf(part);

    const holder = this.body.holderOf(target);
    if (!holder) return { code };
    if (holder.part.kind === "loop") {
      const { inner: key, part: loop } = holder;
      return { code: /^[a-z]/.test(key) ? `${code}.${key}` : `${code}["${key}"]`, row: { loop, rows: code, key } };
    }
    const construct = this.around.scopeOf(holder.part.shared);
    const { code: within, row } = construct.access(holder.inner, undefined, construct.exposed);
    return { code: `${code}.${within}`, row: row && { ...row, rows: `${code}.${row.rows}` } };
  }
}

export function constantsIn(
  creations: readonly Creation[],
  around: Pick<Surroundings, "constants" | "configs">,
): Constant[] {
  const references = referencesIn(creations.map((creation) => around.configs.get(creation) ?? null));
  return [...new Set(references.flatMap(({ target }) => around.constants.get(target) ?? []))];
}
