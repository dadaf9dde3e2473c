/** Values that CloudFormation computes from a property, and that the provider takes ready-made. */
import { generatedSecret, targetFacts } from "../../../generators/cloudformation/secret-values";
import type { Derivation } from "../../catalog/cloudformation";
import { mapOutcomes } from "../../model/choice";
import { isDeferred } from "../../model/expression";
import { is, map, type Value } from "../../model/value";
import { asBoolean, asNumber, asString, concatenate, fn, helperCall, isList, ownText } from "./coerce";
import { intrinsics, jsonOf } from "./functions";
import type { Paths } from "./paths";
import { getter, type Site, type StackBuilder } from "./stack-builder";
import { entry, textOf, valueOf, type Leaf, type Solid } from "./term";

export interface Context {
  readonly paths: Paths;
  readonly site: Site;
  readonly stack: StackBuilder;
}

/** Gives `undefined` if the property does not have the shape that it needs. */
type Derive = (term: Solid, context: Context) => Value | undefined;

export const derive: Readonly<Record<Derivation, Derive>> = {
  /** An ISO 8601 duration, such as PT5M, in seconds. */
  seconds: (term) => (term.kind === "leaf" ? secondsIn(term.value) : undefined),

  /** The same as Terraform writes a duration. */
  duration(term) {
    const seconds = term.kind === "leaf" ? secondsIn(term.value) : undefined;
    if (typeof seconds === "number") return seconds % 60 === 0 ? `${seconds / 60}m` : `${seconds}s`;
    return seconds && concatenate([seconds, "s"]);
  },

  /** A list as one text, with commas. */
  joined(term, { site, stack }) {
    const isText = term.kind === "leaf" && !isList(term.value);
    return isText ? term.value : intrinsics["Fn::Join"]?.apply([",", valueOf(term)], { at: term.at, site, stack });
  },

  /** The id at the end of an ARN. */
  lastPart(term, { site, stack }) {
    if (term.kind !== "leaf") return undefined;
    const arn = asString(term.value);
    if (typeof arn === "string") return arn.split("/").at(-1);
    return fn("string", "basename", stack.functionArgument(arn, site, "arn"));
  },

  /** The path and the method that a stage's setting applies to, without the leading slash. */
  methodPath(term, { paths }) {
    for (const name of ["ResourcePath", "HttpMethod"]) paths.use(entry(term, name));
    const path = textOf(entry(term, "ResourcePath"));
    const method = asString(valueOf(entry(term, "HttpMethod")));
    return path === undefined ? undefined : concatenate([path.slice(1) || "~1", "/", method]);
  },

  /** A security group's id, for a property that gives either its id or its name. */
  groupId(term, { site, stack }) {
    if (term.kind !== "leaf") return undefined;
    if (!givesName(term)) return term.value;
    const lookUp = (): Value =>
      stack.lookUp("group", `${site.owner} peer`, { name: asString(term.value) }, site.guards);
    return term.attribute?.("GroupId") ?? getter(lookUp(), "id");
  },

  /** The same for a hosted zone. */
  zoneId(term, { site, stack }) {
    if (term.kind !== "leaf") return undefined;
    if (!givesName(term)) return term.value;
    return getter(stack.lookUp("zone", `${site.owner} zone`, { name: asString(term.value) }, site.guards), "zoneId");
  },

  /** A function without its alias or version, and that alias or version. The provider reads them back apart. */
  unqualified: (term) => (term.kind === "leaf" ? functionAndQualifier(term)[0] : undefined),
  qualifier: (term) => (term.kind === "leaf" ? functionAndQualifier(term)[1] : undefined),

  /** The name and the value of the DNS record that proves a domain to a certificate. */
  proofName: proofField("resource_record_name"),
  proofValue: proofField("resource_record_value"),

  /** One statement as a whole policy. */
  policy(term, { paths }) {
    const [statement, id] = [valueOf(term), paths.follow(undefined, "/StatementId")];
    if (!is(statement, "map")) return undefined;
    paths.use(id);
    const named = map([["Sid", valueOf(id)], ...statement.entries.filter(([key]) => key !== "Sid")]);
    return jsonOf(
      map([
        ["Version", "2012-10-17"],
        ["Statement", [named]],
      ]),
    );
  },

  /** A random password from Secrets Manager, alone or as one key of a JSON template. */
  generatedSecret(term, { site, stack }) {
    const given = Object.entries(generatedSecret).flatMap(([property, { prop, kind, otherwise }]) => {
      const convert = { boolean: asBoolean, number: asNumber, string: asString }[kind];
      const value = mapOutcomes(valueOf(entry(term, property)), (one) =>
        one === null ? (otherwise ?? null) : (convert(one) ?? null),
      );
      return value === null ? [] : [[prop, value] as const];
    });
    const source = stack.lookUp("password", `${site.owner} password`, Object.fromEntries(given), site.guards);
    const password = getter(source, "randomPassword");
    const [template, key] = ["SecretStringTemplate", "GenerateStringKey"].map((name) => entry(term, name));
    if (!template || !key) return password;
    const text = stack.functionArgument(asString(valueOf(template)), site, "template");
    return helperCall("string", "withEntries", text, map([[textOf(key) ?? "", password]]));
  },

  /** The secret's present value, with the address of the database that it is attached to. */
  attachedSecret(term, { site, stack }) {
    const [secret, target] = ["SecretId", "TargetId"].map((name) => entry(term, name));
    const facts = targetFacts[textOf(entry(term, "TargetType")) ?? ""];
    if (!facts || target?.kind !== "leaf" || !target.attribute?.("Ref")) return undefined;
    const entries = Object.entries(facts).flatMap(([key, fact]): [string, Value][] => {
      const value = "text" in fact ? ownText(fact.text) : target.attribute?.(fact.attribute);
      if (value === undefined) return [];
      return [[key, key === "engine" && isDeferred(value) ? helperCall("string", "engineFamily", value) : value]];
    });
    const present = stack.lookUp("secret", `${site.owner} secret`, { secretId: valueOf(secret) }, site.guards);
    return helperCall("string", "withEntries", getter(present, "secretString"), map(entries));
  },
};

function functionAndQualifier({ value, attribute }: Leaf): [Value, Value] {
  const [name, qualifier] = [attribute?.("FunctionName"), attribute?.("Qualifier")];
  if (name && qualifier) return [name, qualifier];
  const parts = is(value, "concatenation") ? value.parts : [value];
  const outline = parts.map((part) => (typeof part === "string" ? part : "x")).join("");
  const last = parts.findLastIndex((part) => typeof part === "string" && part.includes(":"));
  const text = parts[last];
  if (typeof text !== "string" || !/^(.*\bfunction:)?(?!function:)[^:]+:[^:]+$/.test(outline)) return [value, null];
  const colon = text.lastIndexOf(":");
  return [
    concatenate([...parts.slice(0, last), text.slice(0, colon)]),
    concatenate([text.slice(colon + 1), ...parts.slice(last + 1)]),
  ];
}

function givesName({ at }: Solid): boolean {
  return /Name(\.Fn::If|\[\d+\])*$/.test(at.path);
}

function proofField(field: string): Derive {
  return (term, { paths, site, stack }) => {
    const domain = term.kind === "leaf" ? stack.functionArgument(asString(term.value), site, "domain") : undefined;
    const proofs = valueOf(paths.follow(undefined, "@Proofs"));
    return domain && helperCall("string", "proofOf", proofs, domain, ownText(field));
  };
}

function secondsIn(duration: Value): Value | undefined {
  if (typeof duration !== "string")
    return isDeferred(duration) ? undefined : helperCall("number", "secondsIn", duration);
  const match = /^PT(?=.)(?:(\d+)H)?(?:(\d+)M)?(?:(\d+)S)?$/.exec(duration);
  return match?.slice(1).reduce((sum, part) => sum * 60 + Number(part ?? 0), 0);
}

/** Fills each `${Name}` in a text, or in a document's texts, for which the map has an entry. */
export function substituted(value: Value, entries: Value): Value {
  return mapOutcomes(entries, (chosen) => {
    const known = new Map(is(chosen, "map") ? chosen.entries : []);
    const fill = (one: Value): Value => {
      if (typeof one === "string") {
        const parts = one.split(/(\$\{[^}]+\})/);
        return concatenate(parts.map((part, n) => (n % 2 ? (known.get(part.slice(2, -1)) ?? part) : part)));
      }
      if (Array.isArray(one)) return one.map(fill);
      if (is(one, "concatenation")) return concatenate(one.parts.map(fill));
      if (is(one, "json")) return { ...one, document: fill(one.document) };
      if (is(one, "map")) return map(one.entries.map(([key, item]) => [key, fill(item)]));
      return is(one, "choice") ? mapOutcomes(one, fill) : one;
    };
    return fill(value);
  });
}
