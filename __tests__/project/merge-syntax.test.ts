import fc from "fast-check";
import { format } from "prettier/standalone";
import * as estree from "prettier/plugins/estree";
import * as typescript from "prettier/plugins/typescript";
import { mergeLines } from "../../src/project/merge/merge-lines";
import { SyntaxMerge } from "../../src/project/merge/merge-syntax";
import { differ, withoutOldValues } from "../../src/project/merge/shown-diff";
import { parseSource } from "../../src/project/merge/syntax";

const parsed = (text: string, path = "a.ts") => parseSource(path, text)!;
const meaning = (text: string) => parsed(text).root.meaning;

function merged(base: string, mine: string, next: string, rules = {}, path = "a.ts") {
  const merge = new SyntaxMerge(
    { base: parsed(base, path), mine: parsed(mine, path), next: parsed(next, path) },
    rules,
  );
  return { text: merge.file(), clashes: merge.clashes };
}

const inFunction = (body: string) => `export function f(scope: Construct) {\n  ${body.replaceAll("\n", "\n  ")}\n}\n`;
const q = (id: string, config = "") => `new Q(scope, "${id}", {${config && ` ${config} `}});`;

test.each([
  ["neighbours on one line", q("a", "x: 1, y: 1"), q("a", "x: 2, y: 1"), q("a", "x: 1, y: 3"), q("a", "x: 2, y: 3")],
  [
    "one change, made twice in two places",
    q("a", "x: 1"),
    q("a", "d: 9, x: 1"),
    q("a", "x: 1, d: 9"),
    q("a", "d: 9, x: 1"),
  ],
  ["two new arguments", q("a"), q("a", "m: 1"), q("a", "n: 1"), q("a", "n: 1, m: 1")],
  ["a map that both added", q("a"), q("a", "t: { m: 1 }"), q("a", "t: { n: 1 }"), q("a", "t: { n: 1, m: 1 }")],
  ["a removed last argument", q("a", "x: 1, y: 1"), q("a", "x: 2, y: 1"), q("a", "x: 1"), q("a", "x: 2")],
  ["a list", q("a", "l: [1, 2]"), q("a", "l: [0, 1, 2]"), q("a", "l: [1, 3]"), q("a", "l: [0, 1, 3]")],
  ["a renamed id", q("a", 'name: "a"'), q("b", 'name: "a"'), q("a", 'name: "a", d: 1'), q("b", 'name: "a", d: 1')],
  [
    "a resource at the end on both sides",
    q("a"),
    `${q("a")}\n${q("mine")}`,
    `${q("a")}\n${q("late")}`,
    `${q("a")}\n${q("late")}\n${q("mine")}`,
  ],
  [
    "a look-alike of the user's before the changed resource",
    q("a", "x: 1"),
    `${q("mine", "x: 1")}\n${q("a", "x: 1")}`,
    q("a", "x: 2"),
    `${q("mine", "x: 1")}\n${q("a", "x: 2")}`,
  ],
  [
    "a new return, which stays last",
    q("a", "x: 1"),
    `${q("a", "x: 2")}\n${q("mine")}`,
    `const a = ${q("a", "x: 1")}\nreturn { a };`,
    `const a = ${q("a", "x: 2")}\n${q("mine")}\nreturn { a };`,
  ],
  [
    "a variable that the user named",
    q("a"),
    `const own = ${q("a")}\nuse(own);`,
    `const a = ${q("a")}\n${q("b", "to: a.arn")}\nreturn { a };`,
    `const own = ${q("a")}\n${q("b", "to: own.arn")}\nuse(own);\nreturn { a: own };`,
  ],
  [
    "a variable that only the user still needs",
    `const a = ${q("a")}\n${q("b", "to: a.arn")}`,
    `const a = ${q("a")}\n${q("b", "to: a.arn")}\nuse(a);`,
    `${q("a")}\n${q("b")}`,
    `const a = ${q("a")}\n${q("b")}\nuse(a);`,
  ],
  [
    "a resource that moves up, with its comment and its edit",
    `${q("a")}\n${q("b")}\n${q("c", "x: 1")}`,
    `${q("a")}\n${q("b")}\n// Why.\n${q("c", "x: 2")}`,
    `const c = ${q("c", "x: 1")}\n${q("a", "to: c.arn")}\n${q("b")}`,
    `// Why.\nconst c = ${q("c", "x: 2")}\n${q("a", "to: c.arn")}\n${q("b")}`,
  ],
  [
    "the comment of a pruned resource",
    `${q("a")}\n${q("b")}`,
    `// Why.\n${q("a")}\n${q("b")}`,
    q("b"),
    `// Why.\n${q("b")}`,
  ],
  [
    "a comment at the end of a line",
    q("a", "x: 1"),
    'new Q(scope, "a", {\n  x: 1 // Why.\n});',
    q("a", "x: 2, y: 1"),
    'new Q(scope, "a", {\n  x: 2, // Why.\n  y: 1\n});',
  ],
])("merges %s", (_, base, mine, next, expected) => {
  expect(merged(inFunction(base), inFunction(mine), inFunction(next))).toEqual({
    text: inFunction(expected),
    clashes: [],
  });
});

test.each([
  ["two values for one argument", q("a", "x: 1"), q("a", "x: 2"), q("a", "x: 3")],
  ["two values for a new argument", q("a"), q("a", "x: 2"), q("a", "x: 3")],
  ["two lists for a new argument", q("a"), q("a", "x: [2]"), q("a", "x: [3]")],
  ["a change to an argument that the user removed", q("a", "x: 1"), q("a"), q("a", "x: 3")],
  ["removing an argument that the user changed", q("a", "x: 1"), q("a", "x: 2"), q("a")],
  ["pruning an edited resource", `${q("z")}\n${q("a")}`, `${q("z")}\n${q("a", "x: 2")}`, q("z")],
  ["a change to a resource that the user replaced", q("a", "x: 1"), q("mine", "x: 1, y: 1"), q("a", "x: 3")],
])("holds back %s, and only that, until it is settled", (_, ...versions) => {
  const [base, mine, next] = versions.map((body, n) =>
    inFunction(`${q("other", `v: ${n === 2 ? 2 : 1}`)}\n${body}`),
  ) as [string, string, string];
  const first = merged(base, mine, next);
  expect(first.text).toBe(mine.replace("v: 1", "v: 2"));
  expect(first.clashes).toHaveLength(1);

  const sources = { base: parsed(base), mine: parsed(mine), next: parsed(next) };
  const merge = new SyntaxMerge(sources);
  merge.file();
  const later = new SyntaxMerge({ ...sources, mine: sources.base }, { skipped: merge.clashes }).file();
  expect(meaning(later)).toBe(meaning(base.replace("v: 1", "v: 2")));
  const taken = merged(later, first.text, next, { takesNext: true }).text;
  expect(meaning(taken.replace(q("mine", "x: 1, y: 1"), ""))).toBe(meaning(next));
});

test("JSON merges by key", () => {
  const json = (data: object, indent: string | number = 2) => `${JSON.stringify(data, null, indent)}\n`;
  const [base, next] = [json({ deps: { a: "1", b: "1" } }), json({ deps: { b: "2", c: "1" } })];
  const mine = json({ name: "ours", deps: { a: "1", b: "1", mine: "1" } }, "\t");
  expect(merged(base, mine, next, {}, "a.json").text).toBe(
    json({ name: "ours", deps: { b: "2", c: "1", mine: "1" } }, "\t"),
  );
});

test("changes to different arguments always merge, in any formatting, and every comment stays", async () => {
  const value = fc.oneof(
    fc.nat(3),
    fc.constantFrom("it's", 'say "x"', "a\\", "// no"),
    fc.array(fc.nat(3), { maxLength: 2 }),
  );
  const config = fc.dictionary(fc.constantFrom("a", "b", "c-d", "long".repeat(9)), value);
  const resources = fc.dictionary(fc.constantFrom("one", "two", "three", "four"), config);
  const style = fc.record({
    singleQuote: fc.boolean(),
    semi: fc.boolean(),
    useTabs: fc.boolean(),
    bracketSpacing: fc.boolean(),
    trailingComma: fc.constantFrom("none", "all"),
    printWidth: fc.constantFrom(30, 200),
  });
  const print = (all: object, options = {}, comment = "") => {
    const statements = Object.entries(all).map(
      ([id, one]) => `${comment}new Q(scope, "${id}", ${JSON.stringify(one)});`,
    );
    return format(inFunction(statements.join("\n\n")), {
      parser: "typescript",
      plugins: [estree, typescript],
      ...options,
    });
  };
  const valuesOf = (text: string) => {
    const found = {};
    const Q = function (_: unknown, id: string, one: object) {
      Object.assign(found, { [id]: one });
    };
    new Function("Q", `${text.replace("export ", "").replace(": Construct", "")}; f()`)(Q);
    return found;
  };
  const property = fc.asyncProperty(resources, resources, style, async (base, next, options) => {
    const withMine = (all: object) => ({
      ...Object.fromEntries(
        Object.entries(all).map(([id, one]) => [id, id in base && id in next ? { ...one, mine: 1 } : one]),
      ),
      own: { a: 1 },
    });
    const mine = await print(withMine(base), options, "// Ours.\n");
    const { text, clashes } = merged(await print(base), mine, await print(next));
    expect(clashes.length).toBe(0);
    expect(valuesOf(text)).toEqual(withMine(next));
    expect(text.match(/Ours/g)).toEqual(mine.match(/Ours/g));
    if (!options.semi) expect(text).not.toContain(";");
    if (options.useTabs) expect(text).not.toMatch(/^\t* /m);
  });
  await fc.assert(property, { seed: 1, numRuns: 150 });
});

test("lines merge when they are neighbours, and a conflict leaves the rest free", () => {
  const base = "a\nb\nc\nd\ne\nf\n";
  expect(mergeLines({ base, mine: "A\nb\nc\nd\ne\nmine\n", next: "a\nB\nc\nD\ne\nnext\n" }, false)).toEqual({
    text: "A\nB\nc\nD\ne\nmine\n",
    wanted: "A\nB\nc\nD\ne\nnext\n",
    base: "a\nB\nc\nD\ne\nf\n",
  });
  expect(mergeLines({ base: "a\n", mine: "a\nmine", next: "a\nnext\n" }, true).text).toBe("a\nmine\nnext\n");
});

test("neither a diff nor a lagging base shows a secret", () => {
  const before =
    'const a = {\n  apiToken: "of-the-user",\n  pin: 42,\n  note: "see tamarind",\n  name: "orders",\n};\n';
  const after = before.replace("42", 'secretNumber("pin")');
  const diff = differ(["tamarind"])("a.ts", before, after);
  expect(diff).toContain('+  pin: secretNumber("pin"),');
  expect(diff).toContain('name: "orders"');
  expect(diff).not.toMatch(/of-the-user|42|tamarind/);
  expect(withoutOldValues("a.ts", before, after)).toBe(before.replace("42", '"(sensitive)"'));
});
