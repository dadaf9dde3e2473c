import * as stock from "@cdktf/provider-aws/lib/ecr-repository";
import type { Construct } from "constructs";
import type { Narrowed } from "../lib/enums";

interface Enums {
  imageTagMutability: "MUTABLE" | "IMMUTABLE" | "IMMUTABLE_WITH_EXCLUSION" | "MUTABLE_WITH_EXCLUSION";
  encryptionConfiguration: {
    encryptionType: "AES256" | "KMS" | "KMS_DSSE";
  };
  imageTagMutabilityExclusionFilter: {
    filterType: "WILDCARD";
  };
}

type Config = Narrowed<stock.EcrRepositoryConfig, Enums>;
type Constructor = new (scope: Construct, id: string, config: Config) => EcrRepository;

export type { Config as EcrRepositoryConfig };
export type EcrRepository = stock.EcrRepository;
export const EcrRepository: Constructor = stock.EcrRepository;
