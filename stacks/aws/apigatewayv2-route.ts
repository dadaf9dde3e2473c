import * as stock from "@cdktf/provider-aws/lib/apigatewayv2-route";
import type { Construct } from "constructs";
import type { Narrowed } from "../lib/enums";

interface Enums {
  authorizationType: "NONE" | "AWS_IAM" | "CUSTOM" | "JWT";
}

type Config = Narrowed<stock.Apigatewayv2RouteConfig, Enums>;
type Constructor = new (scope: Construct, id: string, config: Config) => Apigatewayv2Route;

export type { Config as Apigatewayv2RouteConfig };
export type Apigatewayv2Route = stock.Apigatewayv2Route;
export const Apigatewayv2Route: Constructor = stock.Apigatewayv2Route;
