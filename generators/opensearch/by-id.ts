import { defineType } from "../kit";

export const byId = [
  defineType({
    type: "aws_opensearch_domain",
    holdsData: true,
    arn: { kind: "es:domain", id: "{rest}" },
    stateId: "{domain_name}",
    offers: ["endpoint"],
    cloudFormation: [{ type: "AWS::Elasticsearch::Domain", rank: 1 }, "AWS::OpenSearchService::Domain"],
  }),
];
