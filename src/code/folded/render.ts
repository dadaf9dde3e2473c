import { groupBy } from "../../model/collections";
import type { KeptPlacesOf } from "../../model/creation-key";
import { fullAddress, stackFile, stackPath, type Project, type Stack } from "../../model/project";
import { keyOf } from "../../model/resource";
import { schemaOf } from "../../model/schema";
import type { Statement } from "../../model/statement";
import { pascalCase } from "../../model/words";
import { withDefaultTags } from "../../shape/default-tags";
import { Body, creationsIn, type Shared } from "../../shape/fold/body";
import { Constants, type Constant } from "../../shape/fold/constants";
import { fold } from "../../shape/fold/fold";
import { SharedConstructs } from "../../shape/fold/shared-constructs";
import { maxInConstructor } from "../../shape/fold/topics";
import { twinStacks } from "../../shape/fold/twin-stacks";
import { linkContext, type LinkContext } from "../../shape/link/context";
import { linkStack } from "../../shape/link/stack";
import { extractLongText } from "../../shape/long-text";
import { appHelpers, fittedToApp } from "../app/app-files";
import { importedProjectFiles, printImportFiles } from "../imported-project";
import type { ProjectFiles } from "../project-files";
import { awsStackFile, awsStackModule, constantsModule, settingConstants } from "./aws-stack";
import { bodyCode, propsTypeOf, type BodyCode } from "./body-code";
import { constructClassFile, stackClassFile } from "./classes";
import { storeTexts } from "./common-texts";
import { constantStatement } from "./constant-code";
import { creationsOf } from "./creations";
import { Names, ownTypes } from "./names";
import { constructModule } from "./part-code";
import { constantsIn, Scope, type Surroundings } from "./scope";

/** A file for one resource would be mostly its imports. */
const maxInStackFile = 1;

const pathOf = (module: string): string => `${module.slice(1)}.ts`;

export interface FoldedCode {
  /** From path to text. */
  readonly files: Map<string, string>;
  /** From each resource's key to the path of the file that creates it. */
  readonly paths: ReadonlyMap<string, string>;
}

/** A project's code with its twins, siblings and repeated values folded. */
export function renderFolded(project: Project, keptOf: KeptPlacesOf = () => new Map()): FoldedCode {
  const writer = new FoldedWriter(project, keptOf);
  const byStack = groupBy(project.resources, ({ stack }) => stack);
  const stacks = new Map(project.stacks.map(({ name }) => [name, byStack.get(name) ?? []]));
  // One set of twins at a time, so that a large account's linked copies are not all held at once.
  for (const names of twinStacks(stacks)) {
    writer.write(
      project.stacks.filter(({ name }) => names.includes(name)),
      stacks,
    );
  }
  return { files: writer.finish(), paths: writer.paths };
}

class FoldedWriter {
  readonly paths = new Map<string, string>();
  private readonly files: ProjectFiles;
  private readonly texts = new Map<string, string>();
  private readonly context: LinkContext;
  private readonly constructs: SharedConstructs;
  private readonly constructScopes = new Map<Shared, Scope>();
  private readonly constants = new Constants();
  private readonly usedConstants = new Set<Constant>();
  private readonly exported = new Set<Constant>();

  constructor(
    private readonly project: Project,
    private readonly keptOf: KeptPlacesOf,
  ) {
    this.files = importedProjectFiles(project);
    this.context = linkContext(project);
    const classNames = new Names([...ownTypes, ...project.resources.map((one) => schemaOf(one).className)]);
    this.constructs = new SharedConstructs((wanted, twin) =>
      classNames.claim(wanted, pascalCase(`${twin.replace(/^\d{12}-/, "")} ${wanted}`)),
    );
  }

  write(twins: readonly Stack[], resources: ReadonlyMap<string, Project["resources"]>): void {
    const linked = twins.map((stack) => {
      const own = resources.get(stack.name) ?? [];
      printImportFiles(this.files, stack, own);
      const { resources: untagged, ...defaults } = withDefaultTags(stack, own);
      const { resources: referring, lookups } = linkStack(stack.name, untagged, this.context);
      const texts = new Map<string, string>();
      return { stack, defaults, lookups, texts, filed: referring.map((resource) => extractLongText(resource, texts)) };
    });
    const paths = storeTexts(
      linked.map(({ texts }) => texts),
      this.texts,
    );
    const stacks = linked.map(({ stack, defaults, lookups, filed }) => {
      return { stack, defaults, body: new Body(creationsOf(stack, filed, lookups, paths)) };
    });
    const bodies = new Map(stacks.map(({ stack, body }) => [stack.name, body]));
    const added = fold(bodies, stacksClass(twins), this.constructs);
    const around = this.surroundings([...bodies.values(), ...added.map(({ body }) => body)]);
    for (const shared of added) {
      const ownTypeNames = [shared.className, propsTypeOf(shared)];
      const module = constructModule(shared);
      const kept = this.keptOf(pathOf(module), module.slice(1));
      this.constructScopes.set(shared, new Scope(shared.body, around, maxInConstructor, kept, ownTypeNames));
    }
    const scoped = stacks.map((one) => {
      const kept = this.keptOf(stackPath(one.stack.name, stackFile), `stacks/${one.stack.name}`);
      return { ...one, scope: new Scope(one.body, around, maxInStackFile, kept) };
    });
    this.exportConstants([...scoped.map(({ scope }) => scope), ...added.map(this.scopeOf)]);
    for (const { stack, defaults, scope } of scoped) {
      const code = bodyCode(scope, `/stacks/${stack.name}`);
      const classFile = stackPath(stack.name, stackFile);
      this.print(classFile, stackClassFile(stack, this.project, defaults, code), code);
      for (const resource of resources.get(stack.name) ?? [])
        this.paths.set(keyOf(resource), this.pathIn(scope, fullAddress(resource), `/stacks/${stack.name}`, classFile));
    }
  }

  finish(): Map<string, string> {
    // Each construct is written after what uses it, since that decides what it exposes.
    for (const shared of this.constructs.usersFirst) {
      const code = bodyCode(this.scopeOf(shared), constructModule(shared), shared);
      this.print(pathOf(constructModule(shared)), constructClassFile(shared, code, this.project), code);
    }
    const { files, project } = this;
    const named = [...this.exported].map((one): Statement => ({ ...constantStatement(one), exported: "export" }));
    if (project.stacks.length > 0) files.print(pathOf(constantsModule), [...settingConstants(project), ...named]);
    const helpers = project.app ? appHelpers(project) : { [awsStackModule]: awsStackFile(project) };
    const all = new Map([...files.finish(project.resources, helpers), ...this.texts]);
    return project.app ? fittedToApp(all, project, project.app) : all;
  }

  private readonly scopeOf = (shared: Shared): Scope => {
    const scope = this.constructScopes.get(shared);
    if (!scope) throw new Error(`The construct ${shared.className} has no scope`);
    return scope;
  };

  /** The file that creates the part with this key, in whichever construct it was folded into. */
  private pathIn(scope: Scope, key: string, folder: string, classFile: string): string {
    const holder = scope.body.holderOf(key);
    if (holder?.part.kind === "instance") {
      const module = constructModule(holder.part.shared);
      return this.pathIn(this.scopeOf(holder.part.shared), holder.inner, module, pathOf(module));
    }
    const file = scope.fileOf(key);
    return file ? pathOf(`${folder}/${file}`) : classFile;
  }

  /** Names the constants of these bodies. */
  private surroundings(bodies: readonly Body[]): Surroundings {
    return {
      constants: this.constants.byKey,
      configs: this.constants.apply(bodies),
      isExported: (constant) => this.exported.has(constant),
      scopeOf: this.scopeOf,
    };
  }

  /** A constant goes in constants.ts once a second file uses it. */
  private exportConstants(scopes: readonly Scope[]): void {
    for (const { sections, around } of scopes) {
      for (const constant of sections.flatMap(({ parts }) => constantsIn(creationsIn(parts), around))) {
        (this.usedConstants.has(constant) ? this.exported : this.usedConstants).add(constant);
      }
    }
  }

  private print(path: string, statements: readonly Statement[], { files }: BodyCode): void {
    this.files.print(path, statements);
    for (const [module, own] of files) this.files.print(pathOf(module), own);
  }
}

/** Twin stacks are environments, unless only their regions or their accounts tell them apart. */
function stacksClass(twins: readonly Stack[]): string {
  const differ = (fact: (stack: Stack) => string): boolean => new Set(twins.map(fact)).size === twins.length;
  if (!twins.every(({ name, account }) => name.startsWith(account))) return "Environment";
  return differ(({ account }) => account) ? "Account" : differ(({ region }) => region) ? "Region" : "Environment";
}
