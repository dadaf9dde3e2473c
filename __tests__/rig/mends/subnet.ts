import { child, defineMends, edit, list } from "../mend";

export default defineMends("ec2", {
  // moto keeps only two of a subnet's attributes.
  ModifySubnetAttribute: edit((_body, call) => {
    const attributes = call.state("subnet attributes");
    attributes.set(call.params.SubnetId, { ...attributes.get(call.params.SubnetId), ...call.params });
  }),

  DescribeSubnets: edit((body, call) => {
    for (const subnet of list(body, "subnetSet", "item")) {
      const set = call.state("subnet attributes").get(subnet.subnetId) ?? {};
      // The count is of IPv4 addresses.
      if (subnet.ipv6Native === "true") subnet.availableIpAddressCount = 0;
      subnet.enableDns64 = set["EnableDns64.Value"] ?? false;
      subnet.privateDnsNameOptionsOnLaunch = {
        hostnameType: set.PrivateDnsHostnameTypeOnLaunch ?? "ip-name",
        enableResourceNameDnsARecord: set["EnableResourceNameDnsARecordOnLaunch.Value"] ?? false,
        enableResourceNameDnsAAAARecord: set["EnableResourceNameDnsAAAARecordOnLaunch.Value"] ?? false,
      };
      // It lists only associated blocks, and prints their state as a Python dictionary.
      for (const block of list(subnet, "ipv6CidrBlockAssociationSet", "item")) {
        child(block, "ipv6CidrBlockState").state = "associated";
      }
    }
  }),
});
