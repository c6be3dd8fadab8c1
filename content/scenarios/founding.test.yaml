# The start, as the story makes it: a ruin that can be seen, over a Nexus that cannot.
given:
  knowledge: Sighted
  tags: Shielded
  features:
    ruin: {template: OvergrownRuin, slot: clue, discovery: Hinted}
    nexus: {template: DormantNexus, slot: nexus, discovery: Hidden, quality: 80}

scenarios:
  From a clue in the ivy to the Core:
    steps:
      - expect: {features: {nexus: {discovery: Hidden}}}
        deny: {offered: IdentifyNexus}
      - finish: LookAround
        expect: {knowledge: Scouted}
      - finish: InvestigateRuin
        expect: {holdings: {nexusClue: 1}, features: {nexus: {discovery: Hinted}}}
      - finish: FollowClue on nexus
      - finish: IdentifyNexus
        expect: {features: {nexus: {discovery: Surveyed}}}

      - attempt: StabiliseNexus
        refused: lacks
      - grant: {stone: 20, timber: 10, herbs: 15, food: 20, vigour: 100}
      - finish: StabiliseNexus
        expect: {features: {nexus: {handling: Secured}}}

      - attempt: EstablishCore
        refused: needs-knowledge
      - finish: SurveyLand
      - finish: SecureLand
        expect: {founded: no}
      - finish: EstablishCore
        expect: {founded: yes, control: Core, holdings: {act: 1, workers: 4}}

      - attempt: EstablishCore
        refused: already-founded

  A Nexus that is found early must wait for the ruin:
    given:
      knowledge: Surveyed
      features: {ruin: {discovery: Discovered}, nexus: {discovery: Discovered}}
    steps:
      - attempt: IdentifyNexus
        refused: earlier-step
      - finish: InvestigateRuin
        expect: {activities: IdentifyNexus}

  On bare, dry ground a sound Nexus is soon founded on:
    given:
      knowledge: Surveyed
      facts: {cover: 5, floodRisk: 0, windExposure: 0}
      features: {ruin: {discovery: Discovered}, nexus: {discovery: Surveyed, quality: 90}}
    steps:
      - expect:
          terms: {InvestigateRuin: {attempts: 1}, StabiliseNexus: {attempts: 1}, EstablishCore: {price: {stone: 2, timber: 2}}}

  In a windy, flooded thicket a flawed one takes far more:
    given:
      knowledge: Surveyed
      facts: {cover: 45, floodRisk: 75, windExposure: 48}
      features: {ruin: {discovery: Discovered}, nexus: {discovery: Surveyed, quality: 60}}
    steps:
      - expect:
          terms: {InvestigateRuin: {attempts: 5}, StabiliseNexus: {attempts: 5}, EstablishCore: {price: {stone: 17, timber: 10}}}
