import type { Stack } from "./project";
import type { Settings } from "./selection";
import type { State } from "./state";

export type StateLocation =
  /** The path is absolute, or starts from the project's folder. */
  | { readonly kind: "local"; readonly path: string }
  | { readonly kind: "s3"; readonly bucket: string; readonly key: string; readonly region: string }
  /** A backend of the user's own, as the `terraform` block gives it. Only Terraform can read it. */
  | { readonly kind: "custom"; readonly settings: State }
  /** An edited stack sets a backend, and could not be synthesized. */
  | { readonly kind: "unknown" };

/**
 * Where a stack that this tool wrote keeps its state. Many accounts have a `prod`, and their projects may share a
 * bucket, so every key says which account and region it is for.
 */
export function stateLocation(
  { name, account, region }: Pick<Stack, "name" | "account" | "region">,
  { backend, backendRegion = "" }: Settings,
): Extract<StateLocation, { kind: "local" | "s3" }> {
  if (!backend) return { kind: "local", path: `terraform.${name}.tfstate` };
  const { name: bucket, prefix } = bucketOf(backend);
  const folder = !account || name.startsWith(`${account}-${region}`) ? "" : `${account}-${region}/`;
  return { kind: "s3", bucket, key: `${prefix}${folder}${name}.tfstate`, region: backendRegion };
}

/** The parts of `s3://BUCKET/PREFIX`. The prefix is empty or ends in a slash. */
export function bucketOf(backend: string): { name: string; prefix: string } {
  const [name = "", ...folders] = backend.slice("s3://".length).split("/").filter(Boolean);
  return { name, prefix: folders.map((folder) => `${folder}/`).join("") };
}

export function describeLocation(location: StateLocation): string {
  if (location.kind === "local") return location.path;
  return location.kind === "s3" ? `s3://${location.bucket}/${location.key}` : "the stack's own backend";
}
