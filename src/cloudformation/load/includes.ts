import { limits, TemplateFault } from "../template/document";
import { entry, textOf, type Term } from "../template/term";
import { entriesOf, mapChildren, structure, termAt } from "./edit";
import { localPath, readDocument } from "./files";

/** Puts each local file that `AWS::Include` names in its place. As in CloudFormation, such a file cannot include others. */
export function withIncludes(root: Term, template: string): Term {
  let count = 0;
  const visit = (term: Term): Term => {
    const call = entry(term, "Fn::Transform");
    const isInclude = textOf(entry(call, "Name")) === "AWS::Include";
    const path = isInclude ? localPath(termAt(call, "Parameters", "Location"), template) : undefined;
    const rest = mapChildren(term, visit);
    if (!call || path === undefined) return rest;
    if (++count > limits.files) throw new TemplateFault(call.at, `it includes over ${limits.files} files`);
    const content = readDocument(path, { path: term.at.path, line: call.at.line });
    const others = entriesOf(rest).filter(([key]) => key !== "Fn::Transform");
    if (others.length === 0) return content;
    if (content.kind !== "structure") throw new TemplateFault(call.at, "beside other keys, the file must hold a map");
    return structure(term.at, [...others, ...content.entries]);
  };
  return visit(root);
}
