import { leftToOthers } from "../kit";

/** EKS upgrades a cluster by itself, and its nodes and add-ons then have to follow. */
export const FOLLOWS_CLUSTER = leftToOthers("Whoever upgrades the cluster moves it");
