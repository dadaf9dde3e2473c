import { beingDeleted, defineListed, unsupported } from "../kit";

const kendra = { service: "kendra", api: "kendra" };

const deleted = { when: { field: "Status", equals: "DELETING" }, verdict: beingDeleted("its Status says so") };

export const index = defineListed({
  type: "aws_kendra_index",
  ...kendra,
  operation: "ListIndices",
  items: "IndexConfigurationSummaryItems",
  id: "{Id}",
  name: "{Name}",
  exposes: { id: "{Id}", arn: "arn:{partition}:kendra:{region}:{account}:index/{Id}" },
  holdsData: true,
  rules: [deleted],
});

export const dataSource = defineListed({
  type: "aws_kendra_data_source",
  ...kendra,
  parents: [index],
  operation: "ListDataSources",
  input: { IndexId: "{parent.Id}" },
  items: "SummaryItems",
  id: "{Id}/{parent.Id}",
  name: "{Name}",
  exposes: { data_source_id: "{Id}" },
  rules: [
    deleted,
    {
      when: { field: "Type", differs: ["CUSTOM", "S3", "TEMPLATE", "WEBCRAWLER"] },
      verdict: unsupported("the provider cannot describe the configuration of its type of connector"),
    },
  ],
});

export const experience = defineListed({
  type: "aws_kendra_experience",
  ...kendra,
  parents: [index],
  operation: "ListExperiences",
  input: { IndexId: "{parent.Id}" },
  items: "SummaryItems",
  id: "{Id}/{parent.Id}",
  name: "{Name}",
  exposes: { experience_id: "{Id}" },
  rules: [deleted],
});

export const faq = defineListed({
  type: "aws_kendra_faq",
  ...kendra,
  parents: [index],
  operation: "ListFaqs",
  input: { IndexId: "{parent.Id}" },
  items: "FaqSummaryItems",
  id: "{Id}/{parent.Id}",
  name: "{Name}",
  exposes: { faq_id: "{Id}" },
  rules: [deleted],
});

export const querySuggestionsBlockList = defineListed({
  type: "aws_kendra_query_suggestions_block_list",
  ...kendra,
  parents: [index],
  operation: "ListQuerySuggestionsBlockLists",
  input: { IndexId: "{parent.Id}" },
  items: "BlockListSummaryItems",
  id: "{Id}/{parent.Id}",
  name: "{Name}",
  exposes: { query_suggestions_block_list_id: "{Id}" },
  rules: [deleted],
});

export const thesaurus = defineListed({
  type: "aws_kendra_thesaurus",
  ...kendra,
  parents: [index],
  operation: "ListThesauri",
  input: { IndexId: "{parent.Id}" },
  items: "ThesaurusSummaryItems",
  id: "{Id}/{parent.Id}",
  name: "{Name}",
  exposes: { thesaurus_id: "{Id}" },
  rules: [deleted],
});
