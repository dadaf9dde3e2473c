import { defineSeeds } from "../rig/seeds";

export default defineSeeds({
  seeds: [
    {
      call: "networkmanager CreateGlobalNetwork",
      input: { Description: "Offices" },
      region: "us-west-2",
      as: "network",
      type: "aws_networkmanager_global_network",
      holds: { description: "Offices" },
    },
    {
      call: "networkmanager CreateSite",
      input: { GlobalNetworkId: "{{network.GlobalNetwork.GlobalNetworkId}}", Description: "Depot" },
      region: "us-west-2",
      as: "site",
      type: "aws_networkmanager_site",
      holds: { description: "Depot" },
    },
    {
      call: "networkmanager CreateLink",
      input: {
        GlobalNetworkId: "{{network.GlobalNetwork.GlobalNetworkId}}",
        SiteId: "{{site.Site.SiteId}}",
        Bandwidth: { UploadSpeed: 10, DownloadSpeed: 50 },
      },
      region: "us-west-2",
      type: "aws_networkmanager_link",
      holds: { bandwidth: { download_speed: 50 } },
    },
    {
      call: "networkmanager CreateDevice",
      input: { GlobalNetworkId: "{{network.GlobalNetwork.GlobalNetworkId}}", Model: "R1" },
      region: "us-west-2",
      type: "aws_networkmanager_device",
      holds: { model: "R1" },
    },
    {
      call: "networkmanager CreateCoreNetwork",
      input: { GlobalNetworkId: "{{network.GlobalNetwork.GlobalNetworkId}}", Description: "Backbone" },
      region: "us-west-2",
      type: "aws_networkmanager_core_network",
      holds: { description: "Backbone" },
    },
  ],
});
