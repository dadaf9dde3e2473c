import { type Call, child, defineMends, edit, list, type Tree } from "../mend";

/** moto issues every certificate for an RSA key and DNS validation, whatever was asked for. */
function restore(certificate: Tree, call: Call) {
  const input = call.state("acm requests").get(String(certificate.CertificateArn));
  if (!input) return;
  certificate.KeyAlgorithm = String(input.KeyAlgorithm ?? "RSA_2048").replace("_", "-");
  Object.assign(child(certificate, "Options"), input.Options);
  if (input.ValidationMethod !== "EMAIL") return;
  for (const option of list(certificate, "DomainValidationOptions")) {
    const asked = list(input, "DomainValidationOptions").find(({ DomainName }) => DomainName === option.DomainName);
    Object.assign(option, { ValidationMethod: "EMAIL", ResourceRecord: undefined }, asked);
  }
}

export default defineMends("acm", {
  async RequestCertificate(call, next) {
    if (call.params.Options) child(call.params, "Options").Export ??= "DISABLED";
    const reply = await next();
    if (reply.ok) call.state("acm requests").set(String(reply.body.CertificateArn), call.input);
  },
  DescribeCertificate: edit((body, call) => restore(child(body, "Certificate"), call)),
  async ListCertificates(call, next) {
    const asked = list<string>(structuredClone(call.input), "Includes", "keyTypes");
    const keyTypes = asked.length > 0 ? asked : ["RSA_1024", "RSA_2048"];
    delete call.params.Includes;
    const reply = await next();
    if (!reply.ok) return;
    const summaries = list(reply.body, "CertificateSummaryList");
    for (const summary of summaries) restore(summary, call);
    reply.body.CertificateSummaryList = summaries.filter(({ KeyAlgorithm }) =>
      keyTypes.includes(String(KeyAlgorithm).replace("-", "_")),
    );
  },
});
