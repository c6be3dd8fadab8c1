# Places that people steer and swear by.
play:
  features:
    OldShrine:
      causes: [sanctity, relics]
      site: ShrineSite
      labels:
        Hinted: fresh bread on a mossy stone
        Surveyed: wayside altar that is still tended
        Secured: rededicated shrine
        Developed: pilgrims' chapel
        Depleted: despoiled altar
      activities:
        Rest: {name: Keep a vigil, rewards: {vigour: 60}}
        Study: {name: Read the dedications, rewards: {history: 1}}
        Consecrate: {name: Rededicate it, effects: {shifts: {corruption: -10}, reach: 1}}
        OpenSite: {name: Install a hermit}
        DevelopSite: {name: Build a chapel}
        Exploit: {name: Take the offerings, rewards: {relics: 2}}
        RelightNearWard: {}
        RelightFarWard: {}
      modifiers: {from: Secured, add: {RestSafety: 12}}

    WatchHill:
      causes: [vantage]
      site: WatchSite
      reveals: {Discovered: [visibility]}
      labels:
        Hinted: a bald top above the trees
        Surveyed: summit that sees three days' march
        Secured: lookout with a beacon laid
        Developed: beacon tower
      activities:
        Investigate: {name: Climb to the summit, rewards: {maps: 2}, effects: {sight: 3, hints: [Threat], reach: 2}}
        Secure: {name: Lay a beacon}
        OpenSite: {name: Post watchers}
        DevelopSite: {name: Build a tower}
      modifiers:
        - {add: {SurveyDifficulty: -12}}
        - {from: Secured, add: {ThreatLevel: -6}}

    LakeIsland:
      causes: [shelter, wood]
      site: RefugeSite
      labels:
        Hinted: trees that seem to stand on the water
        Surveyed: dry holm with one landing
        Secured: island camp
        Developed: crannog
      activities:
        Rest: {name: Sleep behind the water, rewards: {vigour: 80}}
        Harvest: {name: Cut alder, rewards: {timber: 3}}
        Secure: {name: Stake the landing}
        OpenSite: {name: Ferry over stores}
        DevelopSite: {name: Build a crannog}
      modifiers: {add: {RestSafety: 20}}
