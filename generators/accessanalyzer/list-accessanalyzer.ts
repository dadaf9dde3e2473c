import { AccessAnalyzerClient, paginateListAnalyzers } from "@aws-sdk/client-accessanalyzer";
import { defineListing, listAll, ownedBy } from "../kit";

export const analyzer = defineListing({
  type: "aws_accessanalyzer_analyzer",
  service: "accessanalyzer",
  permissions: ["access-analyzer:ListAnalyzers"],
  list: (aws) =>
    listAll(aws.client(AccessAnalyzerClient), paginateListAnalyzers, { maxResults: 100 }, (page) => page.analyzers),
  importId: ({ name }) => name,
  owner: ({ managedBy }) => (managedBy ? ownedBy(managedBy, "its managedBy names that service") : undefined),
  identify: ({ name, arn, tags }) => ({ name, tags, exposes: { arn } }),
  terraformer: "accessanalyzer",
  cloudFormation: { type: "AWS::AccessAnalyzer::Analyzer", otherId: true },
});
