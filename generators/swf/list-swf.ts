import { paginateListDomains, SWFClient } from "@aws-sdk/client-swf";
import { defineListing, listAll } from "../kit";

export const domain = defineListing({
  type: "aws_swf_domain",
  service: "swf",
  permissions: ["swf:ListDomains"],
  // A domain cannot be deleted, only deprecated, which the provider takes for deletion.
  list: (aws) =>
    listAll(
      aws.client(SWFClient),
      paginateListDomains,
      { registrationStatus: "REGISTERED", maximumPageSize: 1000 },
      (page) => page.domainInfos,
    ),
  importId: ({ name }) => name,
  identify: ({ name }) => ({ name }),
  terraformer: "swf",
});
