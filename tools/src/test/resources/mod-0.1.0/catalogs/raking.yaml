# catalogs/raking.yaml
play:
  causes:
    brine: {description: Sea water and what it leaves behind.}
  holdings:
    salt: {name: Salt, causes: [brine]}
  activities:
    RakeSalt:
      name: Rake salt
      family: Harvest
      costs: {vigour: 10}
      rewards: {salt: 2 + quality / 25}
      repeatsAfter: 10
  blockers:
    too-wet: The pans dry only where moisture is at most {needed}, and here it is {actual}.
  features:
    SaltPan:
      causes: [brine]
      labels: {Hinted: a white glare on the shore}
      activities: {RakeSalt: {}}
