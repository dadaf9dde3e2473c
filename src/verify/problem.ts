import { sortedBy } from "../model/collections";

/** The gravest first. */
const kinds = ["destroy", "replace", "duplicate", "compile", "error", "create", "change"] as const;

/** A code gives a problem's cause, and its kind says what would happen. */
const kindOfCode = {
  "terraformer-address": "destroy",
  "address-changed": "destroy",
  "file-not-loaded": "destroy",
  "pruned-not-forgotten": "destroy",
  "not-declared": "destroy",
  "would-replace": "replace",
  "two-addresses": "duplicate",
  "compile-failed": "compile",
  "synthesis-failed": "error",
  "not-wired": "error",
  "legacy-state": "error",
  "read-may-write": "error",
  "provider-crashed": "error",
  "plan-failed": "error",
  "object-missing": "error",
  "read-failed": "error",
  "would-create": "create",
  "would-change": "change",
} as const;

export type ProblemCode = keyof typeof kindOfCode;

/** Why `--fix` left a resource's problem as it is. */
export type Obstacle = "not-imported" | "in-state" | "edited" | "unreachable" | "secret" | "set-elsewhere" | "no-fix";

export interface Problem {
  readonly kind: (typeof kinds)[number];
  readonly code: ProblemCode;
  readonly stack?: string;
  readonly address?: string;
  /** The file in the project that declares the resource. */
  readonly file?: string;
  readonly message?: string;
  /** The argument that an error points at. */
  readonly argument?: string;
  readonly arguments?: readonly ArgumentChange[];
  /** After `fix`: why it was not mended. */
  readonly obstacle?: Obstacle;
}

interface ArgumentChange {
  readonly path: string;
  /** As JSON, or a few words in parentheses. */
  readonly live: string;
  readonly planned: string;
  readonly forcesReplacement: boolean;
}

export function problem(code: ProblemCode, details: Omit<Problem, "kind" | "code">): Problem {
  return { kind: kindOfCode[code], code, ...details };
}

export function gravestFirst(problems: readonly Problem[]): Problem[] {
  return sortedBy(problems, ({ kind, stack, address }) => `${kinds.indexOf(kind)} ${stack} ${address}`);
}
