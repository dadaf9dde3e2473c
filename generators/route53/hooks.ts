import type { Hooks } from "../kit/hooks";

const recordId = /^[^_]+_(.+?)_(A|AAAA|CAA|CNAME|DS|HTTPS|MX|NAPTR|NS|PTR|SPF|SRV|SSHFP|SVCB|TLSA|TXT)(?:_|$)/;

/** A record of this name and type, or with `*` of any type. */
function recordKey(name: string, type = "*"): string {
  return `${name.toLowerCase().replace(/\.$/, "")} ${type}`;
}

export const recordHooks: Hooks = {
  // Without the template, every record of the name counts.
  declaredKeys: {
    "AWS::Route53::RecordSet": (name, properties) => [recordKey(name, properties?.Type)],
    "AWS::Route53::RecordSetGroup": (_, properties) =>
      properties?.RecordSets.flatMap(({ Name, Type }) => (Name ? recordKey(Name, Type) : [])) ?? [],
  },
  keysOf(importId) {
    const [, name, type] = recordId.exec(importId) ?? [];
    return name ? [recordKey(name, type), recordKey(name)] : [];
  },
};
