import { call, imported, verbatim } from "../../model/expression";
import type { Archive, FileText, Redacted, Secret, Value } from "../../model/value";
import { templateText } from "../template-text";
import type { PrintValue } from "./expressions";
import { array, onOneLine, string, templateLiteral, type Printed } from "./layout";
import { argumentList } from "./operators";

const minLinesOfScript = 3;

/** Texts and computed values as one string. With `splitsScripts`, a text of several lines becomes a list of them. */
export function text(parts: readonly Value[], inJson: boolean, splitsScripts: boolean, print: PrintValue): Printed {
  const literal = splitsScripts ? parts.filter((part) => typeof part === "string").join("") : "";
  const isScript = literal.split("\n").length >= minLinesOfScript;
  const lines: (string | { code: string })[][] = [[]];
  parts.forEach((part, n) => {
    if (typeof part !== "string") return void lines.at(-1)?.push(embedded(print(part)));
    const escaped = templateText(part, { inJson, beforeReference: n < parts.length - 1 });
    const [first = "", ...others] = isScript ? escaped.split("\n") : [escaped];
    lines.at(-1)?.push(first);
    for (const line of others) lines.push([line]);
  });
  const written = lines.map((line) =>
    line.every((piece) => typeof piece === "string") ? string(line.join("")) : templateLiteral(line),
  );
  if (!isScript) return written[0] ?? string("");
  return { doc: [array(written).doc, ".join", argumentList([string("\n")])], shape: "call" };
}

/** Code inside `${}`, which prettier keeps on one line however long it is. */
function embedded({ doc }: Printed): { code: string } {
  return { code: typeof doc === "string" ? doc : onOneLine(doc) };
}

export function redacted(value: Redacted, inJson: boolean, print: PrintValue): Printed {
  const wrapper = wrapperFor(value, inJson);
  const whole = templateLiteral(
    value.parts.map((part, n) => {
      if (typeof part !== "string")
        return embedded(print(wrapper ? secretTextCall(part) : helper("secrets", "secret", part.name)));
      return wrapper ? part : templateText(part, { beforeReference: n < value.parts.length - 1 });
    }),
  );
  return wrapper ? { doc: [print(wrapper).doc, argumentList([whole])], shape: "call" } : whole;
}

/** The helper that encodes or escapes a partly hidden text as a whole, if it needs one. Its parts are then not escaped. */
export function wrapperFor({ base64 }: Redacted, inJson: boolean): Value | undefined {
  return base64 || inJson ? imported("/lib/secrets", base64 ? "inBase64" : "textInJson") : undefined;
}

export function secretTextCall({ name }: Secret): Value {
  return helper("secrets", "secretText", name);
}

/** The call that reads a value which is kept outside the code. */
export function helperCallFor(value: Secret | FileText | Archive, inJson: boolean, isEnum: boolean): Value {
  if (value.kind === "archive") return helper("files", "codePath", value.path);
  if (value.kind === "file") {
    if (value.hasBlanks) return helper("secrets", value.base64 ? "filledFileBase64" : "filledFileText", value.path);
    return helper("files", value.base64 ? "fileBase64" : "fileText", value.path);
  }
  if (value.isNumber) return helper("secrets", "secretNumber", value.name);
  const secret = helper("secrets", inJson ? "secretInJson" : "secret", value.name);
  return isEnum ? call(imported("/lib/enums", "deferred"), secret) : secret;
}

function helper(module: "secrets" | "files", name: string, argument: string): Value {
  return call(imported(`/lib/${module}`, name), verbatim(argument));
}
