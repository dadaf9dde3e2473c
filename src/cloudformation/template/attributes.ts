import type { Attribute, Formula } from "../../catalog/cloudformation";
import { choice, type Guard } from "../../model/choice";
import { fromProvider, verbatim } from "../../model/expression";
import { block, type Value } from "../../model/value";
import { concatenate, fn } from "./coerce";
import { getter, type StackBuilder } from "./stack-builder";

/** Where an attribute is read: a data source that it needs is declared there. */
interface Reading {
  readonly stack: StackBuilder;
  readonly owner: string;
  readonly guards: readonly Guard[];
}

const artifacts = fromProvider(
  "data-aws-servicecatalog-provisioning-artifacts",
  "DataAwsServicecatalogProvisioningArtifacts",
);

const formulas: Readonly<Record<Formula, (construct: Value, name: string, reading: Reading) => Value>> = {
  /** The provider creates a product with one artifact, and only a data source gives its id. */
  artifactId(product, name, { stack, owner, guards }) {
    const all = stack.construct(`${owner} artifacts`, artifacts, block({ productId: getter(product, name) }), guards);
    return getter(all, "provisioningArtifactDetails.get(0).id");
  },

  /** Each of an endpoint's DNS entries as `zone:name`. */
  dnsEntries(endpoint, name) {
    const column = (field: string): Value => getter(endpoint, `getListAttribute("${name}[*].${field}")`, "listToken");
    return fn("listToken", "formatlist", verbatim("%s:%s"), [column("hosted_zone_id"), column("dns_name")]);
  },

  /** An endpoint's id is not the API's. It is the first label of the URL's host. */
  graphqlEndpointArn(api, name) {
    const found = (pattern: string, text: Value): Value => fn("string", "regex", verbatim(pattern), text);
    const [start, id] = [
      found("^.*:", getter(api, name)),
      found("[^/]+[.]appsync-api", getter(api, 'uris.lookup("GRAPHQL")')),
    ];
    return concatenate([start, "endpoints/graphql-api/", fn("string", "trimsuffix", id, verbatim(".appsync-api"))]);
  },
};

/** In the table, `Outputs.*` stands for every key of a map, and its getter has `*` where the key goes. */
export function attributeNamed(attributes: Readonly<Record<string, Attribute>>, name: string): Attribute | undefined {
  if (Object.hasOwn(attributes, name)) return attributes[name];
  const [, holder, key = ""] = /^(\w+)\.(\w+)$/.exec(name) ?? [];
  const any = attributes[`${holder}.*`];
  return any && { ...any, getter: any.getter.replace("*", key) };
}

/** The code that reads one of CloudFormation's attributes from a construct. */
export function attributeValue(construct: Value, attribute: Attribute, reading: Reading): Value {
  const { getter: name, type, part, formula } = attribute;
  if (formula) return formulas[formula](construct, name, reading);
  if (name.startsWith("[")) return [getter(construct, name.slice(1, -1))];
  if (name.includes("{"))
    return concatenate(name.split(/[{}]/).map((one, n) => (n % 2 ? getter(construct, one) : one)));
  const whole = getter(construct, name, type);
  if (part === "tail") return fn(type, "slice", whole, 1, fn("number", "lengthOf", whole));
  return part ? fn(type, part === "end" ? "basename" : "dirname", whole) : whole;
}

/** A value for whenever a resource exists. Gives `undefined` if it cannot exist under the known guards. */
export function whenMade(
  { guards }: { guards: readonly Guard[] },
  known: readonly Guard[],
  value: Value,
): Value | undefined {
  const truthOf = ({ condition }: Guard): boolean | undefined =>
    known.find((guard) => guard.condition === condition)?.holds;
  if (guards.some((guard) => truthOf(guard) === !guard.holds)) return undefined;
  return guards
    .filter((guard) => truthOf(guard) === undefined)
    .reduceRight(
      (inner: Value, { condition, holds }) => (holds ? choice(condition, inner, null) : choice(condition, null, inner)),
      value,
    );
}
