import { isMap, isScalar, isSeq, type Node } from "yaml";

const functions =
  `And Base64 Cidr Contains EachMemberEquals EachMemberIn Equals FindInMap GetAtt GetAZs GetStackOutput If
  ImportValue Join Length Not Or RefAll Select Split Sub ToJsonString Transform ValueOf ValueOfAll`.split(/\s+/);

/** From each of CloudFormation's short tags to the key of its long form. */
export const longForms: ReadonlyMap<string | undefined, string> = new Map([
  ["!Ref", "Ref"],
  ["!Condition", "Condition"],
  ...functions.map((name): [string, string] => [`!${name}`, `Fn::${name}`]),
]);

const standardPrefix = "tag:yaml.org,2002:";

/** Why a node's tag cannot stand, if it cannot. YAML's own tags can, where they only state the node's type. */
export function tagFault(node: Node, isKey: boolean): string | undefined {
  const tag = node.tag?.replace(standardPrefix, "!!");
  const own = isMap(node) ? ["!!map"] : isSeq(node) ? ["!!seq"] : ["!!str", "!!int", "!!float", "!!bool", "!!null"];
  if (tag === undefined || own.includes(tag)) return undefined;
  if (longForms.has(tag)) return isKey ? `a key cannot have the tag ${tag}` : undefined;
  // A tag with nothing after it may be a password that starts with "!", so the message does not repeat it.
  if (isScalar(node) && !node.source) return "text that starts with ! must be in quotes";
  return `CloudFormation has no tag ${tag}; if another tool expands it, convert that tool's output`;
}
