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
