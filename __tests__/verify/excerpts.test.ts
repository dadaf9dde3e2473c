import { excerpts } from "../../src/verify/excerpts";

const statements = (last: string) =>
  [...Array.from({ length: 20 }, (_, n) => `s3:Get${n}`), last, "s3:List"].map((Action) => ({
    Effect: "Allow",
    Action,
  }));

test("long values are cut down to the part that differs, whatever their layout", () => {
  const live = JSON.stringify({ Version: "2012-10-17", Statement: statements("sqs:Send") }, null, 2);
  const planned = JSON.stringify({ Statement: statements("sqs:Purge"), Version: "2012-10-17" });
  const [old, now] = excerpts(live, planned, String);
  expect(old).toMatch(/^\.\.\..{30,40}sqs:Send.{30,40}\.\.\.$/);
  expect(now).toBe(old.replace("Send", "Purge"));
});

test("a short value is whole, and a secret is hidden before anything is cut", () => {
  expect(excerpts([1], "a", String)).toEqual(["[1]", '"a"']);
  const secret = "k".repeat(60);
  const shown = excerpts(`${"a".repeat(300)}${secret}1`, `${"a".repeat(300)}${secret}2`, (text) =>
    text.replaceAll(secret, "#"),
  );
  expect(shown).toEqual([`...${"a".repeat(39)}#1"`, `...${"a".repeat(39)}#2"`]);
});
