import type { Account } from "../rig";
import { seed as compute } from "./compute";
import { seed as connectivity } from "./connectivity";
import { seed as containers } from "./containers";
import { seed as data } from "./data";
import { seed as edge } from "./edge";
import { seed as identity } from "./identity";
import { seed as loadBalancers } from "./load-balancers";
import { seed as managedServices } from "./managed-services";
import { seed as messaging } from "./messaging";
import { seed as network } from "./network";
import { seed as operations } from "./operations";
import { seed as serverless } from "./serverless";
import { seed as storage } from "./storage";

const areas = [
  network,
  connectivity,
  identity,
  storage,
  operations,
  loadBalancers,
  compute,
  containers,
  data,
  messaging,
  serverless,
  edge,
  managedServices,
];

/** The demo's older account: every area that has full generators, and some types that the provider reads. */
export async function seed(account: Account) {
  for (const area of areas) await area(account);
}
