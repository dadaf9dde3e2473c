import { dirname, isAbsolute, join } from "node:path";
import { serverlessTransform } from "../../../generators/cloudformation/serverless";
import { badInput, readText, type InputKind } from "../../files/input";
import type { Place } from "../template/conversion";
import { readTerms, TemplateFault } from "../template/document";
import { textOf, type Term } from "../template/term";
import { fromPlain, toPlain } from "./edit";
import { withFlowsIndented } from "./indentation";

const remedy = "Mend it and convert again.";
const templateKind: InputKind = { name: "template", maxMegabytes: 1, remedy };
const fileKind: InputKind = { name: "file", maxMegabytes: 1, remedy };

/** A fault of a template as the error that the user sees. Any other error is given back as it is. */
export function faultIn(path: string, error: unknown, kind = templateKind): unknown {
  if (!(error instanceof TemplateFault)) return error;
  return badInput(kind, path, `line ${error.at.line}${error.at.path && `, ${error.at.path}`}: ${error.message}`);
}

/** YAML counts a lone carriage return as a line break, and the parser does not. */
export function readLines(path: string, kind = fileKind): string {
  return readText(kind, path).replace(/\r\n?/g, "\n");
}

export function readTemplate(path: string): Term {
  const text = readLines(path, templateKind);
  return readTerms(withFlowsIndented(text), true, text.includes(serverlessTransform));
}

/** A JSON or YAML file, as if its content stood at this place of the template. */
export function readDocument(path: string, at: Place): Term {
  try {
    return fromPlain(toPlain(readTerms(withFlowsIndented(readLines(path)), true)), at);
  } catch (error) {
    throw faultIn(path, error, fileKind);
  }
}

/** The file that a term names beside the template, unless it is a URL or a function's result. */
export function localPath(term: Term | undefined, template: string): string | undefined {
  const text = textOf(term);
  if (text === undefined || /^\w+:\/\/|\{\{resolve:/.test(text)) return undefined;
  // A template that was written on Windows may have its separators.
  return isAbsolute(text) ? text : join(dirname(template), text.replaceAll("\\", "/"));
}
