import { existsSync } from "node:fs";
import { join } from "node:path";
import { compareVersions } from "../../catalog/catalog";
import { ReimportError, UsageError } from "../../model/errors";
import type { Listener } from "../../model/events";
import type { Project } from "../../model/project";
import type { Settings } from "../../model/selection";
import { exposureOf } from "../folder/git-guard";
import type { Write } from "../folder/transaction";
import { readAppSettings } from "./locate";
import { catalogUpTo, type OpenedApp } from "./open-app";

/** The settings of a project in an app. The app decides the framework and the backends. */
export function settingsInApp(
  project: Project,
  given: Settings,
  { root, target, providerVersion }: OpenedApp,
  listener: Listener,
): Settings {
  if (given.backend) throw new UsageError("The app's stacks have their own backends. Leave out --backend.");
  if (given.style === "flat") throw new UsageError("Code for an existing app is always folded. Leave out --style.");
  if ((given.target ?? target) !== target) throw new UsageError(`The app uses ${target}. Leave out --target.`);
  const { providerVersion: written } = project.catalog;
  if (compareVersions(providerVersion, written) < 0) {
    throw new ReimportError(
      "app-unsupported",
      `The app in ${root} now uses version ${providerVersion} of the AWS provider, and its imported code is for ${written}. Upgrade the app's provider again.`,
    );
  }
  const upgrade = 'Run "cdktf-reimport upgrade" on it';
  if (target === "cdktn" && project.app && project.settings.target !== target)
    throw new UsageError(`The app in ${root} has moved to CDK Terrain, and its imported code has not. ${upgrade}.`);
  if (target === "cdktn" && catalogUpTo(root, providerVersion) !== project.catalog) {
    const message = `The app now uses version ${providerVersion} of the AWS provider, and its imported code is for ${written}. ${upgrade} before you apply.`;
    listener({ kind: "warning", message });
  }
  return { ...project.settings, ...given, target };
}

/** Synthesis copies hidden values into the app's output folder, which only the app's own .gitignore can protect. */
export function warnOfExposedOutput({ root }: OpenedApp, listener: Listener): void {
  const output = `${readAppSettings(root).output}/`;
  const { tracked, missing, isInRepository } = exposureOf(root, [output]);
  if (!isInRepository || tracked.length + missing.length === 0) return;
  const message = `Git does not ignore the app's ${output}, where synthesis will write the hidden values. Have it ignore that folder before you wire the constructs in.`;
  listener({ kind: "warning", message });
}

/** Node prefers x.js to x.ts, so a build's leftovers would hide what a run has written. */
export function staleBuildWarnings(directory: string, writes: readonly Write[]): string[] {
  const stale = writes
    .filter(({ path, text }) => path.endsWith(".ts") && text !== undefined)
    .map(({ path }) => join(directory, path.replace(/ts$/, "js")))
    .find((path) => existsSync(path));
  return stale ? [`${stale} is now out of date, and the app would run it. Compile the app again before you plan.`] : [];
}
