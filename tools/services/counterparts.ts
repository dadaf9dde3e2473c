import { join } from "node:path";
import { loadAwsServiceSpecSync } from "@aws-cdk/aws-service-spec";
import type { Resource } from "@aws-cdk/service-spec-types";
import type { Counterpart, Generator } from "../../generators/kit";
import { typeFacts } from "../../generators/tables/types.generated";
import { generatorsFolder } from "../generator-records";
import { namedOtherwise, spellings } from "./counterpart-names";

export const counterpartsFile = join(generatorsFolder, "cloudformation", "listed-types.json");

const squashed = (name: string): string => name.toLowerCase().replaceAll(/[^a-z0-9]/g, "");

const published = new Map(
  loadAwsServiceSpecSync()
    .all("resource")
    .map((resource) => [squashed(resource.cloudFormationType), resource]),
);

/** Only the very same name counts, since a similar one is often another object. */
function resourceOf(type: string): Resource | undefined {
  const given = namedOtherwise[type];
  const respelt = Object.entries(spellings).flatMap(([ours, theirs]) =>
    type.startsWith(`aws_${ours}`) ? theirs.map((start) => `AWS::${start}${type.slice(`aws_${ours}`.length)}`) : [],
  );
  const [resource] = (given ? [`AWS::${given}`] : [type, ...respelt]).flatMap(
    (name) => published.get(squashed(name)) ?? [],
  );
  if (given && !resource) throw new Error(`CloudFormation has no AWS::${given}, which is given for ${type}.`);
  return resource;
}

const isArn = (name: string): boolean => /arn$/i.test(name);

/** How the physical id, which is what `Ref` gives, leads to the object. */
function matchingOf({ row, parents }: Generator, resource: Resource): Omit<Counterpart, "type"> {
  const primary = resource.primaryIdentifier ?? [];
  const identifier = resource.cfnRefIdentifier ?? primary;
  const [ref = ""] = identifier;
  /** The field that is the whole import id, if one is. */
  const field = /^\{(?:\w+\.)*(\w+)\}$/.exec(row?.id ?? "")?.[1] ?? "";
  const isField = (name: string): boolean => field !== "" && squashed(name) === squashed(field);

  if (identifier.length > 1) {
    const at = identifier.findIndex((name) => isField(name) && /(id|arn)$/i.test(name));
    return { otherId: true, ...(at >= 0 && at < 3 ? { key: `{part${at + 1}}` } : { isCompound: true }) };
  }
  if (isArn(ref)) {
    if (isArn(field)) return {};
    if (!row || row.exposes?.arn || /arn\}$/i.test(row.exposes?.id ?? "")) return { otherId: true };
    // The ARN ends in the object's own name or id.
    return { otherId: true, key: "{id|last}", isUnique: /Id\}$/.test(row.id) || undefined };
  }
  // The specification calls any physical id of an older type `Id`, even if it is a name.
  if (ref !== "Id" && isField(ref)) return {};
  const isAlone = primary.length === 1 && (!parents || (primary[0] === ref && ref !== "Id"));
  if (isAlone || (parents && /\wId$/.test(ref))) return { otherId: true, isUnique: true };
  // A child's name tells it only from its siblings, so it goes with the parent that the rest of its identifier names.
  const rest = primary.filter((name) => name !== ref && name in resource.properties);
  return { otherId: true, parents: parents && rest.length === 1 ? rest : undefined };
}

/** The CloudFormation type of each listed type whose record names none, one a line. */
export function counterpartsText(generators: readonly Generator[]): string {
  const order = Object.keys(namedOtherwise);
  const matched = [...new Map(generators.map((one) => [one.type, one])).values()]
    .filter((one) => !("config" in one) && !one.unimportable && !typeFacts[one.type]?.cloudFormation)
    .sort((a, b) => order.indexOf(a.type) - order.indexOf(b.type))
    .flatMap((generator) => {
      const resource = resourceOf(generator.type);
      return resource ? { generator, resource, type: resource.cloudFormationType } : [];
    });
  const inRecords = Object.values(typeFacts)
    .flatMap(({ cloudFormation = [] }) => cloudFormation)
    .map((one) => (typeof one === "string" ? one : one.type));
  const lines = matched.map((one) => {
    const { generator, resource, type } = one;
    const sharers = matched.filter((other) => other.type === type);
    const rank = inRecords.filter((name) => name === type).length + sharers.indexOf(one);
    // An id alone does not say which of several types its object has.
    const shared = sharers.length > 1 ? { otherId: true } : {};
    const counterpart = rank > 0 ? { type, rank } : { type, ...matchingOf(generator, resource), ...shared };
    return `${JSON.stringify(generator.type)}:${JSON.stringify(counterpart)}`;
  });
  return `{\n${lines.sort().join(",\n")}\n}\n`;
}
