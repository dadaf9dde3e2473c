import * as stock from "@cdktf/provider-aws/lib/launch-template";
import type { Construct } from "constructs";
import type { Narrowed } from "../lib/enums";

interface Enums {
  instanceInitiatedShutdownBehavior: "stop" | "terminate";
  blockDeviceMappings: {
    ebs: {
      volumeType: "standard" | "io1" | "io2" | "gp2" | "sc1" | "st1" | "gp3";
    };
  };
  capacityReservationSpecification: {
    capacityReservationPreference: "capacity-reservations-only" | "open" | "none";
  };
  cpuOptions: {
    amdSevSnp: "enabled" | "disabled";
  };
  creditSpecification: {
    cpuCredits: "standard" | "unlimited";
  };
  instanceMarketOptions: {
    marketType: "spot" | "capacity-block" | "interruptible-capacity-reservation";
    spotOptions: {
      instanceInterruptionBehavior: "hibernate" | "stop" | "terminate";
      spotInstanceType: "one-time" | "persistent";
    };
  };
  instanceRequirements: {
    acceleratorManufacturers: "amazon-web-services" | "amd" | "nvidia" | "xilinx" | "habana";
    acceleratorNames:
      | "a100"
      | "inferentia"
      | "k520"
      | "k80"
      | "m60"
      | "radeon-pro-v520"
      | "t4"
      | "vu9p"
      | "v100"
      | "a10g"
      | "h100"
      | "t4g"
      | "l40s"
      | "l4"
      | "gaudi-hl-205"
      | "inferentia2"
      | "trainium"
      | "trainium2"
      | "u30";
    acceleratorTypes: "gpu" | "fpga" | "inference" | "media";
    bareMetal: "included" | "required" | "excluded";
    burstablePerformance: "included" | "required" | "excluded";
    cpuManufacturers: "intel" | "amd" | "amazon-web-services" | "apple";
    instanceGenerations: "current" | "previous";
    localStorage: "included" | "required" | "excluded";
    localStorageTypes: "hdd" | "ssd";
  };
  maintenanceOptions: {
    autoRecovery: "default" | "disabled";
  };
  metadataOptions: {
    httpEndpoint: "disabled" | "enabled";
    httpProtocolIpv6: "disabled" | "enabled";
    httpTokens: "optional" | "required";
    instanceMetadataTags: "disabled" | "enabled";
  };
  networkInterfaces: {
    interfaceType: "efa" | "efa-only" | "interface";
  };
  placement: {
    tenancy: "default" | "dedicated" | "host";
  };
  privateDnsNameOptions: {
    hostnameType: "ip-name" | "resource-name";
  };
  tagSpecifications: {
    resourceType:
      | "capacity-reservation"
      | "client-vpn-endpoint"
      | "customer-gateway"
      | "carrier-gateway"
      | "coip-pool"
      | "declarative-policies-report"
      | "dedicated-host"
      | "dhcp-options"
      | "egress-only-internet-gateway"
      | "elastic-ip"
      | "elastic-gpu"
      | "export-image-task"
      | "export-instance-task"
      | "fleet"
      | "fpga-image"
      | "host-reservation"
      | "image"
      | "image-usage-report"
      | "import-image-task"
      | "import-snapshot-task"
      | "instance"
      | "instance-event-window"
      | "internet-gateway"
      | "ipam"
      | "ipam-pool"
      | "ipam-scope"
      | "ipv4pool-ec2"
      | "ipv6pool-ec2"
      | "key-pair"
      | "launch-template"
      | "local-gateway"
      | "local-gateway-route-table"
      | "local-gateway-virtual-interface"
      | "local-gateway-virtual-interface-group"
      | "local-gateway-route-table-vpc-association"
      | "local-gateway-route-table-virtual-interface-group-association"
      | "natgateway"
      | "network-acl"
      | "network-interface"
      | "network-insights-analysis"
      | "network-insights-path"
      | "network-insights-access-scope"
      | "network-insights-access-scope-analysis"
      | "outpost-lag"
      | "placement-group"
      | "prefix-list"
      | "replace-root-volume-task"
      | "reserved-instances"
      | "route-table"
      | "security-group"
      | "security-group-rule"
      | "service-link-virtual-interface"
      | "snapshot"
      | "spot-fleet-request"
      | "spot-instances-request"
      | "subnet"
      | "subnet-cidr-reservation"
      | "traffic-mirror-filter"
      | "traffic-mirror-session"
      | "traffic-mirror-target"
      | "transit-gateway"
      | "transit-gateway-attachment"
      | "transit-gateway-connect-peer"
      | "transit-gateway-multicast-domain"
      | "transit-gateway-policy-table"
      | "transit-gateway-metering-policy"
      | "transit-gateway-route-table"
      | "transit-gateway-route-table-announcement"
      | "volume"
      | "vpc"
      | "vpc-endpoint"
      | "vpc-endpoint-connection"
      | "vpc-endpoint-service"
      | "vpc-endpoint-service-permission"
      | "vpc-peering-connection"
      | "vpn-connection"
      | "vpn-gateway"
      | "vpc-flow-log"
      | "capacity-reservation-fleet"
      | "traffic-mirror-filter-rule"
      | "vpc-endpoint-connection-device-type"
      | "verified-access-instance"
      | "verified-access-group"
      | "verified-access-endpoint"
      | "verified-access-policy"
      | "verified-access-trust-provider"
      | "vpn-connection-device-type"
      | "vpc-block-public-access-exclusion"
      | "vpc-encryption-control"
      | "route-server"
      | "route-server-endpoint"
      | "route-server-peer"
      | "ipam-resource-discovery"
      | "ipam-resource-discovery-association"
      | "instance-connect-endpoint"
      | "verified-access-endpoint-target"
      | "ipam-external-resource-verification-token"
      | "capacity-block"
      | "mac-modification-task"
      | "ipam-prefix-list-resolver"
      | "ipam-policy"
      | "ipam-prefix-list-resolver-target"
      | "capacity-manager-data-export"
      | "vpn-concentrator";
  };
}

type Config = Narrowed<stock.LaunchTemplateConfig, Enums>;
type Constructor = new (scope: Construct, id: string, config: Config) => LaunchTemplate;

export type { Config as LaunchTemplateConfig };
export type LaunchTemplate = stock.LaunchTemplate;
export const LaunchTemplate: Constructor = stock.LaunchTemplate;
