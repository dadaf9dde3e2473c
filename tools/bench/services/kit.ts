import type { Tree, Value } from "../../../__tests__/rig/tree";

export const account = "123456789012";
export const region = "us-east-1";
export const created = "2024-03-01T12:00:00Z";

/** By action. A reply has the names of the wire. */
export type Handlers = Readonly<Record<string, (params: Tree) => Tree>>;

/** An error that AWS would answer with. */
export class Refusal extends Error {}

export function refuse(code: string): () => never {
  return () => {
    throw new Refusal(code);
  };
}

export function times<Item>(count: number, make: (n: number) => Item): Item[] {
  return Array.from({ length: count }, (_, n) => make(n));
}

/** One page, no larger than was asked for or than AWS gives. A token is an offset. */
export function page<Item>(all: Item[], token: Value, asked: Value, most: number): { items: Item[]; next?: string } {
  const start = Number(token ?? 0);
  const end = start + Math.min(Number(asked ?? most), most);
  return { items: all.slice(start, end), next: end < all.length ? String(end) : undefined };
}

const teams = ["orders", "billing", "search", "identity", "shipping", "catalog", "reports"];

export function nameOf(kind: string, n: number): string {
  return `${teams[n % teams.length]}-${kind}-${n}`;
}

/** The number that ends a name, an ARN or a URL. */
export function numberOf(name: Value): number {
  return Number(/\d+$/.exec(String(name))?.[0]);
}

export function tagsOf(n: number): Record<string, string> {
  return { Team: String(teams[n % teams.length]), Environment: n % 3 ? "production" : "staging" };
}

export function tagList(n: number): Tree[] {
  return Object.entries(tagsOf(n)).map(([Key, Value]) => ({ Key, Value }));
}

export function arn(service: string, resource: string): string {
  return `arn:aws:${service}:${service === "iam" ? "" : region}:${account}:${resource}`;
}

export function policy(...statements: Tree[]): string {
  return JSON.stringify({ Version: "2012-10-17", Statement: statements.map((one) => ({ Effect: "Allow", ...one })) });
}
