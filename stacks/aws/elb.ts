import * as stock from "@cdktf/provider-aws/lib/elb";
import type { Construct } from "constructs";
import type { Narrowed } from "../lib/enums";

interface Enums {
  desyncMitigationMode: "monitor" | "defensive" | "strictest";
  listener: {
    instanceProtocol: "HTTP" | "HTTPS" | "SSL" | "TCP" | "http";
    lbProtocol: "HTTP" | "HTTPS" | "SSL" | "TCP" | "https";
  };
}

type Config = Narrowed<stock.ElbConfig, Enums>;
type Constructor = new (scope: Construct, id: string, config: Config) => Elb;

export type { Config as ElbConfig };
export type Elb = stock.Elb;
export const Elb: Constructor = stock.Elb;
