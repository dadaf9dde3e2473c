import { existsSync } from "node:fs";
import { dirname, join, posix, resolve } from "node:path";
import * as z from "zod";
import { parseInput, readJson, type InputKind } from "../../files/input";
import type { App } from "../../model/app";
import { UsageError } from "../../model/errors";
import { manifestFile } from "../manifest/manifest";

export const appFile = "cdktf.json";

const kind: InputKind = { name: "app's settings", maxMegabytes: 16, remedy: "Mend the file." };

const settingsSchema = z.object({
  language: z.string().default("typescript"),
  /** The shell command that synthesizes the app. */
  app: z.string(),
  output: z.string().default("cdktf.out"),
  codeMakerOutput: z.string().default(".gen"),
  context: z.record(z.string(), z.unknown()).default({}),
});

export type AppSettings = z.infer<typeof settingsSchema>;

export function readAppSettings(root: string): AppSettings {
  const path = join(root, appFile);
  if (!existsSync(path))
    throw new UsageError(
      `${root} has no ${appFile}. Give --into the folder of an app, or write a new project with --out.`,
    );
  return parseInput(kind, path, settingsSchema, readJson(kind, path));
}

/** The path in an app where its project is, or else where a new one goes: beside the code that the compiler reads. */
export function folderInApp(root: string): string {
  const entry = /(?<![^\s"'])\w[\w./-]*\.ts\b/.exec(readAppSettings(root).app.replaceAll(" ./", " "))?.[0];
  const home = entry ? posix.dirname(entry) : existsSync(join(root, "src")) ? "src" : ".";
  const places = [home, "src", "."].map((folder) => posix.join(folder, "imported"));
  return places.find((place) => existsSync(join(root, place, manifestFile))) ?? posix.join(home, "imported");
}

/** The project's own folder, where the user names the app that it is in. */
export function projectFolder(named: string): string {
  const directory = resolve(named);
  if (existsSync(join(directory, manifestFile)) || !existsSync(join(directory, appFile))) return directory;
  const inner = join(directory, folderInApp(directory));
  return existsSync(join(inner, manifestFile)) ? inner : directory;
}

/** Looks in the parent folders too, since a monorepo installs its packages further up. */
export function ancestorWith(folder: string, path: string): string | undefined {
  if (existsSync(join(folder, path))) return folder;
  return dirname(folder) === folder ? undefined : ancestorWith(dirname(folder), path);
}

export function appRoot(directory: string, { folder }: App): string {
  return resolve(directory, posix.relative(`/${folder}`, "/"));
}
