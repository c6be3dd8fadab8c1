# The start, as the story makes it: a ruin that can be seen, over a Nexus that cannot.
given:
  knowledge: Sighted
  tags: Shielded
  features:
    ruin: {template: OvergrownRuin, slot: clue, discovery: Hinted}
    nexus: {template: DormantNexus, slot: nexus, discovery: Hidden}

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
      - grant: {stone: 20, timber: 10, herbs: 5, vigour: 100}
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
