/** Something about a project that needs the user, and that makes the command exit with 3. */
export interface Finding {
  readonly code:
    | "conflict-markers"
    | "file-deleted"
    | "file-not-loaded"
    | "import-block-missing"
    | "lookup-changed"
    | "not-declared"
    | "not-imported"
    | "snapshot-too-old"
    | "state-unreadable"
    | "synthesis-failed"
    | "two-addresses";
  /** The cause and the remedy, for people. */
  readonly message: string;
  readonly stack?: string;
  readonly address?: string;
  /** A path in the project. */
  readonly file?: string;
}
