import { builtIn, variable } from "../../model/expression";
import { bind, parameter, type Statement } from "../../model/statement";
import type { Constant } from "../../shape/fold/constants";
import { mapReferences } from "../../shape/fold/references";

/** Declares a constant. One that is built from a prop, the account or the region is a function of them. */
export function constantStatement({ name, value, inputs }: Constant): Statement {
  if (inputs.size === 0) return bind(name, value);
  const parameters = [...inputs.values()].map((input) => parameter(input, builtIn("string")));
  const result = mapReferences(value, ({ target }) => variable(inputs.get(target) ?? target));
  return { kind: "function", name, parameters, body: [{ kind: "return", value: result }] };
}
