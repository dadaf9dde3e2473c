import { fullAddress, stackOfPath, type Placed } from "../../model/project";
import { keyOf } from "../../model/resource";
import { schemaOf } from "../../model/schema";
import { ignoreFile } from "../folder/git-guard";
import type { Update } from "../reconcile";
import type { Fault } from "./check-text";
import { idsOf, type Conflict } from "./conflict";
import type { FileMerge } from "./merge-files";

/** What a run would do to a project's resources. */
export interface Effects {
  readonly added: readonly Placed[];
  readonly changed: readonly Placed[];
  readonly removed: readonly Placed[];
}

/** A stack's name, or `undefined` for the whole project. */
type Scope = string | undefined;

/**
 * What a run leaves out after a merge has proved faulty. That is left out of the manifest as well, so a resource's code,
 * its import block and its wiring arrive together or not at all, and the next run finds the change again.
 */
export class Limits {
  /** For each scope, the sets of resources to try leaving out. The first is in force. */
  private readonly choices = new Map<Scope, Placed[][]>();
  /** The scopes whose files stay as they are, since leaving out resources did not help. */
  private readonly held = new Set<Scope>();

  readonly isHeld = (path: string): boolean =>
    path !== ignoreFile && (this.holdsAll || this.held.has(stackOfPath(path)));

  get holdsAll(): boolean {
    return this.held.has(undefined);
  }

  applyTo(update: Update): Update {
    const withheld = new Set([...this.choices.values()].flatMap(([resources = []]) => resources.map(keyOf)));
    return {
      ...update,
      // A resource that the run did not read stays as it was, and a new one waits for its parent.
      resources: update.resources.filter((one) => !withheld.has(keyOf(one)) && !withheld.has(one.parent ?? "")),
      remove: (resource) => !withheld.has(keyOf(resource)) && update.remove?.(resource),
    };
  }

  /** Moves on to the next thing that might avoid the faults. `effects` and the merge are those of the whole run. */
  narrow(faults: readonly Fault[], effects: Effects, { conflicts, changes }: FileMerge): void {
    // Through a shared construct, a change to one stack can cause a fault in another.
    const isShared = [...changes.keys(), ...conflicts.map(({ path }) => path)].some((path) =>
      path.startsWith("constructs/"),
    );
    const scopes = new Set(faults.map(({ stack }) => (isShared || this.held.has(stack) ? undefined : stack)));
    for (const scope of scopes) {
      const left = this.choices.get(scope)?.slice(1) ?? choicesFor(scope, faults, effects, conflicts);
      if (left.length > 0) this.choices.set(scope, left);
      else this.held.add(scope);
    }
  }
}

/** From the likeliest cause to everything. */
function choicesFor(
  scope: Scope,
  faults: readonly Fault[],
  effects: Effects,
  conflicts: readonly Conflict[],
): Placed[][] {
  const inScope = (resource: Placed): boolean => scope === undefined || resource.stack === scope;
  const [added = [], changed = [], removed = []] = [effects.added, effects.changed, effects.removed].map((all) =>
    all.filter(inScope),
  );
  const ids = new Set([...faults, ...conflicts].flatMap(({ ids = [] }) => ids));
  const isNamed = (resource: Placed): boolean => [fullAddress(resource), ...idsOf(resource)].some((id) => ids.has(id));
  const classes = new Set(conflicts.flatMap(({ classes = [] }) => classes));
  const isAlike = (resource: Placed): boolean => classes.has(schemaOf(resource).className);
  const all = [...added, ...changed, ...removed];
  const choices = [
    removed.filter(isNamed),
    [...added, ...removed].filter(isAlike),
    changed.filter(isNamed),
    changed.filter(isAlike),
    all.filter(isAlike),
    removed,
    [...added, ...removed],
    changed,
  ].filter(({ length }) => length > 0 && length < all.length);
  const distinct = new Map(choices.map((resources) => [resources.map(keyOf).sort().join(), resources]));
  return all.length > 0 ? [...distinct.values(), all] : [];
}
