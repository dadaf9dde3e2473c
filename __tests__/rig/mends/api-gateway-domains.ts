import { defineMends, edit } from "../mend";

// DomainName in the API Gateway V2 API Reference: mutualTlsAuthentication is optional. moto sends an empty one.
export default defineMends("apigatewayv2", {
  GetDomainName: edit((body) => {
    if (Object.keys(body.mutualTlsAuthentication ?? {}).length === 0) delete body.mutualTlsAuthentication;
  }),
});
