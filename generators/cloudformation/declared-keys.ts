import type { Declared } from "./declarations";

/** What only the template can say of an object whose physical id does not identify it. */

/** A record of this name and type, or with `*` of any type. */
export function recordKey(name: string, type = "*"): string {
  return `${name.toLowerCase().replace(/\.$/, "")} ${type}`;
}

type Keys = (physicalId: string, properties?: Declared) => string[];

/** The keys under which such a resource's objects are found. Without the template, every record of the name counts. */
export const declaredKeys: Readonly<Record<string, Keys>> = {
  "AWS::Route53::RecordSet": (name, properties) => [recordKey(name, properties?.Type)],
  "AWS::Route53::RecordSetGroup": (_, properties) =>
    properties?.RecordSets.flatMap(({ Name, Type }) => (Name ? recordKey(Name, Type) : [])) ?? [],
  "AWS::IAM::Policy": (_, properties) =>
    properties?.PolicyName
      ? [...properties.Roles, ...properties.Users, ...properties.Groups].flatMap((holder) =>
          holder ? `${holder}:${properties.PolicyName}` : [],
        )
      : [],
};
