import type { Rule } from "../../catalog/cloudformation";
import { method, typed, usesImport, variable } from "../../model/expression";
import { is, type Value } from "../../model/value";
import { asString, helper, helperCall, isList, ownText } from "./coerce";
import { canonicalNetwork } from "../../model/networks";
import { type Site, type StackBuilder } from "./stack-builder";

type Form = NonNullable<Rule["form"]>;

/**
 * A value in the form in which AWS stores it. The provider refuses another form, or plans to change it back for ever.
 * Gives `undefined` if the value has no such form.
 */
export function inStoredForm(value: Value, form: Form, site: Site, stack: StackBuilder): Value | undefined {
  if (isList(value)) {
    if (form === "keyArn") return undefined;
    const isToken = is(value, "expression") && value.type === "listToken";
    return isToken ? value : typed("list", method(value, "map", helper(form)));
  }
  const text = asString(value);
  if (text === "") return text;
  if (typeof text === "string" && form === "lowerCase") return text.toLowerCase();
  if (typeof text === "string" && form === "networkAddress") return canonicalNetwork(text);
  const getter = stack.attributeIn(text);
  if (form !== "keyArn") return getter || usesImport(text, "cidr") ? text : helperCall("string", form, text);
  if (getter === "arn" || (typeof text === "string" && /^arn:[^/]*:key\//.test(text))) return text;
  const id = ownText(stack.names.claim(`${site.owner} key`, "lookup").address);
  return helperCall("string", "arnOfKey", variable("this"), id, text);
}
