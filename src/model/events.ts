/** The calls to AWS that are waiting, and about how long they will take. Their replies may lead to more. */
export interface Backlog {
  readonly callsLeft: number;
  readonly secondsLeft: number;
}

/** What the library reports as it works. The command line draws these. */
export type ReimportEvent =
  | { readonly kind: "account"; readonly account: string; readonly regions: readonly string[] }
  | {
      readonly kind: "progress";
      readonly activity: string;
      readonly done?: number;
      readonly total?: number;
      /** The services that are still being read, the one with the most objects left first. */
      readonly services?: readonly string[];
      readonly callsLeft?: Backlog["callsLeft"];
      readonly secondsLeft?: Backlog["secondsLeft"];
    }
  | { readonly kind: "notice" | "warning"; readonly message: string };

export type Listener = (event: ReimportEvent) => void;
