import { batchesOf } from "../../src/terraform/batches";
import { parallelism } from "../../src/terraform/plan";

const numbers = (length: number) => Array.from({ length }, (_, n) => n);

test.each([0.01, 0.1, 0.2, 0.3, 0.55, 1, 2.5, Infinity])(
  "at a pace of %d, two plans keep within one's bound",
  (pace) => {
    for (const count of [1, 599, 600, 1000, 2001, 4500]) {
      const { batches, atOnce } = batchesOf(new Map([["eu-west-1", numbers(count)]]), pace, 2);
      expect(batches.flatMap(({ objects }) => objects)).toEqual(numbers(count));
      expect(Math.max(...batches.map(({ objects }) => objects.length))).toBeLessThanOrEqual(1000);
      const reading = batches.slice(0, atOnce).reduce((sum, batch) => sum + parallelism(batch.pace), 0);
      expect([parallelism(pace), parallelism(pace) - 1]).toContain(reading);
    }
  },
);

test("each region with few objects has one plan, at the whole pace", () => {
  const regions = new Map(["us-east-1", "eu-west-1"].map((region) => [region, numbers(3)]));
  expect(batchesOf(regions, 1, 2)).toEqual({
    atOnce: 2,
    batches: [...regions].map(([region, objects]) => ({ region, objects, pace: 1 })),
  });
});
