import type { Overrides } from "../override";
import { apis } from "./apis";
import { compute } from "./compute";
import { containers } from "./containers";
import { data } from "./data";
import { edge } from "./edge";
import { identity } from "./identity";
import { loadBalancers } from "./load-balancers";
import { network } from "./network";
import { operations } from "./operations";
import { serverless } from "./serverless";
import { storage } from "./storage";

export const overrides: Overrides = {
  ...apis,
  ...compute,
  ...containers,
  ...data,
  ...edge,
  ...identity,
  ...loadBalancers,
  ...network,
  ...operations,
  ...serverless,
  ...storage,
};
