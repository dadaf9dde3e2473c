import type { Condition, Generator, Read, Row } from "../../generators/kit";
import { inputsOf, itemPaths, readsOf } from "../../generators/kit/listed/define";
import { filters, parsePlaceholder, placeholder } from "../../generators/kit/listed/template";
import { admitOnlyReads } from "../../src/aws/guard";
import { botoService, shapeOf, type BotoService, type BotoShape } from "../../tools/services/botocore";
import { replyPaths, tokensOf } from "../../tools/services/paging";
import type { Tree } from "../rig/tree";

/** Checks a row's operations, inputs and fields against botocore's shapes. */

interface Place {
  service: BotoService;
  shape: BotoShape;
}

/** What a template can name, as `Found` holds it at run time. */
interface Scope {
  item?: Place;
  outer?: Scope;
  input?: Place;
  detail?: Place;
  parents: readonly Generator[];
}

const text: BotoShape = { type: "string" };

function placeOf({ api, operation }: Read, side: "input" | "output"): Place {
  const service = botoService(api);
  if (!service.operations[operation]) throw new Error(`${api} has no operation ${operation}`);
  return { service, shape: shapeOf(service, service.operations[operation][side]) };
}

const element = ({ service, shape }: Place): Place =>
  shape.member ? element({ service, shape: shapeOf(service, shape.member) }) : { service, shape };

function stepInto({ service, shape }: Place, name: string): Place {
  const { key, value, members = {} } = shape;
  if (shape.document) return { service, shape };
  if (key && value && name === "*") return { service, shape: { type: "structure", members: { key, value } } };
  const member = value ?? members[name];
  if (!member) throw new Error(`no member ${name}; there are: ${Object.keys(members).join(" ") || "none"}`);
  return { service, shape: shapeOf(service, member) };
}

function scopesOf({ row, parents = [] }: Generator): Scope[] {
  const [, detail] = readsOf(row!);
  const around = { parents, input: placeOf(row!, "input"), detail: detail && placeOf(detail, "output") };
  return itemPaths(row!).map((path) => {
    let scope: Scope = { ...around, item: placeOf(row!, "output") };
    let outer = scope;
    for (const name of path) {
      const place = stepInto(scope.item!, name);
      scope = { ...around, outer, item: element(place) };
      if (place.shape.member || name === "*") outer = scope;
    }
    return scope;
  });
}

/** The shape of a field. Throws if there is none. */
function resolve(scope: Scope, [name = "", ...rest]: string[], row: Row): BotoShape {
  const walk = (from: Place | undefined, path: string[]) => {
    if (!from) throw new Error(`there is no ${["input", "detail"].includes(name) ? name : "item"} here`);
    return path.reduce((place, step) => element(stepInto(place, step)), from).shape;
  };
  if (["account", "region", "partition", "parent", "outer", "input", "detail"].includes(name)) {
    if (scope.item?.shape.members?.[name] && rest.length === 0 && !["account", "region"].includes(name))
      throw new Error(`write item.${name} for the item's own member`);
  }
  if (["account", "region", "partition"].includes(name)) return text;
  if (name === "input" || name === "detail") return walk(scope[name], rest);
  if (name === "outer" && scope.outer) return resolve(scope.outer, rest, row);
  if (name !== "parent") return walk(scope.item, name === "item" ? rest : name ? [name, ...rest] : []);
  if (scope.parents.length === 0) throw new Error("there is no parent");
  const shapes = scope.parents.map((parent) => {
    if (parent.row) return resolve(scopesOf(parent)[0]!, rest, parent.row.parentFields ? parent.row : row);
    if (row.parentFields?.includes(rest.join("."))) return text;
    throw new Error(`${parent.type} is not a row, so its child must name "${rest.join(".")}" in parentFields`);
  });
  return shapes[0]!;
}

class Checker {
  readonly problems: string[] = [];

  constructor(private readonly row: Row) {}

  attempt<Result>(what: string, check: () => Result): Result | undefined {
    try {
      return check();
    } catch (error) {
      this.problems.push(`${what}: ${(error as Error).message}`);
    }
  }

  /** A field that may be absent needs only one kind of parent to have it. */
  field(field: string, scope: Scope, mayBeAbsent = false) {
    const shapeIn = (one: Scope) => resolve(one, field.split("."), this.row);
    const hasIt = (parent: Generator) =>
      new Checker(this.row).attempt(field, () => shapeIn({ ...scope, parents: [parent] }));
    const parents = mayBeAbsent ? scope.parents.filter(hasIt) : [];
    return this.attempt(field, () => shapeIn(parents.length > 0 ? { ...scope, parents } : scope));
  }

  template(template: string | undefined, scope: Scope) {
    for (const [, inside] of template?.matchAll(placeholder) ?? []) {
      const { fields, steps } = parsePlaceholder(inside!);
      for (const field of fields) {
        const type = this.field(
          field,
          scope,
          steps.some(({ name }) => name === "or"),
        )?.type;
        if (type === "structure" || type === "map") this.problems.push(`{${field}} is a ${type}, not text`);
      }
      for (const { name } of steps) if (!filters[name]) this.problems.push(`{${inside}}: no filter ${name}`);
    }
  }

  condition(condition: Condition, scope: Scope): void {
    const { all, any, not, field, present, absent, equals, differs, prefix } = condition as Tree;
    if (all ?? any ?? not) return [all ?? any ?? not].flat().forEach((part) => this.condition(part, scope));
    const shape = this.field(field ?? present ?? absent, scope, true);
    if (field && (shape?.members || shape?.key) && !shape.document) this.problems.push(`${field} is not a scalar`);
    for (const value of [equals ?? differs ?? []].flat()) this.scalar(field, value, shape ?? text, scope);
    for (const value of [prefix ?? []].flat()) this.template(value, scope);
  }

  scalar(at: string, value: Tree, shape: BotoShape, scope: Scope) {
    if (typeof value === "string" && value.includes("{")) return this.template(value, scope);
    if (shape === text || shape.document) return;
    const type = /integer|long|float|double/.test(shape.type) ? "number" : shape.type;
    if (typeof value !== type) this.problems.push(`${at} is a ${type}, not ${JSON.stringify(value)}`);
    else if (shape.enum && !shape.enum.includes(value))
      this.problems.push(`${at} cannot be ${value}; it is one of: ${shape.enum.join(" ")}`);
    else if (type === "number" && (value < (shape.min ?? -Infinity) || value > (shape.max ?? Infinity)))
      this.problems.push(`${at} must be from ${shape.min} to ${shape.max}`);
  }

  input(at: string, value: Tree, place: Place, scope: Scope): void {
    const { shape } = place;
    if (Array.isArray(value) !== Boolean(shape.member))
      return void this.problems.push(`${at} ${shape.member ? "must be" : "is not"} a list`);
    if (Array.isArray(value)) return value.forEach((one) => this.input(at, one, element(place), scope));
    if (!shape.members && !shape.key) return this.scalar(at, value, shape, scope);
    for (const name of shape.required ?? []) if (!(name in Object(value))) this.problems.push(`${at} needs ${name}`);
    for (const [name, held] of Object.entries(value).filter(([key]) => key !== "$regions"))
      this.attempt(at, () => this.input(`${at}.${name}`, held, stepInto(place, name), scope));
  }

  read(read: Read, input: object, scope: Scope) {
    const { api, operation, noneOn = [] } = read;
    this.attempt("guard", () => admitOnlyReads(operation, input));
    this.input(operation, input, placeOf(read, "input"), scope);
    if (noneOn.some((error) => typeof error === "string" && /AccessDenied|Unauthorized|Forbidden/.test(error)))
      this.problems.push("noneOn would hide a denial: give { name, message }");
    const service = botoService(api);
    const sign = replyPaths(service, operation).find((path) =>
      /(^|\.)(next(page)?(token|marker)|hasmore|istruncated)/i.test(path),
    );
    const takesToken = Object.keys(placeOf(read, "input").shape.members ?? {}).some((name) =>
      /token|marker|start/i.test(name),
    );
    if (sign && takesToken && !tokensOf(service, operation))
      this.problems.push(`${operation} has ${sign}, but tools/services/paging.ts does not know how it pages`);
  }
}

export function shapeProblems(generator: Generator): string[] {
  const row = generator.row!;
  const check = new Checker(row);
  check.attempt(`${row.operation} ${String(row.items ?? "")}`, () => {
    for (const input of inputsOf(row)) check.read(row, input, { parents: generator.parents ?? [] });
    for (const scope of scopesOf(generator)) {
      // These two are used before the second call is made.
      const early = { ...scope, detail: undefined };
      if (row.detail) check.read(readsOf(row)[1]!, row.detail.input, early);
      for (const condition of Object.values(row.where ?? {})) check.condition(condition, early);
      for (const template of [
        row.id,
        row.name,
        row.suffix,
        row.vpcId,
        ...[row.exposes, row.traits].flatMap((all) => Object.values(all ?? {})),
      ])
        check.template(template, scope);
      if (row.tags) check.field(row.tags, scope);
      for (const condition of [row.exists ?? [], (row.rules ?? []).map(({ when }) => when)].flat())
        check.condition(condition, scope);
    }
  });
  return [...new Set(check.problems)];
}
