import type { AdoptedSettings } from "../kit/facts";
import { holds } from "../kit/listed/condition";
import { fill } from "../kit/listed/template";
import { typeFacts } from "./types.generated";

export type { AdoptedSettings };

interface Adopted {
  /** Its import id, which for a database or a cache is its name. */
  readonly id: string;
  /** Its arguments as the code has them, any of which may be a reference. */
  readonly config: Readonly<Record<string, unknown>>;
}

/** What a resource's code sets once it is adopted, if anything. */
export function adoptedSettings(type: string, { id, config }: Adopted): AdoptedSettings | undefined {
  const adopted = typeFacts[type]?.adopted;
  if (!adopted || (adopted.unless && holds(adopted.unless, config))) return undefined;
  return Object.fromEntries(
    Object.entries(adopted.settings).map(([name, value]) => [
      name,
      typeof value === "string" ? (fill(value, { id }) ?? "") : value,
    ]),
  );
}
