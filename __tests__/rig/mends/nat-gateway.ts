import { defineMends, edit, list } from "../mend";

export default defineMends("ec2", {
  // moto does not default the connectivity type.
  CreateNatGateway: (call) => void (call.params.ConnectivityType ??= "public"),
  // AWS always reports the mode; without it the provider plans a replacement.
  DescribeNatGateways: edit((body) => {
    for (const gateway of list(body, "natGatewaySet", "item")) gateway.availabilityMode ??= "zonal";
  }),
});
