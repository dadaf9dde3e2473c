import type { Parameter } from "@aws-sdk/client-rds";
import { ownedBy, type Verdict } from "../kit";
import { isStockGroup } from "./database";

/** The provider refuses the names of AWS's stock groups, or cannot change them, so they are never imported. */
export function stockGroupVerdict(name: string | undefined): Verdict | undefined {
  return isStockGroup(name) ? ownedBy("AWS", "its name marks it as a stock group") : undefined;
}

/** The provider stores names in lower case, and any apply method but the reported one is a diff that never clears. */
export function parameterBlock(parameter: Parameter): {
  name: string | undefined;
  value: string;
  applyMethod: Parameter["ApplyMethod"];
} {
  return {
    name: parameter.ParameterName?.toLowerCase(),
    value: parameter.ParameterValue ?? "",
    applyMethod: parameter.ApplyMethod,
  };
}
