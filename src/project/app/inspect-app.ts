import pLimit from "p-limit";
import { groupBy } from "../../model/collections";
import { ReimportError } from "../../model/errors";
import { fullAddress, stackPath, type Placed, type Project, type Stack } from "../../model/project";
import type { Folder } from "../folder/folder";
import type { Declarations } from "../inspect/declarations";
import type { Inspection } from "../inspect/inspect";
import { readState, type StackState, type StateAccess } from "../inspect/read-state";
import { ProjectStanding, type InspectedStack } from "../inspect/standing";
import type { SynthesizedStack } from "../inspect/synthesis";
import type { OpenedApp } from "./open-app";

interface Host {
  readonly declarations: SynthesizedStack;
  readonly state: StackState;
}

/** In an app, any of the project's stacks may be wired into any of the app's, so a new address must be free in all. */
class AppStanding extends ProjectStanding {
  readonly isInApp = true;

  override addressesIn(): string[] {
    return this.stacks.flatMap(({ name }) => super.addressesIn(name));
  }
}

/**
 * Asks an app what it manages. Each of the project's stacks is a construct there, and gets its own part of the state
 * of the app's stack that holds it. The rest of every state is the user's own.
 */
export async function inspectApp(
  folder: Folder,
  { root, stacks }: OpenedApp,
  access: StateAccess,
): Promise<Inspection> {
  const { project } = folder;
  const hosts = await pLimit(8).map(typeof stacks === "string" ? [] : stacks.values(), async (declarations) => {
    return {
      declarations,
      state: await readState(declarations.name, declarations.state, { ...access, directory: root }),
    };
  });
  if (typeof stacks === "string" && project.stacks.length === 0) {
    const message = `The app in ${root} does not synthesize, so it is not known what it manages. Mend that first.\n${stacks}`;
    throw new ReimportError("app-unsupported", message);
  }
  const byStack = groupBy(project.resources, ({ stack }) => stack);
  // A construct that was applied and then taken out of its stack still has its resources in that stack's state.
  const hostsByName = new Map(
    project.stacks.map(({ name }) => [
      name,
      hosts.find(({ declarations }) => declarations.wired.includes(name)) ??
        hosts.find(({ state }) => holdsAny(state, byStack.get(name) ?? [])),
    ]),
  );
  const hostOf = ({ name }: Stack): Host | undefined => hostsByName.get(name);
  const addressesOf = ({ name, retired }: Stack): string[] =>
    [...(byStack.get(name) ?? []), ...retired].map(fullAddress);

  const constructs = project.stacks.map((stack) => {
    const [host, own] = [hostOf(stack), new Set(addressesOf(stack))];
    if (host) return partOf(host, stack.name, (address) => own.has(address));
    const state: StackState =
      typeof stacks === "string" ? { kind: "unreadable", reason: "The app does not synthesize." } : { kind: "absent" };
    const declarations = asWritten(folder, stack, byStack.get(stack.name) ?? []);
    return { name: stack.name, declarations, state, userFiles: new Map() };
  });
  const rest = hosts.map((host) => {
    const ours = new Set(project.stacks.filter((stack) => hostOf(stack) === host).flatMap(addressesOf));
    return partOf(host, hostName(host.declarations.name, project), (address) => !ours.has(address));
  });
  return {
    standing: new AppStanding(project, [...constructs, ...rest]),
    access,
    deleted: [],
    synthesisError: typeof stacks === "string" ? stacks : undefined,
    wired: typeof stacks === "string" ? undefined : hosts.flatMap(({ declarations }) => declarations.wired),
    unapplied: hosts.map(({ declarations, state }) => {
      const applied = new Set(state.kind === "read" ? state.entries.map(({ address }) => address) : []);
      const ours = new Set(project.stacks.filter(({ name }) => declarations.wired.includes(name)).flatMap(addressesOf));
      const isOpen = (address: string): boolean =>
        ![applied, ours, declarations.imports].some((one) => one.has(address));
      return {
        ...declarations,
        resources: new Map([...declarations.resources].filter(([address]) => isOpen(address))),
      };
    }),
  };
}

function holdsAny(state: StackState, resources: readonly Placed[]): boolean {
  const held = new Map(state.kind === "read" ? state.entries.map((one) => [one.address, one.attributes]) : []);
  return resources.some((resource) => {
    const attributes = held.get(fullAddress(resource));
    const { arn } = resource.exposes;
    return attributes && (arn ? attributes.arn === arn : attributes.id === resource.importId);
  });
}

function hostName(name: string, { stacks }: Project): string {
  return stacks.some((stack) => stack.name === name) ? `the app's ${name}` : name;
}

function partOf({ declarations, state }: Host, name: string, has: (address: string) => boolean): InspectedStack {
  return {
    name,
    host: declarations.name,
    declarations: { ...declarations, imports: new Map([...declarations.imports].filter(([address]) => has(address))) },
    state: state.kind === "read" ? { ...state, entries: state.entries.filter(({ address }) => has(address)) } : state,
    userFiles: new Map(),
  };
}

/** A construct that is not wired in yet cannot be synthesized, so the manifest is believed. */
function asWritten(folder: Folder, { name, retired }: Stack, resources: readonly Placed[]): Declarations {
  const isThere = ({ importFile }: { importFile?: string }): boolean =>
    importFile !== undefined && folder.stateOf(stackPath(name, importFile)) !== "deleted";
  return {
    resources: new Map(resources.map((resource) => [fullAddress(resource), undefined])),
    imports: new Map(resources.filter(isThere).map((resource) => [fullAddress(resource), resource.importId])),
    removed: new Set(retired.filter(isThere).map(fullAddress)),
    moved: new Map(),
    state: { kind: "unknown" },
    isExact: true,
  };
}
