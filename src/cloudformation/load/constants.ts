import type { Inputs } from "../template/inputs";
import { isListType } from "../template/parameter-types";
import { callOf, substitutionParts } from "../template/template";
import { entry, itemsOf, textOf, type Term } from "../template/term";
import { termAt, typeOf } from "./edit";

export type Constant = string | readonly string[];

/** Evaluates what a transform needs to know before anything is deployed. Gives `undefined` for all else. */
export class Constants {
  /** The parameters whose values have been read. */
  readonly used = new Set<string>();

  constructor(
    private readonly root: Term,
    private readonly inputs: Pick<Inputs, "parameters" | "region">,
  ) {}

  parameter(name: string): Constant | undefined {
    if (name === "AWS::Region" && this.inputs.region) this.used.add(name);
    if (name === "AWS::Region") return this.inputs.region;
    const definition = termAt(this.root, "Parameters", name);
    // The value of such a parameter is only the name under which AWS keeps the real one.
    if (!definition || typeOf(definition).startsWith("AWS::SSM::Parameter::Value")) return undefined;
    const fallback = entry(definition, "Default");
    const text = this.inputs.parameters.get(name) ?? (fallback && itemsOf(fallback).map(textOf).join());
    if (text === undefined) return undefined;
    this.used.add(name);
    return isListType(typeOf(definition)) ? text.split(",").map((item) => item.trim()) : text;
  }

  text(term: Term | undefined): string | undefined {
    const value = this.value(term);
    return typeof value === "string" ? value : undefined;
  }

  list(term: Term | undefined): readonly string[] | undefined {
    const value = this.value(term);
    return typeof value === "string" ? undefined : value;
  }

  value(term: Term | undefined): Constant | undefined {
    if (!term || term.kind === "leaf") return textOf(term);
    if (term.kind === "list") return allKnown(term.items.map((item) => this.text(item)));
    const { name, argument } = callOf(term) ?? {};
    const [first, second, third, fourth] = itemsOf(argument);
    const text = this.text(first);
    if (text === undefined) return undefined;
    switch (name) {
      case "Ref":
        return this.parameter(text);
      case "Fn::Join":
        return this.list(second)?.join(text);
      case "Fn::Select":
        return this.list(second)?.[Number(text)];
      case "Fn::Split":
        return this.text(second)?.split(text);
      case "Fn::Sub":
        return this.substituted(text, second);
      case "Fn::FindInMap": {
        const keys = allKnown([text, this.text(second), this.text(third)]);
        return keys && this.value(termAt(this.root, "Mappings", ...keys) ?? entry(fourth, "DefaultValue"));
      }
      default:
        return undefined;
    }
  }

  private substituted(text: string, variables: Term | undefined): string | undefined {
    const parts = substitutionParts(text).map((part, n) => {
      if (n % 2 === 0) return part;
      const value = entry(variables, part) ? this.value(entry(variables, part)) : this.parameter(part);
      return typeof value === "string" ? value : undefined;
    });
    return allKnown(parts)?.join("");
  }
}

function allKnown(texts: readonly (string | undefined)[]): readonly string[] | undefined {
  return texts.every((text) => text !== undefined) ? texts : undefined;
}
