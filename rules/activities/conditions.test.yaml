cases:
  A Feature must be known well enough:
    given: {features: {OreVein: {}}}
    expect: {blockers: {Excavate: needs-discovery}}
    table:
      - [OreVein.discovery, holds]
      - [Discovered,        yes]
      - [Surveyed,          no]

  A Feature must be handled far enough:
    given: {features: {OreVein: {discovery: Surveyed}}}
    expect: {blockers: {Secure: needs-handling}}
    table:
      - [OreVein.handling, holds]
      - [Interacting,      yes]
      - [Handled,          no]

  A Site must have come far enough:
    given: {features: {OreVein: {discovery: Surveyed, handling: Secured}}}
    expect: {blockers: {DevelopSite: needs-site}}
    table:
      - [OreVein.siteState, holds]
      - [None,              yes]
      - [Active,            no]

  The land must be known well enough:
    expect: {blockers: {SecureLand: needs-knowledge}}
    table:
      - [knowledge, holds]
      - [Scouted,   yes]
      - [Surveyed,  no]

  Local work needs the character, or an outpost that can do it:
    given: {neighbours: {next: {}}}
    table:
      - [actor.at, outpost, blockers,              holds]
      - [here,     no,      {Forage: not-present}, no]
      - [next,     no,      {Forage: not-present}, yes]
      - [next,     yes,     {Forage: not-present}, no]
      - [next,     yes,     {Hunt: not-present},   yes]   # a garrison does not hunt

  Work from the border needs the character next door:
    given:
      knowledge: Sighted
      neighbours: {next: {}, far: {beyond: next}}
    table:
      - [actor.at, activities, blockers]
      - [next,     Scout,      {LookAround: not-present}]
      - [far,      ~,          {Scout: too-far}]

  Local work is never merely too far:
    given: {neighbours: {next: {}, far: {beyond: next}}, actor: {at: far}}
    deny: {blockers: {Hunt: too-far}}

  The character must have what it takes:
    given: {kind: land-coastal, facts: {seaAdjacency: 30}}
    table:
      - [actor.holdings.timber, actor.holdings.tools, activities, blockers]
      - [8,                     1,                    BuildBoat,  ~]
      - [7,                     1,                    ~,          {BuildBoat: lacks}]
      - [8,                     0,                    ~,          {BuildBoat: lacks}]   # needed, though not used up

  An unhandled threat stops safe work:
    given: {features: {other: {}}}
    expect: {blockers: {Forage: threat-present}}
    table:
      - [other.template, other.discovery, other.handling, holds]
      - [BanditCamp,     Discovered,      Unhandled,      yes]
      - [BanditCamp,     Discovered,      Handled,        no]
      - [BanditCamp,     Hinted,          Unhandled,      no]   # a blocker would give it away
      - [CaravanCamp,    Discovered,      Unhandled,      no]

  A threat can be fought whatever the danger:
    given: {facts: {threat: 100}, features: {BanditCamp: {}}}
    expect: {activities: Fight on BanditCamp}

  Great danger stops safe work:
    expect: {blockers: {SurveyLand: too-dangerous}}
    table:
      - [threat, knowledge, holds]
      - [71,     Scouted,   yes]
      - [70,     Scouted,   no]
      - [71,     Sighted,   no]   # the player cannot know it yet

  The land must be held firmly enough:
    given: {features: {OreVein: {discovery: Surveyed, handling: Secured}}}
    expect: {blockers: {OpenSite: needs-control}}
    table:
      - [outpost, kind,        holds]
      - [no,      land-inland, yes]
      - [yes,     land-inland, no]
      - [no,      water-coast, no]

  A control route must reach the Core:
    given:
      knowledge: Secured
      core: home
      neighbours: {between: {}, home: {beyond: between}}
    expect: {blockers: {Claim: needs-route}}
    table:
      - [between.knowledge, between.threat, holds]
      - [Secured,           10,             no]
      - [Surveyed,          10,             yes]
      - [Secured,           90,             yes]

  A Site must suit the designation of its land:
    given:
      claimed: yes
      features: {OreVein: {discovery: Surveyed, handling: Secured, siteState: Active}}
    expect: {blockers: {DevelopSite: needs-designation}}
    table:
      - [designation, kind,        holds]
      - [Farmland,    land-inland, yes]
      - [Industry,    land-inland, no]
      - [Farmland,    water-coast, no]

scenarios:
  What was just done must recover:
    steps:
      - attempt: Forage
        expect: {blockers: {Forage: too-soon}}
      - pass: 2
        expect: {blockers: {Forage: too-soon}}
      - pass: 1
        expect: {activities: Forage}
