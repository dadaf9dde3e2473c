import { beingDeleted, ownedBy, type Row } from "../kit";

/** What the rows of the networking services have in common. */

type Rule = NonNullable<Row["rules"]>[number];

/** EC2 answers so in a region that lacks one of its features. */
export const ec2Api = { api: "ec2", noneOn: ["UnsupportedOperation"] };

/** An object whose deletion failed still exists, so that state does not match. */
const endedState =
  /^(delet(ed|ing)|delete.(in.progress|complete)|pending.deletion|disassociat(ed|ing)|reject(ed|ing)|cancelled.*|expired|released.*|failed|failing)$/i;

export function endedBy(field: string): Rule {
  return { when: { field, pattern: endedState }, verdict: beingDeleted("its state says so") };
}

export function sharedBy(field: string): Rule {
  return { when: { field, differs: "{account}" }, verdict: ownedBy("another account", "it is shared with this one") };
}

/** For listings that name the owner only within the ARN. */
export function sharedByArn(field: string, service: string): Rule {
  return {
    when: { not: { field, prefix: `arn:{partition}:${service}:{region}:{account}:` } },
    verdict: ownedBy("another account", "its ARN names that account"),
  };
}

export function setByOrganization(field: string): Rule {
  return {
    when: { field, equals: "declarative-policy" },
    verdict: ownedBy("Organizations", "a declarative policy sets it"),
  };
}
