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
