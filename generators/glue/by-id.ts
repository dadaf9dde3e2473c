import { defineType } from "../kit";
import { leftToOthers } from "../kit/moved";

/** Crawlers rewrite a table's schema, and each commit to an Iceberg table moves its metadata. */
const written = {
  reason: leftToOthers("A crawler or the table's writers move it"),
  when: { any: [{ present: "parameters.UPDATED_BY_CRAWLER" }, { present: "parameters.metadata_location" }] },
};

export const byId = [
  defineType({ type: "aws_glue_catalog_database", holdsData: true }),
  defineType({
    type: "aws_glue_catalog_table",
    holdsData: true,
    moves: { parameters: written, storage_descriptor: written, partition_keys: written },
  }),
];
