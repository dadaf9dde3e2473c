/** The release of hashicorp/aws that the catalog describes. */
export const providerVersion = "6.25.0";
