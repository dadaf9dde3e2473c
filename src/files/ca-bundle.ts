import { X509Certificate } from "node:crypto";
import { getProfileName, parseKnownFiles } from "@smithy/core/config";
import { badInput, readText, type InputKind } from "./input";

const kind: InputKind = {
  name: "CA bundle",
  maxMegabytes: 16,
  remedy: "AWS_CA_BUNDLE, or else the profile's ca_bundle, must name a file of certificates in PEM form.",
};

/** The file of certificate authorities to trust instead of the built-in ones, found as the AWS CLI finds it. */
export async function caBundlePath(profile: string | undefined): Promise<string | undefined> {
  return process.env.AWS_CA_BUNDLE || (await parseKnownFiles({}))[getProfileName({ profile })]?.ca_bundle || undefined;
}

/** Node passes over a damaged certificate in silence, so each one is parsed here. */
export function readCaBundle(path: string): string[] {
  const certificates = readText(kind, path).split("-----BEGIN CERTIFICATE-----").slice(1);
  if (certificates.length === 0) throw badInput(kind, path, "it holds no certificate");
  return certificates.map((rest, index) => {
    try {
      return new X509Certificate(`-----BEGIN CERTIFICATE-----${rest}`).toString();
    } catch {
      throw badInput(kind, path, `its certificate number ${index + 1} is damaged`);
    }
  });
}
