import {
  GlueClient,
  paginateGetDatabases,
  paginateGetTables,
  paginateListCrawlers,
  paginateListJobs,
  paginateListTriggers,
} from "@aws-sdk/client-glue";
import { defineListing, joinId, listAll, ownedBy } from "../kit";

export const database = defineListing({
  type: "aws_glue_catalog_database",
  service: "glue",
  permissions: ["glue:GetDatabases"],
  list: (aws) =>
    listAll(aws.client(GlueClient), paginateGetDatabases, { MaxResults: 100 }, (page) => page.DatabaseList),
  importId: ({ Name }, aws) => joinId(":", aws.account, Name),
  identify: ({ Name: name }) => ({ name, exposes: { name } }),
  terraformer: "glue",
  cloudFormation: { type: "AWS::Glue::Database", otherId: true },
  physicalId: "{id|after :}",
});

export const table = defineListing({
  type: "aws_glue_catalog_table",
  service: "glue",
  permissions: ["glue:GetTables"],
  parents: [database],
  // A link to another catalog's database answers with that catalog's tables.
  list: (aws, { Name, TargetDatabase, FederatedDatabase }) =>
    (TargetDatabase ?? FederatedDatabase)
      ? []
      : listAll(
          aws.client(GlueClient),
          paginateGetTables,
          { DatabaseName: Name, MaxResults: 100 },
          (page) => page.TableList,
        ),
  importId: ({ DatabaseName, Name }, aws) => joinId(":", aws.account, DatabaseName, Name),
  owner({ Parameters }) {
    const crawler = Parameters?.UPDATED_BY_CRAWLER;
    return crawler ? ownedBy(`Glue crawler ${crawler}`, "it has the parameter UPDATED_BY_CRAWLER") : undefined;
  },
  identify: ({ Name }) => ({ name: Name }),
  terraformer: "glue",
});

export const crawler = defineListing({
  type: "aws_glue_crawler",
  service: "glue",
  permissions: ["glue:ListCrawlers"],
  list: (aws) =>
    listAll(aws.client(GlueClient), paginateListCrawlers, { MaxResults: 200 }, (page) => page.CrawlerNames),
  importId: (name) => name,
  identify: (name) => ({ name, exposes: { name } }),
  arn: { kind: "glue:crawler", id: "{rest}" },
  terraformer: "glue",
  cloudFormation: "AWS::Glue::Crawler",
});

export const job = defineListing({
  type: "aws_glue_job",
  service: "glue",
  permissions: ["glue:ListJobs"],
  list: (aws) => listAll(aws.client(GlueClient), paginateListJobs, { MaxResults: 200 }, (page) => page.JobNames),
  importId: (name) => name,
  identify: (name) => ({ name, exposes: { name } }),
  arn: { kind: "glue:job", id: "{rest}" },
  terraformer: "glue",
  cloudFormation: "AWS::Glue::Job",
});

export const trigger = defineListing({
  type: "aws_glue_trigger",
  service: "glue",
  permissions: ["glue:ListTriggers"],
  list: (aws) =>
    listAll(aws.client(GlueClient), paginateListTriggers, { MaxResults: 200 }, (page) => page.TriggerNames),
  importId: (name) => name,
  identify: (name) => ({ name }),
  arn: { kind: "glue:trigger", id: "{rest}" },
  terraformer: "glue",
  cloudFormation: "AWS::Glue::Trigger",
});
