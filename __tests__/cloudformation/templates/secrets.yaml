Description: Each planted value holds the letters zq.
Transform: AWS::LanguageExtensions

Parameters:
  Stage: { Type: String, Default: prod, AllowedValues: [dev, prod] }
  Level: { Type: String, Default: debug }
  Login: { Type: String }
  Code: { Type: Number, Default: 80417263 }
  Partner: { Type: String, Default: zq-default, Description: Such as zq-default }
  Pair: { Type: CommaDelimitedList, Default: "app,zq-listed" }
  Boot: { Type: String, Default: zq-in-script }
  ApiToken: { Type: String, Default: zq-by-name }
  Spare: { Type: String }

Mappings:
  Stages:
    dev: { Size: db.t3.micro, Feed: zq-dev-feed, DbPassword: zq-unused-cell }
    prod: { Size: db.m5.large, Feed: zq-prod-feed, DbPassword: zq-other-cell }

Conditions:
  IsProduction: !Equals [!Ref Stage, prod]
  IsStock: !Equals [!Ref Partner, zq-default]

Resources:
  Books:
    Type: AWS::RDS::DBInstance
    Properties:
      Engine: postgres
      DBInstanceClass: !FindInMap [Stages, !Ref Stage, Size]
      MasterUsername: app
      MasterUserPassword: !If [IsProduction, !Ref Login, !Sub "zq-${Code}"]
      Tags: [{ Key: Note, Value: !Ref ApiToken }]
  Server:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        UserData:
          Fn::Base64: !Sub |
            #!/bin/bash
            export STAGE=${Stage}
            /opt/agent --join ${Boot} --site zq-literal
  Worker:
    Type: AWS::Lambda::Function
    Properties:
      Role: arn:aws:iam::123456789012:role/worker
      Runtime: python3.12
      Handler: index.handler
      Description: !Sub ["uses ${Password}", { Password: zq1 }]
      Environment:
        Variables:
          LOG_LEVEL: !Ref Level
          TOPIC: !Sub arn:${AWS::Partition}:sns:${AWS::Region}:${AWS::AccountId}:alerts-${Stage}
          PARTNER: !If [IsStock, !Ref Partner, zq-branch]
          SECOND: !Select [1, !Ref Pair]
          FEED: !FindInMap [Stages, !Ref Stage, Feed]
          FALLBACK: !FindInMap [Stages, !Ref Level, Feed, { DefaultValue: zq-fallback }]
          URL: !Sub "postgres://app:zq%{x}$@db.example.com/${Stage}"
          ENCODED: !Base64 zq-encoded
      Code:
        ZipFile: |
          password = "zq-in-code-77"
          def handler(event, context):
              return "done"
  Task:
    Type: AWS::ECS::TaskDefinition
    Properties:
      ContainerDefinitions:
        - Name: web
          Image: nginx
          Command: [serve, --token, 'zq"quoted']
          Environment: [{ Name: PORT, Value: 8080 }, { Name: MIXED, Value: !Join ["", [zq-joined, !Ref Stage]] }]

Outputs:
  Feed: { Value: zq-prod-feed }
  AdminPassword: { Value: zq-output }
