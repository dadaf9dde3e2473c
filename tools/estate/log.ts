const MOST_PROBLEMS_SHOWN = 20;
const LONGEST_LINE = 200;

/** Prints each step, check and figure as it comes, and remembers how many checks failed. */
export class Log {
  failures = 0;

  async step<Result>(name: string, work: () => Promise<Result>): Promise<Result> {
    console.log(name);
    const start = performance.now();
    const result = await work();
    this.figure("seconds", Math.round((performance.now() - start) / 1000));
    return result;
  }

  figure(name: string, value: number | string): void {
    console.log(`        ${name}: ${value}`);
  }

  /** The claim holds if nothing speaks against it. */
  check(claim: string, problems: string[]): void {
    if (problems.length > 0) this.failures++;
    console.log(`  ${problems.length > 0 ? "FAIL" : "ok  "}  ${claim}`);
    const lines = problems.slice(0, MOST_PROBLEMS_SHOWN).flatMap((problem) => problem.split("\n"));
    for (const line of lines) console.log(`          ${line.slice(0, LONGEST_LINE)}`);
    if (problems.length > MOST_PROBLEMS_SHOWN) console.log(`          ...${problems.length} in all`);
  }
}

/** The problem, if the condition does not hold. */
export function unless(condition: boolean, problem: string): string[] {
  return condition ? [] : [problem];
}
