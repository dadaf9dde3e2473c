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
import { analytics } from "./analytics";
import { databases } from "./databases";
import { delivery } from "./delivery";
import { governance } from "./governance";
import { messaging } from "./messaging";
import { security } from "./security";
import { specialised } from "./specialised";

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
  ...analytics,
  ...databases,
  ...delivery,
  ...governance,
  ...messaging,
  ...security,
  ...specialised,
};
