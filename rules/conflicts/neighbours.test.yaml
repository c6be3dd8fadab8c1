# The candidate is the newcomer, and "other" is on the map already.
given:
  features: {other: {}}

cases:
  Markets and deep wilderness keep apart:
    expect: {conflicts: other}
    table:
      - [candidate,        other.template,   other.hops, holds]
      - [MarketCrossroads, WitchPath,        2,          yes]
      - [OldGrowthGrove,   MarketCrossroads, 2,          yes]   # whichever comes first
      - [MarketCrossroads, WitchPath,        3,          no]
      - [MarketCrossroads, ForestStand,      1,          no]
      - [CaravanCamp,      WitchPath,        1,          no]

  Nobody bridges a river beside its ford:
    expect: {conflicts: other}
    table:
      - [candidate, other.template, other.hops, holds]
      - [OldBridge, Ford,           0,          yes]
      - [OldBridge, Ford,           1,          no]
      - [OldBridge, RuinedMill,     0,          no]

  Nobody camps beside a lair, and no two lairs share their ground:
    expect: {conflicts: other}
    table:
      - [candidate,   other.template, other.hops, holds]
      - [BanditCamp,  CaravanCamp,    0,          yes]
      - [BanditCamp,  DemonNest,      0,          yes]
      - [BanditCamp,  CaravanCamp,    1,          no]
      - [BanditCamp,  CaveMouth,      0,          no]
      - [RefugeeCamp, CaravanCamp,    0,          no]

  An exposed approach has no shelter:
    expect: {conflicts: other}
    table:
      - [candidate,       other.template, other.hops, holds]
      - [ExposedApproach, WindbreakCopse, 0,          yes]
      - [ExposedApproach, WindbreakCopse, 1,          no]
      - [ExposedApproach, RoadTrace,      0,          no]
      - [RoadTrace,       WindbreakCopse, 0,          no]
