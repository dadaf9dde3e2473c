import { addGap, type Site } from "./stack-builder";
import { isMacro, type Template } from "./template";
import { entry, itemsOf, textOf } from "./term";

const sections = [
  "AWSTemplateFormatVersion",
  "Description",
  "Metadata",
  "Parameters",
  "Mappings",
  "Conditions",
  "Resources",
  "Outputs",
  "Transform",
  "Rules",
];

const macroRemedy =
  'deploy the template once, and convert what "aws cloudformation get-template --template-stage Processed" gives';

/** Reports the sections and the macros that are left in a template. */
export function reportSections({ root, parameters, conditions, resources, outputs }: Template, site: Site): void {
  for (const [key, term] of root.entries)
    if (!sections.includes(key))
      addGap(site, term.at, "unknown-section", "Terraform has no counterpart of this section");
  for (const transform of itemsOf(entry(root, "Transform"))) {
    const name = textOf(transform) ?? "this transform";
    addGap(site, transform.at, "needs-transform", `only CloudFormation can run ${name}; ${macroRemedy}`);
  }
  for (const [key, term] of [...parameters, ...conditions, ...resources, ...outputs]) {
    const reason = key.startsWith("Fn::ForEach::")
      ? 'Fn::ForEach needs the line "Transform: AWS::LanguageExtensions"'
      : `only CloudFormation can expand this; ${macroRemedy}`;
    if (isMacro(key)) addGap(site, term.at, "needs-transform", reason);
  }
}
