import { join } from "node:path";
import { loadAwsServiceSpecSync } from "@aws-cdk/aws-service-spec";
import type { Resource } from "@aws-cdk/service-spec-types";
import { matches } from "../../generators/cloudformation/matches";
import { parentProperties } from "../../generators/cloudformation/parts";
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

/** How the physical id, which is what `Ref` gives, leads to the object. Nothing, if no rule fits the import id. */
function ruleOf({ row, parents }: Generator, resource: Resource): Omit<Counterpart, "type"> | undefined {
  const primary = resource.primaryIdentifier ?? [];
  const identifier = resource.cfnRefIdentifier ?? primary;
  const [ref = ""] = identifier;
  /** The field that is the whole import id, if one is. */
  const field = /^\{(?:\w+\.)*(\w+)\}$/.exec(row?.id ?? "")?.[1] ?? "";
  const isField = (name: string): boolean => field !== "" && squashed(name) === squashed(field);
  /** The import id with an `x` for each field. */
  const shape = row?.id.replaceAll(/\{[^{}]+\}/g, "x");

  if (identifier.length > 1) {
    const at = identifier.findIndex((name) => isField(name) && /(id|arn)$/i.test(name));
    if (at >= 0 && at < 3) return { otherId: true, key: `{part${at + 1}}` };
    const hasSamePieces = !shape || shape.split(/[|,/:]/).join() === identifier.map(() => "x").join();
    return hasSamePieces ? { otherId: true, isCompound: true } : undefined;
  }
  if (isArn(ref)) {
    if (isArn(field)) return {};
    // An ARN mostly ends in the object's own name or id. A generator's code does not show whether it exposes the ARN.
    if (!row) return { otherId: true, key: "{id|last}" };
    if (Object.keys(row.exposes ?? {}).some(isArn) || /arn\}$/i.test(row.exposes?.id ?? "")) return { otherId: true };
    const isUnique = /Id\}$/.test(row.id) || undefined;
    const isEnough = isUnique ?? (shape === "x" || row.exposes?.id !== undefined);
    return isEnough ? { otherId: true, key: "{id|last}", isUnique } : undefined;
  }
  if (field === "region" || shape?.includes("x") === false) return undefined;
  // The specification calls any physical id of an older type `Id`, even if it is a name.
  if (ref !== "Id" && isField(ref)) return {};
  const isAlone = primary.length === 1 && (!parents || (primary[0] === ref && ref !== "Id"));
  if (isAlone || (parents && /\wId$/.test(ref))) return { otherId: true, isUnique: true };
  // A child's name tells it only from its siblings, so it goes with the parent that the rest of its identifier names.
  const rest = primary.filter((name) => name !== ref && name in resource.properties);
  if (parents && rest.length === 1) return { otherId: true, parents: rest };
  return !row || (shape === "x" && !row.id.startsWith("{parent.")) ? { otherId: true } : undefined;
}

/** A type that nothing can match would be imported while its stack owns it, so that is an error. */
function matchingOf(generator: Generator, resource: Resource): Omit<Counterpart, "type"> {
  const { cloudFormationType: name } = resource;
  const rule = ruleOf(generator, resource);
  if (rule) return rule;
  if (name in parentProperties || matches.get(name)?.some(({ type }) => type === generator.type))
    return { otherId: true };
  throw new Error(`No rule leads from ${name} to ${generator.type}. Add it to generators/cloudformation/matches.ts.`);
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
