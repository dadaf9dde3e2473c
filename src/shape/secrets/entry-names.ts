import type { Placed } from "../../model/project";
import { is, type Secret } from "../../model/value";
import { secretsIn, sitesOf, type Site } from "../../model/walk";
import type { Values } from "./hidden-value";
import { givenName } from "./place";

/** The name of each value of a resource, hidden or not, by its site's path. A value keeps a name that it has in `earlier`. */
export function siteNames(resource: Placed, earlier?: ReadonlyMap<string, Site["value"]>): Map<string, string> {
  const sites = sitesOf(resource.config);
  const names = new Map<string, string>();
  for (const { path, value } of sites) {
    const named = [value, earlier?.get(path)].find((one) => is(one, "secret"));
    if (named) names.set(path, named.name);
  }
  const taken = new Set(names.values());
  const counts = new Map<string, number>();
  for (const { path, at } of sites.filter(({ path }) => !names.has(path))) {
    const stem = `${resource.stack}/${resource.address}/${givenName(at) ?? at.argument}`;
    names.set(
      path,
      numbered(stem, counts, (name) => !taken.has(name)),
    );
  }
  return names;
}

/** `stem`, `stem#2` and so on. `counts` remembers how far each stem has got. */
function numbered(stem: string, counts: Map<string, number>, isFree: (name: string) => boolean): string {
  for (;;) {
    const count = (counts.get(stem) ?? 0) + 1;
    counts.set(stem, count);
    const name = count === 1 ? stem : `${stem}#${count}`;
    if (isFree(name)) return name;
  }
}

/** The name of a part of a text. It may stand in a file's blank, so it has only plain characters. */
export function partName(siteName: string, label = "part"): string {
  return `${siteName}.${label.replace(/^\W+|\W+$/g, "") || "part"}`.replace(/[^\w./#-]/g, "_");
}

/** Hands out names for the secrets file, and remembers the value of each. */
export class Entries {
  /** What this run has seen the entries to be. */
  readonly found = new Map<string, string>();
  /** The entries that this run has made. */
  readonly made = new Set<string>();
  private readonly used: Set<string>;
  private readonly counts = new Map<string, number>();

  constructor(
    resources: readonly Placed[],
    readonly stored: Values,
  ) {
    this.used = new Set(resources.flatMap(({ config }) => secretsIn(config).map(({ name }) => name)));
  }

  /** A name that nothing uses, and under which the secrets file has no other value. */
  add(stem: string, value: string): Secret {
    const name = numbered(
      stem,
      this.counts,
      (name) => !this.used.has(name) && (this.stored.get(name) ?? value) === value,
    );
    this.used.add(name);
    this.made.add(name);
    this.found.set(name, value);
    return { kind: "secret", name };
  }

  keep(entries: Values): void {
    for (const [name, value] of entries) this.found.set(name, value);
  }

  /** As synthesis would read them. */
  all(): Map<string, string> {
    return new Map([...this.found, ...this.stored]);
  }
}

/** A test for any of these names, in which `*` stands for any text and `?` for one character. */
export function nameMatcher(patterns: readonly string[]): (name: string) => boolean {
  const split = patterns.map((pattern) =>
    `^${pattern.replace(/[\\^$.+()[\]{}|]/g, "\\$&").replaceAll("?", ".")}$`
      .split(/(?<!\\)\*+|(?<=\\\\)\*+/)
      .map((piece) => new RegExp(piece, "gs")),
  );
  // Finding the pieces one after another takes linear time, which one expression with many `.*` would not.
  return (name) =>
    split.some((pieces) => {
      let offset = 0;
      return pieces.every((piece) => {
        piece.lastIndex = offset;
        const isFound = piece.test(name);
        offset = piece.lastIndex;
        return isFound;
      });
    });
}
