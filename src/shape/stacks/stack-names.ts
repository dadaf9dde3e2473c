import { firstFree, groupBy } from "../../model/collections";
import type { Stack } from "../../model/project";
import { globalRegion } from "../../model/resource";
import { camelCase } from "../../model/words";
import { stackNameOf } from "./environment";
import { homeKey, type Home } from "./homes";

/** One region keeps an environment's plain name if it holds this many times as much as any other. */
const dominance = 2;

/** The names of a project's stacks. Two that differ only in case or in dashes count as one. */
export class StackNames {
  private readonly owners = new Map<string, string>();

  constructor(
    private readonly stored: readonly Stack[],
    private readonly isForeign: (name: string) => boolean,
  ) {
    for (const stack of stored) this.claim(stack.name, stack);
  }

  claim(name: string, home: Home): string {
    this.owners.set(camelCase(name).toLowerCase(), `${name} ${homeKey(home)}`);
    return name;
  }

  /** Whether the name is free, or is already this home's. */
  suits(name: string, home: Home): boolean {
    const owner = this.owners.get(camelCase(name).toLowerCase());
    return owner === undefined ? !this.isForeign(name) : owner === `${name} ${homeKey(home)}`;
  }

  /** Names each home by its key, with the account and the region only where the environment alone is not unique. */
  nameHomes(sizes: ReadonlyMap<Home, number>): Map<string, string> {
    const names = new Map<string, string>();
    const storedNames = new Set(this.stored.map(({ name }) => name));
    for (const [base, homes] of groupBy(sizes.keys(), ({ environment }) => environment && stackNameOf(environment))) {
      const byAccount = groupBy(homes, ({ account }) => account);
      const earlier = this.stored.filter(({ environment }) => environment && stackNameOf(environment) === base);
      const accounts = new Set([...homes, ...earlier].map(({ account }) => account));
      for (const home of homes) {
        const { account, region } = home;
        const full = `${account}-${region}`;
        const stem = accounts.size > 1 ? `${base}-${account}` : `${base}`;
        const isMain = (byAccount.get(account) ?? []).every(
          (other) =>
            other === home ||
            other.region === globalRegion ||
            (region !== globalRegion && (sizes.get(home) ?? 0) >= dominance * (sizes.get(other) ?? 0)),
        );
        const possible = base ? [base, `${base}-${region}`, `${base}-${account}`, `${base}-${full}`] : [full];
        const wanted = base ? [...(isMain ? [stem] : []), `${stem}-${region}`] : [full];
        const suits = (name: string): boolean => this.suits(name, home);
        const name =
          possible.find((one) => storedNames.has(one) && suits(one)) ??
          wanted.find(suits) ??
          firstFree(wanted.at(-1) ?? full, "-", suits);
        names.set(homeKey(home), this.claim(name, home));
      }
    }
    return names;
  }
}
