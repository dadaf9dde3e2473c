import { namingArgument } from "../../../generators/tables/argument-names";
import { groupBy } from "../../model/collections";
import { ledgerEntry } from "../../model/ledger";
import type { Project } from "../../model/project";
import { globalRegion, inherited, keyOf, lastingKey, type Resource, type Verdict } from "../../model/resource";
import { isState, type State } from "../../model/state";
import { member } from "../../model/value";
import type { Survey } from "../../survey/survey";
import type { SynthesizedStack } from "../inspect/synthesis";

interface Declared {
  readonly stack: string;
  readonly address: string;
  readonly region?: unknown;
  /** From each argument that names it to its text, with the Name tag under `tags`. */
  readonly names: readonly (readonly [string, string])[];
}

/**
 * Takes out of a survey the objects that have the names of resources which the app declares and no state here holds.
 * A teammate's state may hold them, and importing them would give each a second address.
 */
export function withoutDeclared(found: Survey, project: Project, unapplied: readonly SynthesizedStack[]): Survey {
  const byType = groupBy(unapplied.flatMap(declaredIn), ({ address }) => address.split(".")[0]);
  if (byType.size === 0) return found;
  const held = new Set(project.resources.map(lastingKey));
  const byKey = new Map<string | undefined, Resource>(found.resources.map((one) => [keyOf(one), one]));
  const verdictOf = (resource: Resource | undefined): Verdict | undefined => {
    if (!resource || held.has(lastingKey(resource))) return undefined;
    const declared = byType.get(resource.type)?.find((one) => isSame(one, resource));
    const reason = `the app's stack ${declared?.stack} declares it as ${declared?.address}`;
    if (declared) return { kind: "owned", owner: "Terraform", reason };
    const parent = byKey.get(resource.parent);
    const verdict = verdictOf(parent);
    return parent && verdict && inherited(parent, verdict);
  };
  const entries = new Map(
    found.resources.flatMap((resource) => {
      const verdict = verdictOf(resource);
      return verdict ? [[resource, ledgerEntry(resource, verdict)] as const] : [];
    }),
  );
  return {
    ...found,
    resources: found.resources.filter((resource) => !entries.has(resource)),
    ledger: [...found.ledger, ...entries.values()],
    named: found.named.map((result) => {
      const entry = result.resource && entries.get(result.resource);
      return entry ? { named: result.named, entry } : result;
    }),
  };
}

function declaredIn({ name: stack, resources, providers }: SynthesizedStack): Declared[] {
  return [...resources].flatMap(([address, config = {}]) => {
    const provider = providers.find(({ alias }) => (alias ? `aws.${alias}` : "aws") === (config.provider ?? "aws"));
    const names = namesIn(config);
    return names.length > 0 ? { stack, address, region: config.region ?? provider?.region, names } : [];
  });
}

function namesIn({ tags, ...config }: State): Declared["names"] {
  const named = Object.entries(config).filter(([argument]) => namingArgument.test(argument));
  const candidates = named.length > 0 ? named : [["tags", isState(tags) && tags.Name] as const];
  return candidates.flatMap(([argument, text]) => (isLiteral(text) ? [[argument, text] as const] : []));
}

function isLiteral(text: unknown): text is string {
  return typeof text === "string" && !text.includes("${");
}

function isSame({ region, names }: Declared, { config: { fields }, region: own }: Resource): boolean {
  return (
    (!isLiteral(region) || [region, globalRegion].includes(own)) &&
    names.every(([argument, text]) => (argument === "tags" ? member(fields.tags, "Name") : fields[argument]) === text)
  );
}
