import { hiddenMarker } from "../../code/lib/template-helpers";
import { is, map, type Expression, type Value } from "../../model/value";
import type { Destination } from "./flow";
import { reading, type HiddenValues } from "./hidden";

/** Hides secrets in a function's inline code. Most of a program's text is harmless, so only names and shapes count. */
export function withoutSecretsInCode(
  call: Expression,
  to: Destination,
  hidden: HiddenValues,
  original: ReadonlyMap<string, string>,
  files: Map<string, string>,
): Value {
  const [callee, scope = null, folder, computed] = call.operands;
  if (!is(callee, "imported") || callee.name !== "inlinePackage" || !is(folder, "kept")) return call;
  const [path = "", code = ""] = [...original].find(([one]) => one.startsWith(`${folder.value}/`)) ?? [];
  const stretches = hidden
    .stretches(code, { ...to, at: { ...to.at, argument: "code" } }, { isAccepted: () => true })
    .filter(({ start, end }) => !isExpression(code, start, end) && !touchesMarker(code, start, end));
  const names = stretches.map(({ start, end, label }) => {
    hidden.spread(code.slice(start, end));
    return hidden.store(code.slice(start, end), `${to.owner} ${label ?? "code"}`);
  });
  if (names.length === 0) return call;
  const gapBefore = (n: number): string => code.slice(stretches[n - 1]?.end ?? 0, stretches[n]?.start);
  files.set(path, names.map((name, n) => gapBefore(n) + hiddenMarker(name)).join("") + gapBefore(names.length));
  const values = [...new Set(names)].map((name): [string, Value] => [name, reading("suppliedText", name)]);
  return {
    ...call,
    operands: [callee, scope, folder, map([...(is(computed, "map") ? computed.entries : []), ...values])],
  };
}

/** In `token = event.token`, what follows a secret's name is code and not the secret. */
function isExpression(code: string, start: number, end: number): boolean {
  return code[start - 1] === " " && /^[a-z_]+((\.[a-z_]+)+\[?|\[)$/i.test(code.slice(start, end));
}

/** A computed value is judged where it is passed, and its marker has to stay whole. */
function touchesMarker(code: string, start: number, end: number): boolean {
  const opening = code.lastIndexOf("{{value:", start + "{{value:".length);
  return opening >= 0 && opening < end && code.indexOf("}}", opening) + 2 >= end;
}
