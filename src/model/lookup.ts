import * as z from "zod";
import type { ObjectId } from "./resource";
import type { Block } from "./value";

/** A data source, by which a stack finds an object that another stack holds or that is not imported. */
export interface Lookup {
  /** The `target` of the references to it. */
  readonly key: string;
  /** The data source's type, such as `aws_vpc`. */
  readonly type: string;
  /** The folder under the bindings' `lib/`. */
  readonly module: string;
  readonly className: string;
  /** Its Terraform name and construct id. No resource or other lookup of the stack has it. */
  readonly address: string;
  readonly variable: string;
  readonly service: string;
  /** Keyed by the binding's camelCase props. It holds no references. */
  readonly config: Block;
}

export const querySchema = z.record(
  z.string().regex(/^\w+$/),
  z.union([z.string(), z.boolean(), z.record(z.string(), z.string())]),
);

/** An object that a data source finds, and that no other object could be taken for. */
export interface Findable extends ObjectId {
  readonly service: string;
  readonly name?: string | undefined;
  /** The data source's arguments, by their names in the bindings. */
  readonly query: z.infer<typeof querySchema>;
  /** What the data source gives. */
  readonly exposes: Readonly<Record<string, string>>;
}

/** What a survey learnt of the objects that data sources can find. */
export interface Findables {
  readonly objects: readonly Findable[];
  /** The listings that it saw well enough to say that no other object of theirs can be found. */
  readonly settled: ReadonlySet<string>;
}

/** An object that a project looks up. The manifest stores it. */
export interface LookedUp extends Findable {
  /** The stacks that look it up. */
  readonly stacks: readonly string[];
}
