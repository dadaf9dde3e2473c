import { mapOutcomes } from "../../model/choice";
import { fromCore, method } from "../../model/expression";
import type { Argument, Arguments } from "../../model/schema";
import { block, type Value } from "../../model/value";

type Fields = Readonly<Record<string, Value>>;

/** Terraform's JSON needs every member of an object attribute, so each unset one becomes a token for null. */
export function withNullMembers(fields: Fields, members: Arguments): Fields {
  const completed = Object.entries(members).map(([name, member]) => [
    name,
    mapOutcomes(fields[name] ?? null, (value) => value ?? nullFor(member)),
  ]);
  return { ...fields, ...Object.fromEntries(completed) };
}

/** A null that has the type which the bindings give the member. */
function nullFor({ kind, collection, enum: members }: Argument): Value {
  // The bindings drop a token that stands for a single object, so its own members are null instead.
  if (kind === "block" && !collection) return block({});
  // An enum's type refuses a string token, and this function's result fits any type.
  if (members && !collection) return method(fromCore("Fn"), "jsondecode", "null");
  const token = method(fromCore("Token"), "nullValue");
  if (kind !== "string" && kind !== "number") return token;
  const scalar = kind === "string" ? "asString" : "asNumber";
  const list = kind === "string" ? "asList" : "asNumberList";
  return method(fromCore("Token"), collection === "map" ? `${scalar}Map` : collection ? list : scalar, token);
}
