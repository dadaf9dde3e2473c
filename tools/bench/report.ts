import type { Cost } from "./measure";

export interface Target {
  readonly name: string;
  readonly value: number;
  readonly atMost?: number;
  readonly atLeast?: number;
}

export interface Result {
  readonly runs: Readonly<Record<string, Cost>>;
  readonly targets: readonly Target[];
}

export function figure(value: number): string {
  return value.toLocaleString("en-US", value < 100 ? { maximumSignificantDigits: 3 } : { maximumFractionDigits: 0 });
}

function table(head: string[], rows: string[][]): string {
  return [head, head.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |\n`).join("");
}

export function markdown(results: readonly Result[]): string {
  const runs = results
    .flatMap((result) => Object.entries(result.runs))
    .map(([name, { seconds, cpuSeconds, megabytes, requests }]) => [
      name,
      ...[seconds, cpuSeconds, megabytes].map(figure),
      requests ? figure(requests) : "",
    ]);
  const targets = results
    .flatMap((result) => result.targets)
    .map(({ name, value, atMost, atLeast }) => {
      const bound = atMost ?? atLeast;
      if (bound === undefined) return [name, figure(value), "", ""];
      const [words, met] = atLeast === undefined ? ["at most", value <= bound] : ["at least", value >= bound];
      return [name, figure(value), `${words} ${figure(bound)}`, met ? "yes" : "**no**"];
    });
  return [
    table(["Run", "Wall s", "CPU s", "Peak MB", "Requests"], runs),
    table(["Measure", "Result", "Target", "Met"], targets),
  ].join("\n");
}
