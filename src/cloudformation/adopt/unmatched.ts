import { matches } from "../../../generators/cloudformation/matches";
import type { Member } from "../../../generators/cloudformation/members";
import { bookkeepingTypes, parentProperties } from "../../../generators/cloudformation/parts";
import { counterparts, isCustomType } from "../../../generators/cloudformation/types";
import { unlistedTypes } from "../../../generators/index.generated";
import { defaultCatalog } from "../../catalog/catalog";
import { conversionOf } from "../../catalog/cloudformation";
import type { Verdict } from "../../model/resource";
import { callOf } from "../template/template";
import { entry, itemsOf, textOf } from "../template/term";
import type { DeployedStack } from "./deployed";

type Siblings = Pick<DeployedStack, "definitions" | "members">;

/** Deleting the stack would leave such an object with no owner, so it is a failure and not a skip. */
export function unmatched({ physicalId }: Member, type: string): Verdict {
  const remedy = `unless it was deleted outside CloudFormation, add it with --id ${type}=IMPORT_ID`;
  return { kind: "failed", reason: `its physical id ${physicalId} matches no object; ${remedy}` };
}

/** The same for an object that Terraform can manage, and that no listing shows. */
function unlisted({ physicalId }: Member, type: string): Verdict {
  if (!defaultCatalog.schemaOf(type).importable)
    return { kind: "unsupported", reason: `Terraform has it as ${type}, which the provider cannot import` };
  const remedy = `To take ${physicalId} over, add it with --id ${type}=IMPORT_ID.`;
  const sentences = [`Terraform has it as ${type}, and no listing shows it.`, unlistedTypes[type] ?? [], remedy];
  return { kind: "failed", reason: sentences.flat().join(" ") };
}

/** The resources that these properties name, if the stack has them all. */
function parentsOf({ logicalId }: Member, names: readonly string[], { definitions, members }: Siblings): string {
  const properties = entry(entry(definitions, logicalId), "Properties");
  const parents = names
    .flatMap((property) => itemsOf(entry(properties, property)))
    .map((term) => textOf(itemsOf(callOf(term)?.argument)[0])?.split(".")[0]);
  return parents.every((parent) => members.some((member) => member.logicalId === parent)) ? parents.join(" and ") : "";
}

/** What to report of a stack's resource that matches no object. */
export function whyNoObject(member: Member, stack: Siblings): Verdict {
  const { type, physicalId } = member;
  if (isCustomType(type))
    return { kind: "unsupported", reason: "it is a custom resource, which only CloudFormation can run" };
  if (bookkeepingTypes.includes(type)) return { kind: "unselected", reason: "it exists only within CloudFormation" };
  if (!physicalId) return { kind: "unselected", reason: "the stack has not created it" };
  const parents = parentsOf(member, parentProperties[type] ?? [], stack);
  if (parents) return { kind: "unselected", reason: `it is imported as a part of ${parents}` };

  const counterpart = counterparts.get(type)?.[0] ?? matches.get(type)?.find(({ isPart }) => !isPart)?.type;
  if (counterpart) return unmatched(member, counterpart);
  const { targets = [], settingOf } = conversionOf(type) ?? {};
  if (settingOf) {
    const reason = `Terraform has it only as a setting of the resource that its ${settingOf.property} names`;
    return { kind: "unsupported", reason };
  }
  const [target] = targets;
  if (target) return unlisted(member, target.type);
  return { kind: "unsupported", reason: "no Terraform type is known for it; if there is one, add it with --id" };
}
