import { mapOutcomes, outcomesOf } from "../../model/choice";
import { isDeferred, method, property, typed } from "../../model/expression";
import { block, is, type Value } from "../../model/value";
import { asNumber, asString, concatenate, fn, helperCall, isList, ownText, splitToken, typeOf } from "./coerce";
import type { Place } from "./conversion";
import { limits, TemplateFault } from "./document";
import { blocksWithin, canonicalNetwork } from "../../model/networks";
import { getter, type Site, type StackBuilder } from "./stack-builder";

export interface Call {
  readonly at: Place;
  readonly site: Site;
  readonly stack: StackBuilder;
}

/** A template function that needs only its arguments' values. It gives `undefined` if it cannot be converted. */
interface Intrinsic {
  /** The length of its argument list. If this is absent, it takes one bare argument. */
  readonly arity?: number;
  apply(args: readonly Value[], call: Call): Value | undefined;
}

/** Text within text can double at each level, so its size is checked before it is built. */
export function boundedText(parts: readonly Value[], at: Place): Value {
  let size = 0;
  if (parts.every((part) => (size += JSON.stringify(part).length) <= limits.text)) return concatenate(parts);
  throw new TemplateFault(at, `it builds a text of over ${limits.text} characters`);
}

export function scalar(value: Value, at: Place): Value {
  if (outcomesOf(value).every((one) => one === null || (typeOf(one) && !isList(one)))) return value;
  throw new TemplateFault(at, "a list or a map stands where text must");
}

/** Applies a function to each list that the value may be. A token of text is read as a comma-separated list. */
function overList(list: Value, at: Place, apply: (list: Value) => Value): Value {
  return mapOutcomes(list, (one) => {
    if (Array.isArray(one))
      return apply(one.map((item) => mapOutcomes(scalar(item, at), (text) => (text === null ? null : asString(text)))));
    if (one === null || isList(one)) return apply(one ?? []);
    if (is(one, "expression") && one.deferred) return apply(splitToken(one));
    throw new TemplateFault(at, "text or a map stands where a list must");
  });
}

function isFixed(list: Value): list is Value[] {
  return Array.isArray(list) && list.every((item) => !outcomesOf(item).includes(null));
}

/** The most items that a list can have, as far as the template says. */
function mostItems(list: Value): number {
  if (Array.isArray(list)) return list.length;
  const [callee, , count] = is(list, "expression") ? list.operands : [];
  return is(callee, "imported") && callee.name === "cidr" && typeof count === "number" ? count : Infinity;
}

function number(value: Value, at: Place): Value {
  return mapOutcomes(value, (one) => {
    const result = asNumber(one);
    if (result === undefined) throw new TemplateFault(at, "text stands where a number must");
    return result;
  });
}

/** JSON cannot hold a list that only Terraform knows. */
export function jsonOf(document: Value): Value | undefined {
  const holdsListToken = (value: Value): boolean =>
    outcomesOf(value).some((one) =>
      Array.isArray(one)
        ? one.some(holdsListToken)
        : is(one, "map")
          ? one.entries.some(([, item]) => holdsListToken(item))
          : typeOf(one) === "listToken",
    );
  return holdsListToken(document) ? undefined : { kind: "json", document };
}

export const intrinsics: Readonly<Record<string, Intrinsic>> = {
  "Fn::Base64": {
    apply: ([text = null], { at, site, stack }) => ({
      ...fn("string", "base64encode", stack.functionArgument(asString(scalar(text, at)), site, "script")),
      deferred: true,
    }),
  },
  "Fn::Cidr": {
    arity: 3,
    apply([given = null, wanted = null, hostBits = null], { at }) {
      if (isDeferred([wanted, hostBits])) return undefined;
      const [range, count, bits] = [asString(scalar(given, at)), number(wanted, at), number(hostBits, at)];
      if (typeof range === "string" && !canonicalNetwork(range))
        throw new TemplateFault(at, "Fn::Cidr takes a CIDR block");
      const room = typeof range === "string" && typeof bits === "number" ? blocksWithin(range, bits) : Infinity;
      if (typeof count === "number" && count > room)
        throw new TemplateFault(at, `the range has no room for ${count} such blocks`);
      return { ...helperCall("list", "cidr", range, count, bits), deferred: true };
    },
  },
  "Fn::GetAZs": {
    apply([named = null], { at, stack }) {
      const region = asString(scalar(named, at));
      // Like CloudFormation, leave out Local Zones.
      const filter = [block({ name: "opt-in-status", values: ["opt-in-not-required"] })];
      return getter(stack.lookUp("zones", "zones", { ...(region !== "" && { region }), filter }), "names", "listToken");
    },
  },
  "Fn::ImportValue": {
    apply([exported = null], { at, site, stack }) {
      const name = asString(scalar(exported, at));
      const words = (is(name, "concatenation") ? name.parts : [name]).filter((part) => typeof part === "string");
      return getter(stack.lookUp("export", `imported ${words.join(" ")}`, { name }, site.guards), "value");
    },
  },
  "Fn::Join": {
    arity: 2,
    apply([given = null, list = null], { at, site, stack }) {
      const separator = asString(scalar(given, at));
      return overList(list, at, (items) => {
        if (isFixed(items))
          return boundedText(
            items.flatMap((item, n) => (n > 0 ? [separator, item] : [item])),
            at,
          );
        if (typeOf(items) === "list") return typed("string", method(items, "join", separator));
        return fn("string", "join", stack.functionArgument(separator, site, "separator"), items);
      });
    },
  },
  "Fn::Length": {
    apply: ([list = null], { at }) =>
      overList(list, at, (items) =>
        typeOf(items) === "list"
          ? typed("number", property(items, "length"), { deferred: false })
          : fn("number", "lengthOf", items),
      ),
  },
  "Fn::Select": {
    arity: 2,
    apply([given = null, list = null], { at }) {
      const index = number(given, at);
      return overList(list, at, (items) => {
        if (typeof index === "number" && !(Number.isInteger(index) && index >= 0 && index < mostItems(items)))
          throw new TemplateFault(at, `the list has no item ${index} for Fn::Select`);
        if (typeOf(items) === "listToken" || isDeferred(index)) return helperCall("string", "itemAt", items, index);
        const item = isFixed(items) && typeof index === "number" ? items[index] : undefined;
        return item ?? helperCall("string", "selectItem", items, index, ownText(at.path));
      });
    },
  },
  "Fn::Split": {
    arity: 2,
    apply([given = null, whole = null], { at, site, stack }) {
      const separator = asString(scalar(given, at));
      return mapOutcomes(asString(scalar(whole, at)), (text) => {
        if (typeof text === "string" && typeof separator === "string") return text.split(separator);
        if (!isDeferred([text, separator])) return typed("list", method(text, "split", separator));
        return fn(
          "listToken",
          "split",
          stack.functionArgument(separator, site, "separator"),
          stack.functionArgument(text, site, "text"),
        );
      });
    },
  },
  "Fn::ToJsonString": {
    apply([document = null]) {
      const json = jsonOf(document);
      return json && typed("string", json);
    },
  },
};
