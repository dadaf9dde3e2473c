import { defineListed } from "../kit";
import { replicationSet } from "../ssmincidents/rows";

const contacts = { service: "ssmcontacts", api: "ssm-contacts" };

export const contact = defineListed({
  type: "aws_ssmcontacts_contact",
  ...contacts,
  parents: [replicationSet],
  operation: "ListContacts",
  items: "Contacts",
  id: "{ContactArn}",
  name: "{Alias}",
  exposes: { arn: "{ContactArn}" },
});

const ofContact = { ...contacts, parents: [contact], input: { ContactId: "{parent.ContactArn}" } };

export const channel = defineListed({
  type: "aws_ssmcontacts_contact_channel",
  ...ofContact,
  operation: "ListContactChannels",
  items: "ContactChannels",
  id: "{ContactChannelArn}",
  suffix: "{Name}",
  exposes: { arn: "{ContactChannelArn}" },
});

export const plan = defineListed({
  type: "aws_ssmcontacts_plan",
  ...ofContact,
  operation: "GetContact",
  exists: { present: "Plan.Stages" },
  id: "{ContactArn}",
});

export const rotation = defineListed({
  type: "aws_ssmcontacts_rotation",
  ...contacts,
  parents: [replicationSet],
  operation: "ListRotations",
  items: "Rotations",
  id: "{RotationArn}",
  name: "{Name}",
  exposes: { arn: "{RotationArn}" },
});
