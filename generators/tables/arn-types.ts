import { fill } from "../kit/listed/template";
import { entriesOf } from "./facts";

const kinds = new Map(entriesOf("arn").map(([type, { kind, id }]) => [kind, { type, id }]));

export interface ArnMeaning {
  readonly type?: string;
  readonly importId?: string;
  /** Its kind has a generator, whatever the type. */
  readonly isListed?: boolean;
}

/** From an ARN to its Terraform type and import id, for the kinds of ARN that determine both. */
export function meaningOf(arn: string): ArnMeaning {
  const [, service = "", resource = ""] = /^arn:[^:]*:([^:]*):[^:]*:[^:]*:(.*)$/s.exec(arn) ?? [];
  const [, word = "", rest = resource] = /^(\/?[\w-]+)[:/](.+)$/s.exec(resource) ?? [];
  const kind = kinds.get(`${service}:${word}`);
  if (kind && !kind.id) return { isListed: true };
  return { type: kind?.type, importId: fill(kind?.id, { arn, rest }) };
}

export function arnTypes(): string[] {
  return [...kinds.values()].filter(({ id }) => id).map(({ type }) => type);
}
