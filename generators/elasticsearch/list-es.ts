import { ElasticsearchServiceClient, ListDomainNamesCommand } from "@aws-sdk/client-elasticsearch-service";
import { defineListing } from "../kit";

export const domain = defineListing({
  type: "aws_elasticsearch_domain",
  service: "es",
  permissions: ["es:ListDomainNames"],
  list: async (aws) => (await aws.client(ElasticsearchServiceClient).send(new ListDomainNamesCommand({}))).DomainNames,
  importId: ({ DomainName }) => DomainName,
  identify: ({ DomainName }) => ({ name: DomainName }),
  alsoManagedBy: ["aws_opensearch_domain"],
  holdsData: true,
  stateId: "{domain_name}",
  terraformer: "es",
  cloudFormation: ["AWS::Elasticsearch::Domain", { type: "AWS::OpenSearchService::Domain", rank: 1 }],
});
