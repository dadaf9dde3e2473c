import { conversionOf } from "../../src/catalog/cloudformation";
import { publishedTypes, specificationOf, type Shape } from "./spec";

const unknown = { "Fn::ImportValue": "sample" };
const maxDepth = 5;

/** A value of this shape whose scalars only Terraform knows, so that no rule on values can refuse them. */
function sampleOf(shape: Shape, isWhole: boolean, depth = 0): unknown {
  const fields = [...shape.fields].filter(([, { isRequired }]) => isRequired ?? (isWhole && depth < maxDepth));
  const item =
    shape.kind === "structure"
      ? Object.fromEntries(fields.map(([name, field]) => [name, sampleOf(field, isWhole, depth + 1)]))
      : shape.kind === "map" || shape.kind === "json"
        ? { Sample: shape.element ? sampleOf(shape.element, isWhole, depth + 1) : unknown }
        : unknown;
  return shape.isList ? [item] : item;
}

/** A resource of each type that converts, by a logical id, with its required properties or with all of them. */
export function sampleResources(
  isWhole: boolean,
): [logicalId: string, resource: { Type: string; Properties: unknown }][] {
  return publishedTypes()
    .filter((type) => conversionOf(type)?.targets.length)
    .map((Type) => [
      Type.slice("AWS::".length).replace("::", ""),
      { Type, Properties: sampleOf(specificationOf(Type).properties, isWhole) },
    ]);
}
