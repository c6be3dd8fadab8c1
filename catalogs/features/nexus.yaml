# The works that hold up the shields. The start has either the Nexus or the Wardheart. Their scores are kept within the
# reach of the noise, so both occur from seed to seed: guarded ground leans to the one, and weathered to the other.
features:
  DormantNexus:
    name: Dormant Nexus
    description: The heart of the shield, whole but asleep beneath the ruin.
    family: Nexus
    rarity: exceptional
    kinds: [land-inland, land-coastal]
    placedBy: reservation
    minSpacing: 4   # as near as two starts may be
    weights:
      nexusCoverage: 0.90
      defensibility: 0.10
    conflictTags: [NexusAnchor]
    synergyTags: [Ley]
    discoveryDifficulty: 85
    surveyDifficulty: 70
    interactionDifficulty: 80
    risk: 10

  DamagedWardheart:
    name: Damaged Wardheart
    description: The heart of the shield, cracked and leaking light, but still beating.
    family: Nexus
    rarity: exceptional
    kinds: [land-inland, land-coastal]
    placedBy: reservation
    minSpacing: 4   # as near as two starts may be
    weights:
      nexusCoverage: 0.90
      windExposure: 0.10
    conflictTags: [NexusAnchor]
    synergyTags: [Ley]
    discoveryDifficulty: 80
    surveyDifficulty: 70
    interactionDifficulty: 90
    risk: 30

  LeylineAnchor:
    name: Leyline Anchor
    description: A pillar that pins a line of the old power. It can feed a Core, but never found one.
    family: Nexus
    rarity: rare
    kinds: [land-inland, land-coastal]
    minScore: 0.35
    weights:
      ancientness: 0.40
      nexusCoverage: 0.30
      prominence: 0.30
      corruption: -0.40
    synergyTags: [Ley]
    discoveryDifficulty: 60
    surveyDifficulty: 75
    interactionDifficulty: 70
    risk: 15 + 0.4 * gateShadow
