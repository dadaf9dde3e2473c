import * as stock from "@cdktf/provider-aws/lib/instance";
import type { Construct } from "constructs";
import type { Narrowed } from "../lib/enums";

interface Enums {
  tenancy: "default" | "dedicated" | "host";
  capacityReservationSpecification: {
    capacityReservationPreference: "capacity-reservations-only" | "open" | "none";
  };
  cpuOptions: {
    amdSevSnp: "enabled" | "disabled";
  };
  creditSpecification: {
    cpuCredits: "standard" | "unlimited";
  };
  ebsBlockDevice: {
    volumeType: "standard" | "io1" | "io2" | "gp2" | "sc1" | "st1" | "gp3";
  };
  instanceMarketOptions: {
    marketType: "spot" | "capacity-block" | "interruptible-capacity-reservation";
    spotOptions: {
      instanceInterruptionBehavior: "hibernate" | "stop" | "terminate";
      spotInstanceType: "one-time" | "persistent";
    };
  };
  maintenanceOptions: {
    autoRecovery: "disabled" | "default";
  };
  metadataOptions: {
    httpEndpoint: "disabled" | "enabled";
    httpProtocolIpv6: "disabled" | "enabled";
    httpTokens: "optional" | "required";
    instanceMetadataTags: "disabled" | "enabled";
  };
  privateDnsNameOptions: {
    hostnameType: "ip-name" | "resource-name";
  };
  rootBlockDevice: {
    volumeType: "standard" | "io1" | "io2" | "gp2" | "sc1" | "st1" | "gp3";
  };
}

type Config = Narrowed<stock.InstanceConfig, Enums>;
type Constructor = new (scope: Construct, id: string, config: Config) => Instance;

export type { Config as InstanceConfig };
export type Instance = stock.Instance;
export const Instance: Constructor = stock.Instance;
