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

/** Where a stack that this tool wrote keeps its state. */
export function stateLocation(
  stack: string,
  { backend, backendRegion = "" }: Settings,
): Extract<StateLocation, { kind: "local" | "s3" }> {
  if (!backend) return { kind: "local", path: `terraform.${stack}.tfstate` };
  const [bucket = "", ...prefix] = backend.slice("s3://".length).split("/").filter(Boolean);
  return { kind: "s3", bucket, key: [...prefix, `${stack}.tfstate`].join("/"), region: backendRegion };
}

export function describeLocation(location: StateLocation): string {
  if (location.kind === "local") return location.path;
  return location.kind === "s3" ? `s3://${location.bucket}/${location.key}` : "the stack's own backend";
}
