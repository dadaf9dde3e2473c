import { defineMends, edit } from "../mend";

// moto creates and reads these objects, but cannot list them. Each listing follows its page in the service's API Reference.

export const athena = defineMends("athena", {
  CreatePreparedStatement: edit((_body, { params: { WorkGroup, StatementName }, state, region }) =>
    state(`athena-statements-${region}-${WorkGroup}`).set(StatementName, { StatementName }),
  ),
  ListPreparedStatements: ({ params, state, region, answer }) =>
    answer({ PreparedStatements: [...state(`athena-statements-${region}-${params.WorkGroup}`).values()] }),
});

export const dsql = defineMends("dsql", {
  CreateCluster: edit(({ identifier, arn }, { state, region }) =>
    state(`dsql-clusters-${region}`).set(identifier, { identifier, arn }),
  ),
  ListClusters: ({ state, region, answer }) => answer({ clusters: [...state(`dsql-clusters-${region}`).values()] }),
});

export const transfer = defineMends("transfer", {
  CreateUser: edit(({ ServerId, UserName }, { state, region, accountId }) => {
    const Arn = `arn:aws:transfer:${region}:${accountId}:user/${ServerId}/${UserName}`;
    state(`transfer-users-${ServerId}`).set(UserName, { UserName, Arn });
  }),
  ListUsers: ({ params: { ServerId }, state, answer }) =>
    answer({ ServerId, Users: [...state(`transfer-users-${ServerId}`).values()] }),
});
