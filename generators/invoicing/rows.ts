import { defineListed } from "../kit";
import { notTheAdministrator } from "../kit/listed/none-here";

export const unit = defineListed({
  type: "aws_invoicing_invoice_unit",
  service: "invoicing",
  api: "invoicing",
  scope: "global",
  regions: ["us-east-1"],
  operation: "ListInvoiceUnits",
  noneOn: notTheAdministrator,
  items: "InvoiceUnits",
  id: "{InvoiceUnitArn}",
  name: "{Name}",
  exposes: { arn: "{InvoiceUnitArn}" },
});
