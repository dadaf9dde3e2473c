import { awsHosts } from "../../../generators/secrets/carriers";
import { arnWithParts, madeUpId } from "../../../generators/tables/argument-names";
import type { ObjectId } from "../../model/resource";
import type { Block } from "../../model/value";

/** The kinds of value that AWS makes up, so that no text holds one by chance. */
export type Form = "arn" | "url" | "host" | "path" | "address" | "id";

/** An object that texts may name: a resource of the stack, or one that a data source finds. */
export interface Target extends ObjectId {
  readonly name?: string | undefined;
  readonly parent?: string | undefined;
  readonly exposes: Readonly<Record<string, string>>;
  /** A data source's object has none. */
  readonly config?: Block;
}

export function formOf(target: Target, attribute: string, value: string): Form | undefined {
  if (value.startsWith("arn:")) return "arn";
  if (/(^|_)id$/.test(attribute)) return isMadeUp(target, attribute, value) ? "id" : undefined;
  if (/^(\d{1,3}\.){3}\d{1,3}$/.test(value)) return "address";
  const [, scheme, host = "", path] = /^([a-z]+:\/\/)?([\w.-]+)(?::\d+)?(\/.*)?$/.exec(value) ?? [];
  if (!awsHosts.test(host)) return undefined;
  // A service's own host, such as a principal's, is no object's.
  return scheme
    ? "url"
    : path
      ? "path"
      : host.split(".").length > (host.includes("amazonaws") ? 3 : 2)
        ? "host"
        : undefined;
}

/** An id that its owner chose is also one of its arguments. A zone id that all balancers share is nobody's own. */
function isMadeUp({ importId, name, config }: Target, attribute: string, value: string): boolean {
  const isOwn = (attribute === "id" || value === importId) && value !== name;
  const looksMadeUp = madeUpId.test(value) || (isOwn && /^[A-Za-z\d]{10,}$/.test(value) && /\D/.test(value));
  return looksMadeUp && !Object.values(config?.fields ?? {}).includes(value);
}

/** Whether a value that stands between these texts is whole, and not a part of another object's name. */
export function isWhole(value: string, form: Form, before: string, after: string): boolean {
  if (value.endsWith("/")) return true;
  if (/^[\w-]/.test(after)) return false;
  if (form === "id") return true;
  if (/^[.@+=#][\w-]/.test(after) && !(form === "path" && after.startsWith("@"))) return false;
  if (form === "arn") return !after.startsWith("/") || arnWithParts.test(value) || after.startsWith("/invocations");
  if (form === "path" && after.startsWith("/")) return false;
  return !before.endsWith(".") || before.endsWith("dualstack.");
}
