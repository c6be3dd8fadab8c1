cases:
  Open water is no place to work or to hold:
    given: {knowledge: Secured, facts: {corruption: 20, seaAdjacency: 30}}
    expect: {offered: [Forage, Hunt, GatherMaterials, Claim, BuildOutpost, CleanseLand]}
    table:
      - [kind,         holds]
      - [land-coastal, yes]
      - [water-coast,  no]

  Water can still be surveyed, and its Features worked:
    given: {kind: water-coast, features: {DangerousCurrent: {}}}
    expect: {offered: [SurveyLand, Secure on DangerousCurrent]}

  A boat is built beside water, by someone who has none:
    expect: {offered: BuildBoat}
    table:
      - [seaAdjacency, lakeAdjacency, actor.holdings.boat, holds]
      - [1,            0,             0,                   yes]
      - [0,            1,             0,                   yes]
      - [0,            0,             0,                   no]
      - [1,            0,             1,                   no]

  Clean land needs no cleansing:
    expect: {offered: CleanseLand}
    table:
      - [corruption, holds]
      - [5,          yes]
      - [4,          no]

  # Rest safety is 95 here, less 0.7 of the night's danger.
  Nobody sleeps where the night is deadly:
    given:
      facts: {campSuitability: 50, weatherDanger: 0, nightDanger: 100}
    expect: {blockers: {MakeCamp: unsafe-rest}}
    table:
      - [corruption, knowledge, holds]
      - [0,          Scouted,   no]
      - [1,          Scouted,   yes]
      - [1,          Sighted,   no]

  Shelter does not make a deadly night safe, but the day is still for work:
    given:
      facts: {nightDanger: 100, corruption: 100}
      features: {HiddenCopse: {}}
    expect: {blockers: {Rest: unsafe-rest}, activities: Hunt}

  A source of taint stops claims and designations:
    given: {features: {other: {}}}
    table:
      - [other.template, other.handling, knowledge, blockers,                       holds]
      - [MinorFissure,   Unhandled,      Secured,   {Claim: taint-source},          yes]
      - [MinorFissure,   Unhandled,      Claimed,   {DesignateMarch: taint-source}, yes]
      - [MinorFissure,   Unhandled,      Claimed,   {ConsecrateLand: taint-source}, yes]
      - [MinorFissure,   Unhandled,      Claimed,   {Hunt: taint-source},           no]
      - [MinorFissure,   Handled,        Secured,   {Claim: taint-source},          no]
      - [BanditCamp,     Unhandled,      Secured,   {Claim: taint-source},          no]

  A source of taint does not stop work on another Feature:
    given: {features: {MinorFissure: {}, OreVein: {}}}
    deny: {blockers: {OpenSite on OreVein: taint-source}}

  Land that cannot be kept cannot be claimed:
    given: {knowledge: Secured}
    table:
      - [claimability, blockers,                    holds]
      - [24,           {Claim: unclaimable},        yes]
      - [25,           {Claim: unclaimable},        no]
      - [24,           {BuildOutpost: unclaimable}, no]

  Only clean land is consecrated:
    given: {claimed: yes}
    table:
      - [corruption, blockers,                      holds]
      - [11,         {ConsecrateLand: too-tainted}, yes]
      - [10,         {ConsecrateLand: too-tainted}, no]
      - [11,         {CleanseLand: too-tainted},    no]

  Wounds are tended by someone who has them, where they stand:
    given: {neighbours: {east: {}}}
    expect: {offered: TendWounds}
    table:
      - [actor.holdings.health, actor.at, holds]
      - [99,                    here,     yes]
      - [100,                   here,     no]
      - [99,                    east,     no]

  A map is read by someone who has one, where they stand:
    given: {neighbours: {east: {}}}
    expect: {offered: ReadMaps}
    table:
      - [actor.holdings.maps, actor.at, holds]
      - [1,                   here,     yes]
      - [0,                   here,     no]
      - [1,                   east,     no]

  Armour is stitched by someone who has the hides and none yet, where they stand:
    given: {neighbours: {east: {}}}
    expect: {offered: StitchArmour}
    table:
      - [actor.holdings.hides, actor.holdings.armour, actor.at, holds]
      - [4,                    0,                     here,     yes]
      - [3,                    0,                     here,     no]
      - [4,                    1,                     here,     no]
      - [4,                    0,                     east,     no]

  The quests of the shield wait for the Core:
    given: {features: {DormantNexus: {}, OvergrownRuin: {}}}
    expect: {offered: [SoundTheShield, ScryTheGate, TraceLeyline]}
    table:
      - [core, holds]
      - [here, yes]
      - [~,    no]

  Nobody works another's land:
    given:
      knowledge: Secured
      rivals: {red: {core: here}}
      features: {OreVein: {}, ArchiveRuin: {}, BanditCamp: {}, CaveMouth: {}, OldShrine: {}, SoftGround: {}}
    expect:
      blockers:
        Forage: foreign-land
        Hunt: foreign-land
        GatherMaterials: foreign-land
        Secure: foreign-land
        Harvest: foreign-land
        Excavate: foreign-land
        Exploit: foreign-land
        OpenSite: foreign-land
        Investigate: foreign-land
        ClearWay: foreign-land
        Raze: foreign-land
        Delve: foreign-land
        Consecrate: foreign-land

  A visitor may look, study, rest, trade and fight:
    given:
      rivals: {red: {core: here}}
      actor: {holdings: {hides: 4}}
      features: {ArchiveRuin: {}, BanditCamp: {}, CaravanCamp: {}}
    deny:
      blockers: {SurveyLand: foreign-land, Study: foreign-land, MakeCamp: foreign-land, Trade: foreign-land, Fight: foreign-land, StitchArmour: foreign-land}
