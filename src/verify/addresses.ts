import { readdirSync } from "node:fs";
import { join } from "node:path";
import { alsoListedAs } from "../../generators/tables/named-types";
import { lastingId } from "../../generators/tables/revisions";
import { fileText } from "../files/text";
import { fullAddress, stackPath, type Project } from "../model/project";
import type { Catalog } from "../model/schema";
import { camelCase } from "../model/words";
import { holdingsOf, markOf } from "../terraform/holdings";
import { markIndex } from "../terraform/mark-index";
import type { PlannedStack } from "./plans";
import { problem, type Problem, type ProblemCode } from "./problem";

/** An address in a plan that stands for a live object. */
interface Claim {
  readonly stack: string;
  readonly address: string;
  readonly type: string;
  readonly fate: "imported" | "kept" | "destroyed";
  /** Two claims on one object share one of these. */
  readonly marks: readonly string[];
}

/** The objects that would have two addresses, and those that would be destroyed for having none in the code. */
export function addressProblems(stacks: readonly PlannedStack[], project: Project, directory: string): Problem[] {
  const claims = stacks.flatMap((stack) => claimsOf(stack, project));
  const claimsOn = markIndex(claims);
  const declaredIn = declarationFinder(directory, project.catalog);
  return claims.flatMap((claim): Problem | [] => {
    const { stack, address, fate, marks } = claim;
    const twin = claimsOn(marks).find((other) => other !== claim && other.fate !== "destroyed");
    if (fate === "destroyed") {
      const [code, message] = whyUndeclared(claim, twin, project, declaredIn);
      return problem(code, { stack, address, message });
    }
    if (fate !== "imported" || !twin) return [];
    const holder = twin.fate === "imported" ? "Another import block names" : "The state already holds";
    const message =
      `${holder} this object as ${placeOf(twin, stack)}. After an apply, deleting either would destroy it.\n` +
      "Before you apply, delete one declaration that the state does not hold, and its import block.";
    return problem("two-addresses", { stack, address, message });
  });
}

function claimsOf({ name: stack, addresses }: PlannedStack, project: Project): Claim[] {
  const changes = addresses.flatMap(({ change }) => (change?.change.before ? change : []));
  const holdings = holdingsOf(
    changes.map(({ address, type, change }) => ({ address, type, name: address, attributes: change.before ?? {} })),
    project.catalog,
  );
  const stackAccount = project.stacks.find(({ name }) => name === stack)?.account;
  return holdings.map(({ address, type, account = stackAccount, region, arn = "", objects, parts }, n): Claim => {
    const { actions = [], importing } = changes[n]?.change ?? {};
    const isDestroyed = actions.includes("delete") && !actions.includes("create");
    // Some ids are unique only within a parent, so an ARN has to agree too.
    const own = objects.map((one) =>
      markOf(alsoListedAs[one.type]?.[0] ?? one.type, lastingId(type, one.id), lastingId(type, arn)),
    );
    const marks = own.length > 0 ? own : parts.map(({ mark }) => mark);
    return {
      stack,
      address,
      type,
      fate: isDestroyed ? "destroyed" : importing ? "imported" : "kept",
      // An address that a removed block forgets holds nothing afterwards.
      marks: actions.includes("forget") ? [] : marks.map((mark) => `${account} ${region} ${mark}`),
    };
  });
}

function placeOf({ address, stack }: Claim, from: string): string {
  return stack === from ? address : `${address} in the stack ${stack}`;
}

function whyUndeclared(
  claim: Claim,
  twin: Claim | undefined,
  project: Project,
  declaredIn: Finder,
): [ProblemCode, string] {
  const { stack, address } = claim;
  const forget = `run "terraform state rm" on this address`;
  if (address.includes(".tfer--")) {
    return [
      "terraformer-address",
      "This address is terraformer's. Leave that state alone, and give this project a fresh state of its own.",
    ];
  }
  if (twin) {
    return [
      "address-changed",
      `The code has this object as ${placeOf(twin, stack)}, so it was renamed or declared twice. To keep it, ${forget}.`,
    ];
  }
  const file = declaredIn(claim);
  if (file) {
    return [
      "file-not-loaded",
      `${file} declares it, but nothing runs that code. A merge may have dropped the call from stack.ts: put it back.`,
    ];
  }
  const isThis = (one: { type: string; address: string }): boolean => fullAddress(one) === address;
  if (project.stacks.find(({ name }) => name === stack)?.retired.some(isThis)) {
    return [
      "pruned-not-forgotten",
      `It was pruned, and the import file that forgets it was deleted before an apply. To forget it, ${forget}.`,
    ];
  }
  const known = project.resources.find((resource) => resource.stack === stack && isThis(resource));
  const where = project.settings.style === "flat" ? stackPath(stack, known?.file ?? "") : "the code";
  const cause = known
    ? `Its block was deleted from ${where}, by hand or in a merge.`
    : "No file declares it: its block was deleted, or lost in a merge, or is on another branch, or the state is another project's.";
  return ["not-declared", `${cause}\nRestore the block. To stop managing the object instead, ${forget}.`];
}

/** Gives the file of the claim's stack whose text declares it. */
type Finder = (claim: Claim) => string | undefined;

function declarationFinder(directory: string, catalog: Catalog): Finder {
  let files: ReadonlyMap<string, string> | undefined;
  return ({ stack, type, address }) => {
    if (!catalog.types.has(type)) return undefined;
    files ??= declarations(join(directory, "stacks"));
    const name = address.slice(type.length + 1);
    // Where the address was pinned, the construct's id is the name in camelCase.
    return [name, camelCase(name)]
      .map((id) => files?.get(`${stack} ${catalog.schemaOf(type).className} ${id}`))
      .find(Boolean);
  };
}

/** From each `new Class(scope, "id"` in the stacks' files, with its stack, to the file. */
function declarations(stacks: string): Map<string, string> {
  const paths = readdirSync(stacks, { recursive: true, encoding: "utf8" }).filter((path) => path.endsWith(".ts"));
  return new Map(
    paths.flatMap((path) => {
      const [stack = "", ...rest] = path.split(/[\\/]/);
      const code = fileText(join(stacks, path)).replace(/^[ \t]*\/\/.*/gm, "");
      return [...code.matchAll(/\bnew (\w+)\(\s*\w+,\s*["']([\w-]+)["']/g)].map(
        ([, className, id]): [string, string] => [`${stack} ${className} ${id}`, stackPath(stack, rest.join("/"))],
      );
    }),
  );
}
