import { readFileSync } from "node:fs";
import { physicalIdIsImportId } from "../../generators/cloudformation/types";
import { defaultCatalog } from "../../src/catalog/catalog";
import { formulas, type Attribute, type Rules, type Target } from "../../src/catalog/cloudformation";
import type { ValueType } from "../../src/model/value";
import { bare } from "./names";
import type { TargetOverride } from "./override";
import type { Specification } from "./spec";

const valueTypes: Readonly<Record<string, ValueType>> = { string: "string", number: "number", "string[]": "listToken" };

/** The types whose id in the provider is not the one that CloudFormation calls so: it is a name, or joins several parts. */
const hasOwnId = new Set(
  `ApiGateway::Account ApiGateway::GatewayResponse AppSync::ApiCache Budgets::Budget Chime::MediaInsightsPipelineConfiguration
  CodePipeline::CustomActionType CodePipeline::Webhook EC2::ClientVpnAuthorizationRule EC2::ClientVpnRoute Glue::DevEndpoint
  GuardDuty::IPSet GuardDuty::PublishingDestination GuardDuty::ThreatIntelSet ImageBuilder::Image IoT::BillingGroup
  IoT::ThingGroup IoT::ThingType KinesisAnalytics::Application LakeFormation::DataLakeSettings LakeFormation::Permissions
  LakeFormation::Resource Lambda::LayerVersionPermission SES::ConfigurationSetEventDestination WAFRegional::WebACLAssociation
  AppMesh::GatewayRoute AppMesh::Mesh AppMesh::Route AppMesh::VirtualGateway AppMesh::VirtualNode AppMesh::VirtualRouter
  AppMesh::VirtualService`.split(/\s+/),
);

/** The class's getters by their bare names, with the types that the catalog does not hold. */
function gettersOf(type: string): Map<string, { getter: string; type: ValueType }> {
  const { module, className } = defaultCatalog.schemaOf(type);
  const declarations = readFileSync(require.resolve(`@cdktf/provider-aws/lib/${module}/index.d.ts`), "utf8");
  const body = declarations.slice(declarations.indexOf(`export declare class ${className} extends`));
  return new Map(
    [...body.matchAll(/get (\w+)\(\): ([\w[\]]+);/g)].flatMap(([, getter = "", declared = ""]) => {
      const type = valueTypes[declared];
      return type ? [[bare(getter), { getter, type }]] : [];
    }),
  );
}

/**
 * An attribute maps to the argument that its property gives, or to the getter of the same name, which may lack the
 * resource's own name: `TopicArn` is a topic's `arn`.
 */
export function attributesOf(
  cloudFormationType: string,
  specification: Specification,
  { type, rules }: { type: string; rules: Rules },
  overrides: TargetOverride["attributes"] = {},
): NonNullable<Target["attributes"]> {
  const getters = gettersOf(type);
  const getterOf = (name: string): Attribute => {
    const found = getters.get(bare(name));
    if (!found) throw new Error(`${type} has no attribute ${name}`);
    return found;
  };
  const { nouns } = specification.properties;
  // Where the provider's id is the physical id, an id with another name is another value.
  const mayBeId = (name: string): boolean =>
    !hasOwnId.has(cloudFormationType.slice("AWS::".length)) &&
    (name === specification.ref || name === "Id" || !physicalIdIsImportId(cloudFormationType));
  const matching = (name: string | undefined): string | undefined => {
    if (name === undefined) return undefined;
    const argument = Object.keys(rules).find(
      (argument) => rules[argument]?.from === name && rules[argument].as !== "lastPart",
    );
    const short = nouns.filter((noun) => bare(name).startsWith(noun)).map((noun) => bare(name).slice(noun.length));
    const long = nouns.map((noun) => noun + name);
    // The provider's `id` may join several parts, so a getter that names the resource is the surer one.
    const candidates = [argument, ...(name === "Id" ? [...long, name] : [name, ...short, ...long])];
    return candidates.find((one) => one && getters.has(bare(one)) && (bare(one) !== "id" || mayBeId(name)));
  };
  const settable = Object.values(defaultCatalog.schemaOf(type).arguments);
  const sensitive = new Set(settable.filter((argument) => argument.sensitive).map(({ prop }) => prop));
  const isId = specification.ref && physicalIdIsImportId(cloudFormationType) && getters.has("id");
  const ref = matching(specification.ref) ?? (isId ? "id" : undefined);
  const names = new Set(["Ref", ...specification.attributes, ...Object.keys(overrides)]);
  return Object.fromEntries(
    [...names].flatMap((name): [string, Attribute][] => {
      const [given, note] = overrides[name]?.split(/:(?=\w+$)/) ?? [overrides[name]];
      const attribute = given === undefined ? (name === "Ref" ? ref : matching(name)) : given;
      if (given && /[.{[]/.test(given)) {
        const getter = given.replace(/(?<=[{[])\w+/g, (one) => getterOf(one).getter);
        return [[name, { getter, type: given.startsWith("[") ? "list" : note === "number" ? note : "string" }]];
      }
      const formula = formulas.find((one) => one === note);
      if (given && formula) return [[name, { getter: given, type: "string", formula }]];
      const found = attribute ? getterOf(attribute) : undefined;
      const part = (["start", "end", "tail"] as const).find((one) => one === note);
      const isSensitive = note === "secret" || (found && sensitive.has(found.getter)) || undefined;
      return found ? [[name, { ...found, part, isSensitive }]] : [];
    }),
  );
}
