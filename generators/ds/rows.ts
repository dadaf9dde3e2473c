import { defineListed, defineUnlisted, unsupported } from "../kit";

const directoryService = { service: "ds", api: "ds" };

export const logSubscription = defineListed({
  type: "aws_directory_service_log_subscription",
  ...directoryService,
  operation: "ListLogSubscriptions",
  items: "LogSubscriptions",
  id: "{DirectoryId}",
  name: "{DirectoryId}",
});

export const trust = defineListed({
  type: "aws_directory_service_trust",
  ...directoryService,
  operation: "DescribeTrusts",
  noneOn: ["UnsupportedOperationException"],
  items: "Trusts",
  id: "{DirectoryId}/{RemoteDomainName}",
  name: "{RemoteDomainName}",
  rules: [
    {
      when: { present: "TrustId" },
      verdict: unsupported("the provider needs its password, which AWS does not return"),
    },
  ],
});

const listingHoldsSecret = "The only listing of directories returns their RADIUS shared secrets.";

export const unlisted = defineUnlisted({
  aws_directory_service_conditional_forwarder: listingHoldsSecret,
  aws_directory_service_directory: listingHoldsSecret,
  aws_directory_service_radius_settings: listingHoldsSecret,
  aws_directory_service_region: listingHoldsSecret,
  aws_directory_service_shared_directory: listingHoldsSecret,
  aws_directory_service_shared_directory_accepter: listingHoldsSecret,
});
