/**
 * The reason for ignoring an argument that someone other than Terraform changes, so that an apply does not undo it.
 * `mover` is a clause that says who, such as "A pipeline deploys it".
 */
export function leftToOthers(mover: string): string {
  return `${mover}. To set it from here, stop ignoring it.`;
}

export const MOVED_BY_DEPLOYMENTS = leftToOthers("Your deployments move it");
export const MOVED_BY_UPGRADES = leftToOthers("AWS's automatic upgrades move it");
export const MOVED_BY_SCALING = leftToOthers("Auto scaling moves it");
export const MOVED_BY_SCHEDULE = leftToOthers("A scheduled action moves it");

/** The reason for ignoring a block with a setting that the provider does not know, since an update would drop it. */
export function guards(setting: string): string {
  return `A change from here would drop ${setting}, which the provider cannot describe.`;
}

/** The reason for ignoring an argument whose field AWS leaves out, since the provider would plan to set its default. */
export function notGiven(field: string): string {
  return `AWS gives no ${field} here, and without it the provider does not read this.`;
}
