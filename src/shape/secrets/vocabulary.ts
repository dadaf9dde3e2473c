function setOf(words: string): ReadonlySet<string> {
  return new Set(words.trim().split(/\s+/));
}

/** Words of which settings, commands and messages are made. A value that has any other word is not shown harmless. */
export const settingWords = setOf(`
  a about accept access account acl action active add address admin after agent age alarm alert alias all allow alpha
  always am amazon an analytics and any api app append application apply archive are args argument artifact as asset
  async at attach attempt attribute audit author auto automatic available aws backend background backup balance bar
  base basic batch be been before begin beta billing bin binary bind block blue body book bookmark boot bootstrap both
  branch broker browser bucket buffer build bundle busy by byte cache call callback can canary cancel cart case catalog
  cd cdn central cert certificate change channel charset chat check checkout child ci class clean cleanup cli client
  close cloud cluster code cold color column com command commit common compact complete component compress compute
  concurrency conf config configuration configure connect connection console consumer container content context
  continue continuous control copy core cors count cpu create critical cron current custom customer daemon daily
  dashboard data database date day db dead debug default delay delete delivery demo deny dependency dependencies deploy
  deployment description destination detail dev development device digest dir direct directory disable disk dist dlq do
  doc document domain done down download driver drop dry dump duration dynamic east edge else email empty enable encode
  end endpoint engine enter enterprise entry entrypoint env environment error etl event every example exclude exec
  execute exist exit expire export express extension external extra fail failure fallback false fast fatal feature
  feed fetch field fifo file filter final finish first fix flag flush folder for force foreground format forward found
  frame free from front frontend full function gateway general generate get global go green group handle handler has
  have head header health healthcheck healthy healthz hello help high history home hook host hostname hot hour hourly
  hub id identity idle if ignore image immediate import in inbound include incoming index info information ingest init
  initial inline input insert insight install instance integration internal interval into invalid inventory invoice
  invoke io ip is it item job join json keep label lang language large last latest launch layer lazy legacy level lib
  library light limit line link list listen live load local locale localhost location lock log logger login logout long
  loop low mail main maintenance manage management manual map master match max maximum media medium member memory merge
  message meta metadata method metric migrate migration min minimal minimum minute mobile mock mode model module monitor
  month monthly mount move multi must my name namespace native net network never new next night nightly no node non
  none normal north not notice notification notify now null number object of off offline ok old on once one online only
  open operation ops option optional or order org origin other our out outbound output override owner package page
  parallel param parameter parent parse partial partition passive patch path pay payload payment pending permanent
  permanently phase ping pipeline placement plain plan platform plugin policy poll pool port portal post pre prefer
  prefix prepare preprod preview primary print priority private process processor prod producer product production
  profile project protocol provider proxy public publish pull purge push put qa query queue quiet random range rate raw
  read reader readonly ready reason reboot receive record redirect ref refresh region register registry reject release
  reload remote remove render replace replica report repo repository request require reset resize resource response
  rest restart restore result resume retain retention retry return role root rotate route router rule run runner runtime
  safe sample sandbox save scale scan schedule scheduler schema scope script search second secondary secure security
  select self send serve server service session set setting setup severity share shell ship shop short should show
  shutdown sign silent simple single site size skip slow small snapshot socket source south spot src stable stack stage
  staging standard start startup state static stats status stderr stdin stdout step stop storage store stream strict
  string structured subject submit subscribe success successful successfully summary support sync system table tag
  target task team temp temporary template tenant test text than that the then this thread threshold thumbnail tier time
  timeout timestamp timezone title tmp to tool top topic total trace track traffic transform trigger true try two type uat ui
  unit unknown unlimited until up update upgrade upload uri url us use user username util valid validate value var
  variable verbose verify version view viewer volume wait warm warn warning was watch we web webapp webhook website
  week weekly welcome west when while will with without work worker workflow workspace world write writer www x year
  yes you your zone
  above absolute again against allowed already also alternate amount analysis applied approve area assume authorize
  average balancer bare below between booking bottom bundle business calendar campaign capacity category cause center
  chain chunk city classic clear collect collector comment company compile condition confirm convert cost country
  coupon credit currency cycle dark decode defer define describe detach detect develop diff dispatch display document
  each editor emit encrypt entity equal estimate even exchange exit expect experiment expose failover favicon finance
  fixed flow follow form fulfil fulfill fulfillment gather grace graph greeting guest hard hash here hidden hit hold
  human inactive increment indexer inner inspect instead interface issue kind late lead leader left length lifecycle
  like lookup lower machine make many mapping mark marketing measure mirror miss modern more most much need nested note
  nothing observe offset open other outer over overwrite pause per performance period permit persistent place point
  position prefer present previous price probe progress prompt property quota read real recent recover refund regional
  relay repeat reply reserve resolve review revision right rollback round row sale same sampling section see seed send
  sender sentinel sequence shadow shard short side signal since soft some sort spec special split standby starter still
  stock style suffix supervisor suspend switch theme there these through throttle ticket today touch tracing training
  transaction transfer transport under uninstall unique unpack upper upstream usage vendor via video virtual visible
  wall way what where which whole width window wrap yet zero

  alb amd64 amzn apache apache2 apigateway arm64 asgi athena aurora awslogs bash br bridge bz2 celery cfg cfn chrony
  cloudformation cloudfront cloudwatch cognito crt css csv curl d datadog deb debian deflate django docker dotnet
  dynamodb ebs ec2 ecr ecs efs eks elasticsearch elb en es eu eur exe ext4 fargate firehose firelens flask fluent
  fluentbit gb gbp gif git github glue gmt grafana graphql grpc gunicorn gz gzip h1 h2 hcl htm html http httpd https iam
  ini ipv4 ipv6 jar java javascript jdbc jpeg jpg jq js jsonl jwt k8s kafka kinesis kms kubernetes lambda linux
  mariadb md memcached mjs mongo mongodb msi mysql nfs nfs4 nginx nodejs npm npx oauth oauth2 oidc opensearch otel otlp
  p parquet pdf pem php pid pip pip3 png postgres postgresql prometheus properties ps1 puma py python python3 rabbitmq
  rails rake rb rds redis redshift rpm ruby s3 saml scala ses sh sha256 sidekiq slack smtp sns sock spark splunk sql
  sqlite sqs ssh ssl ssm stripe svg syslog systemd tar tcp tgz tls toml ts txt ubuntu udp unix usd utc utf utf8 uvicorn
  vpc webp windows wsgi xfs xml xray yaml yarn yml zip zstd x86 cmd sameorigin nosniff nofail noatime powershell
`);

/** Words that scripts use besides. Alone in a setting, some of them would be a weak password. */
export const scriptWords = setOf(`
  awk base64 break cat chpasswd cut declare dirname echo elif esac eval fi find function grep key keys less nohup
  passwd password printf psql secret secrets secretsmanager sed seq sleep sort sudo tail tee token tr trap uname uniq
  unset wc wget which whoami xargs pipefail noninteractive eof eot runcmd bootcmd b64 mime multipart mixed boundary
  shellscript ascii 7bit attachment filename decryption credentials nopasswd persist permissions
  clone openssl sshd make gcc venv virtualenv compose kubectl helm certbot crontab swapon mkswap fallocate lsblk ufw
  iptables tailscale adduser useradd usermod sshpass htpasswd hostname readlink mktemp basename pushd popd shift
  identified grant privileges alter exists having limit a b c e f i j k n r w y g
`);

/** Commands whose arguments are names of packages, services, users or files. */
export const namingCommands = setOf(`
  yum dnf apt apt-get apk zypper snap amazon-linux-extras rpm dpkg pip pip3 gem systemctl service chkconfig mkdir cd
  chown chmod chgrp touch rm cp mv ln ls tar unzip mount umount mkfs groupadd source hostnamectl timedatectl sysctl
  update-alternatives a2enmod install-windowsfeature
`);

/** Hosts whose paths are public. */
export const downloadHosts =
  /(^|\.)(github\.com|githubusercontent\.com|docker\.com|nodesource\.com|nodejs\.org|python\.org|k8s\.io|hashicorp\.com|ubuntu\.com|debian\.org|fedoraproject\.org|apache\.org|w3\.org)$/;
