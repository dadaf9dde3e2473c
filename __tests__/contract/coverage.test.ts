import { generatorIndex } from "../../generators/index.generated";
import type { Condition } from "../../generators/kit";
import { leftOutTypes } from "../../generators/tables/left-out";
import { defaultCatalog } from "../../src/catalog/catalog";
import { groupBy } from "../../src/model/collections";
import { loadRecords } from "../../tools/generator-records";

const listed = new Set(generatorIndex.map(({ type }) => type));
const generators = loadRecords().generators.map(({ record }) => record);

test("every importable type is either listed or left out for a reason, and at least 1,000 are listed", () => {
  const leftOut = leftOutTypes();
  const importable = [...defaultCatalog.types].filter((type) => defaultCatalog.schemaOf(type).importable);
  expect(importable.filter((type) => listed.has(type) === leftOut.has(type))).toEqual([]);
  expect(importable.filter((type) => listed.has(type)).length).toBeGreaterThanOrEqual(1000);
});

/** Types that read one item of one reply, but each a different setting of it. */
const settingsOfOneItem = [
  ["aws_grafana_license_association", "aws_grafana_workspace_saml_configuration"],
  ["aws_lightsail_lb_https_redirection_policy", "aws_lightsail_lb_stickiness_policy"],
  ["aws_ses_domain_mail_from", "aws_sesv2_email_identity_feedback_attributes"],
  ["aws_shield_proactive_engagement", "aws_shield_subscription"],
  ["aws_ssm_default_patch_baseline", "aws_ssm_patch_baseline"],
];

/** The value of one field that a row's items must have. Rows that ask for different values take different items. */
function kindIn(exists?: Condition): { field: string; equals: unknown } | undefined {
  if (exists && "all" in exists) return kindIn(exists.all[0]);
  return exists && "equals" in exists ? exists : undefined;
}

test("no two rows take the same id from the same item", () => {
  const rows = generators.flatMap(({ row, parents }) => (row ? { ...row, parents } : []));
  const alike = groupBy(rows, ({ api, operation, input, items, parents, id }) =>
    JSON.stringify([api, operation, input, items, parents?.map(({ type }) => type), id]),
  );
  const unsplit = [...alike.values()].filter((same) => {
    if (same.length === 1 || same.every(({ where }) => where && where === same[0]!.where)) return false;
    const kinds = same.map(({ exists }) => kindIn(exists));
    const distinct = (part: "field" | "equals") => new Set(kinds.map((kind) => kind?.[part])).size;
    return kinds.includes(undefined) || distinct("field") > 1 || distinct("equals") < same.length;
  });
  const types = unsplit.map((same) => same.map(({ type }) => type).sort());
  expect(types.sort()).toEqual(settingsOfOneItem);
});
