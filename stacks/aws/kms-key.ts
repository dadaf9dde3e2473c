import * as stock from "@cdktf/provider-aws/lib/kms-key";
import type { Construct } from "constructs";
import type { Narrowed } from "../lib/enums";

interface Enums {
  customerMasterKeySpec:
    | "RSA_2048"
    | "RSA_3072"
    | "RSA_4096"
    | "ECC_NIST_P256"
    | "ECC_NIST_P384"
    | "ECC_NIST_P521"
    | "ECC_SECG_P256K1"
    | "SYMMETRIC_DEFAULT"
    | "HMAC_224"
    | "HMAC_256"
    | "HMAC_384"
    | "HMAC_512"
    | "SM2"
    | "ML_DSA_44"
    | "ML_DSA_65"
    | "ML_DSA_87"
    | "ECC_NIST_EDWARDS25519";
  keyUsage: "SIGN_VERIFY" | "ENCRYPT_DECRYPT" | "GENERATE_VERIFY_MAC" | "KEY_AGREEMENT";
}

type Config = Narrowed<stock.KmsKeyConfig, Enums>;
type Constructor = new (scope: Construct, id: string, config: Config) => KmsKey;

export type { Config as KmsKeyConfig };
export type KmsKey = stock.KmsKey;
export const KmsKey: Constructor = stock.KmsKey;
