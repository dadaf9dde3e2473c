import { parseDocument } from "yaml";
import type { Hooks } from "../kit/hooks";
import { unsupported } from "../kit/verdict";

export const stackHooks: Hooks = {
  // The provider has already checked that the template is JSON or YAML.
  unsafeState: ({ template_body: template }) =>
    typeof template === "string" && parseDocument(template).has("Parameters")
      ? unsupported("an import does not read its parameters, so an update would reset them to their defaults")
      : undefined,
};
