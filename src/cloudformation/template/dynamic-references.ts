import { variablesIn } from "../../model/expression";
import { is, type Value } from "../../model/value";
import { concatenate, fn, ownText } from "./coerce";
import type { Place } from "./conversion";
import { getter, type Site, type StackBuilder } from "./stack-builder";

const opener = "{{resolve:";

/** Replaces each `{{resolve:...}}` in a text with a data source's value. */
export function resolveDynamicReferences(text: Value, at: Place, site: Site, stack: StackBuilder): Value {
  const parts = is(text, "concatenation") ? text.parts : [text];
  if (!parts.some((part) => typeof part === "string" && part.includes(opener))) return text;
  const result: Value[] = [];
  let body: Value[] | undefined;
  for (const piece of parts.flatMap((part): Value[] =>
    typeof part === "string" ? part.split(/(\{\{resolve:|\}\})/) : [part],
  )) {
    if (!body && piece === opener) {
      body = [];
    } else if (body && piece === "}}") {
      const value = lookUp(
        body.filter((one) => one !== ""),
        site,
        stack,
      );
      if (value !== undefined && !String(body[0]).startsWith("ssm:"))
        for (const name of variablesIn(value)) stack.sensitive.add(name);
      result.push(
        value ??
          stack.placeholder(
            site,
            at,
            `${site.owner} reference`,
            "unresolved-reference",
            "this dynamic reference has no counterpart",
          ),
      );
      body = undefined;
    } else {
      (body ?? result).push(piece);
    }
  }
  return concatenate([...result, ...(body ? [opener, ...body] : [])]);
}

function lookUp([first, ...others]: readonly Value[], site: Site, stack: StackBuilder): Value | undefined {
  const [, service, rest = ""] =
    /^(ssm|ssm-secure|secretsmanager):(.*)$/s.exec(typeof first === "string" ? first : "") ?? [];
  const pieces = [rest, ...others];
  if (service === undefined) return undefined;
  if (service !== "secretsmanager") {
    const parameter = stack.lookUp("parameter", `${site.owner} parameter`, { name: concatenate(pieces) }, site.guards);
    return getter(parameter, service === "ssm" ? "insecureValue" : "value");
  }

  const last = pieces.at(-1);
  const tail =
    typeof last === "string" ? /:(?:SecretString|(?=:)|$)(?::([^:]*))?(?::([^:]*))?(?::([^:]*))?$/.exec(last) : null;
  const [, key, versionStage, versionId] = tail ?? [];
  const id = tail ? [...pieces.slice(0, -1), tail.input.slice(0, tail.index)] : pieces;
  if (id.some((piece) => typeof piece === "string" && piece.includes(":SecretString"))) return undefined;
  const fields = { secretId: concatenate(id), ...(versionStage && { versionStage }), ...(versionId && { versionId }) };
  const secret = getter(stack.lookUp("secret", `${site.owner} secret`, fields, site.guards), "secretString");
  return key
    ? fn("string", "lookup", fn("string", "jsondecode", secret), ownText(stack.functionArgument(key, site, "key")))
    : secret;
}
