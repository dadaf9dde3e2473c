import { fullAddress, stackOfPath, type Placed } from "../../model/project";
import { keyOf } from "../../model/resource";
import { ignoreFile } from "../folder/git-guard";
import type { Reconciled, Update } from "../reconcile";
import type { Fault } from "./check-text";
import { idsOf } from "./conflict";

/**
 * What a run leaves out after a merge has proved faulty. A new or pruned resource is left out of the manifest as well,
 * so its code, its import block and its wiring arrive together or not at all.
 */
export class Limits {
  private readonly withheld = new Set<string>();
  /** The stacks whose files stay as they are. `undefined` stands for the whole project. */
  private readonly held = new Set<string | undefined>();

  readonly isHeld = (path: string): boolean =>
    path !== ignoreFile &&
    (this.held.has(undefined) || (stackOfPath(path) !== undefined && this.held.has(stackOfPath(path))));

  get holdsAll(): boolean {
    return this.held.has(undefined);
  }

  applyTo(update: Update): Update {
    if (this.withheld.size === 0) return update;
    return {
      ...update,
      resources: update.resources.filter((resource) => !this.withheld.has(`add ${keyOf(resource)}`)),
      remove: (resource) => !this.withheld.has(`remove ${keyOf(resource)}`) && update.remove?.(resource),
    };
  }

  /** Takes the smallest further step that might avoid the faults. Each call leaves out more, so the attempts end. */
  narrow(faults: readonly Fault[], { added, removed }: Reconciled): void {
    for (const stack of new Set(faults.map(({ stack }) => stack))) {
      const ids = new Set(faults.flatMap((fault) => (fault.stack === stack ? (fault.ids ?? []) : [])));
      const inStack = (resource: Placed): boolean => stack === undefined || resource.stack === stack;
      const isNamed = (resource: Placed): boolean =>
        [fullAddress(resource), ...idsOf(resource)].some((id) => ids.has(id));
      const [leaving, arriving] = [removed.filter(inStack), added.filter(inStack)];
      const steps = [
        leaving.filter(isNamed).map((resource) => `remove ${keyOf(resource)}`),
        leaving.map((resource) => `remove ${keyOf(resource)}`),
        arriving.map((resource) => `add ${keyOf(resource)}`),
      ];
      const step = steps.find(({ length }) => length > 0);
      for (const key of step ?? []) this.withheld.add(key);
      if (step) continue;
      if (stack !== undefined && !this.held.has(stack)) this.held.add(stack);
      else this.holdAll(added, removed);
    }
  }

  private holdAll(added: readonly Placed[], removed: readonly Placed[]): void {
    for (const resource of added) this.withheld.add(`add ${keyOf(resource)}`);
    for (const resource of removed) this.withheld.add(`remove ${keyOf(resource)}`);
    this.held.add(undefined);
  }
}
