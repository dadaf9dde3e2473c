/** Arguments that hold a secret although the provider's schema does not call them sensitive. */
export const unmarkedSecrets: readonly string[] = ["bgp_auth_key"];
