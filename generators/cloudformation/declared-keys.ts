import * as z from "zod";

/** What only the template can say of an object whose physical id does not identify it. */

/** A record of this name and type, or with `*` of any type. */
export function recordKey(name: string, type = "*"): string {
  return `${name.toLowerCase().replace(/\.$/, "")} ${type}`;
}

// A value that an intrinsic function gives is unknown here.
const literal = z.string().optional().catch(undefined);
const literals = z.array(literal).catch([]);
const recordType = z
  .string()
  .regex(/^[A-Z]+$/)
  .optional()
  .catch(undefined);

const declared = z.object({
  Type: recordType,
  RecordSets: z.array(z.object({ Name: literal, Type: recordType })).catch([]),
  PolicyName: literal,
  Roles: literals,
  Users: literals,
  Groups: literals,
});

export const declarationsSchema = z.object({
  Resources: z.record(z.string(), z.object({ Properties: declared }).optional().catch(undefined)),
});

type Keys = (physicalId: string, properties?: z.infer<typeof declared>) => string[];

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
