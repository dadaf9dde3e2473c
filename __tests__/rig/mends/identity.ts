import { type Call, child, defineMends, edit, list, type Tree } from "../mend";

function addBoundary(user: Tree, call: Call) {
  const PermissionsBoundaryArn = call.state("users").get(String(user.UserName))?.PermissionsBoundary;
  if (PermissionsBoundaryArn) user.PermissionsBoundary = { PermissionsBoundaryType: "Policy", PermissionsBoundaryArn };
}

function addSamlTags(body: Tree, call: Call) {
  body.Tags = { member: call.state("saml-providers").get(String(call.input.SAMLProviderArn))?.Tags };
}

// moto forgets a user's permissions boundary and a SAML provider's tags.
export default defineMends("iam", {
  CreateUser: edit((_body, call) => call.state("users").set(String(call.input.UserName), call.input)),
  GetUser: edit((body, call) => addBoundary(child(body, "User"), call)),
  GetAccountAuthorizationDetails: edit((body, call) => {
    for (const user of list(body, "UserDetailList", "member")) addBoundary(user, call);
  }),
  CreateSAMLProvider: edit((body, call) => call.state("saml-providers").set(String(body.SAMLProviderArn), call.input)),
  GetSAMLProvider: edit(addSamlTags),
});
