import { firstFree } from "../../model/order";
import type { Placed } from "../../model/project";
import type { Settings } from "../../model/selection";
import { mapStrings } from "../../model/walk";
import { givenName, judge } from ".";

/** Replaces a resource's secret values with names, and adds the values to `found`. */
export function extractSecrets(resource: Placed, mode: Settings["secrets"], found: Map<string, string>): Placed {
  const config = mapStrings(resource.config, (text, at) => {
    const { parts } = judge(resource, text, at, { mode, isAccepted: () => true });
    if (parts.every((part) => typeof part === "string")) return text;
    const label = givenName(at) ?? at.argument;
    const name = firstFree(`${resource.stack}/${resource.address}/${label}`, "#", (name) => !found.has(name));
    found.set(name, text);
    return { kind: "secret", name };
  });
  return config === resource.config ? resource : { ...resource, config };
}
