/**
 * Tags that services put on a user's resources and depend on. Every stack's provider ignores them, so they are never
 * removed, even when they appear after the import. Declaring an ignored tag is a diff, so the code leaves them out.
 */
export const injectedTags = {
  keys: ["AmazonECSManaged", "AmazonFSx"],
  keyPrefixes: ["elasticbeanstalk:", "serverlessrepo:"],
} as const;
