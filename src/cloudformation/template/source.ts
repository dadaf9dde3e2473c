import type { Value } from "../../model/value";
import type { Remark } from "./conversion";
import type { Template } from "./template";

/** What a resource gets that no property of CloudFormation can say. */
export interface Addition {
  /** Arguments of its main Terraform resource. `variableOf` gives the variable of an earlier resource. */
  arguments(variableOf: (logicalId: string) => string | undefined): Readonly<Record<string, Value>>;
  readonly createsBeforeDestroying?: true;
}

export interface Variant {
  readonly template: Template;
  /** The parameters that a transform has read, with their values. The code is right only for these values. */
  readonly pinned: ReadonlyMap<string, string>;
}

/** A template file after its transforms, with the local files that it names. */
export interface Source {
  readonly path: string;
  /** With each `Fn::ForEach` written out. */
  readonly expanded: Variant;
  /** With the loops of resources and outputs kept, if there are any and they can be. */
  readonly looped: Variant | undefined;
  readonly notes: readonly Remark[];
  /** These three are by logical id. */
  readonly additions: ReadonlyMap<string, Addition>;
  readonly nested: ReadonlyMap<string, Source>;
  readonly refused: ReadonlyMap<string, Remark>;
}
