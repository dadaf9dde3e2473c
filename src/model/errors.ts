type ErrorCode =
  | "app-unsupported"
  | "aws-unreadable"
  | "bad-input"
  | "branches-differ"
  | "folder-in-use"
  | "folder-locked"
  | "git-failed"
  | "install-failed"
  | "rename-held-back"
  | "secret-tracked"
  | "sign-in-failed"
  | "state-key-taken"
  | "state-not-moved"
  | "state-unreadable"
  | "terraform-init-failed"
  | "terraform-missing"
  | "translator-missing"
  | "upgrade-blocked"
  | "usage"
  | "write-failed"
  | "wrong-account";

/** A failure that the user can mend. Its code is for programs, and its message names the cause and the remedy. */
export class ReimportError extends Error {
  override readonly name: string = "ReimportError";

  constructor(
    readonly code: ErrorCode,
    message: string,
  ) {
    super(message);
  }
}

/** The command's arguments or options are wrong, so nothing was tried. */
export class UsageError extends ReimportError {
  override readonly name = "UsageError";

  constructor(message: string) {
    super("usage", message);
  }
}

export function messageOf(error: unknown): string {
  if (error instanceof AggregateError && !error.message) return messageOf(error.errors[0]);
  return error instanceof Error ? error.message : String(error);
}

/** The `code` of a Node system error, such as `ENOENT`. */
export function systemCode(error: unknown): unknown {
  return typeof error === "object" && error !== null && "code" in error ? error.code : undefined;
}
