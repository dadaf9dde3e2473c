/** A stack plans only in its own account. */
export const accounts = { endingIn3333: { id: "111122223333" }, endingIn9999: { id: "777788889999" } };

/** The region of each stack that names no other. */
export const homeRegion = "us-east-1";

/** Others put these tags on your resources and depend on them. */
export const ignoredTags = {
  keys: ["AmazonECSManaged", "AmazonFSx"],
  keyPrefixes: ["elasticbeanstalk:", "serverlessrepo:"],
};

export const ordersTags = { Environment: "production", Team: "orders" };

export const storefrontTags = { Environment: "production", Team: "storefront" };

export const shopUploadsCorsAllowedOrigins = "https://shop.example.com";
