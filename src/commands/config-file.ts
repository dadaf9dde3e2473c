import { dirname, resolve } from "node:path";
import * as z from "zod";
import { parseInput, readJson, type InputKind } from "../files/input";
import { selectionSchema, settingsSchema } from "../model/selection";

const kind: InputKind = {
  name: "config file",
  maxMegabytes: 16,
  remedy: "Write plain JSON, with no comments or trailing commas, and only the keys of config.schema.json.",
};

export const configSchema = z
  .strictObject({
    $schema: z.string().optional(),
    formatVersion: z.literal(1).optional().describe("The version of this format"),
    out: z.string().optional().describe("The project's folder, relative to this file"),
    into: z.string().optional().describe("An existing app to add constructs to, relative to this file"),
    excludeStates: z.array(z.string()).optional().describe("States whose resources are skipped, relative to this file"),
    ...selectionSchema.shape,
    ...settingsSchema.shape,
  })
  .meta({ title: "cdktf-reimport configuration" });

export type Config = z.infer<typeof configSchema>;

export function readConfig(path: string): Config {
  const config = parseInput(kind, path, configSchema, readJson(kind, path));
  const beside = (other: string): string => resolve(dirname(path), other);
  return {
    ...config,
    out: config.out && beside(config.out),
    into: config.into && beside(config.into),
    excludeStates: config.excludeStates?.map(beside),
  };
}
