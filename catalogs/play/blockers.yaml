play:
  blockers:
    # Given by the rules in rules/activities.
    needs-discovery: It must be {needed}, and is only {actual}.
    needs-handling: It must be {needed}, and is {actual}.
    needs-site: "Its Site must be {needed}, and is: {actual}."
    needs-knowledge: The land must be {needed}, and is only {actual}.
    not-present: You must travel here first.
    too-far: You must be here or in a neighbouring Location.
    too-soon: It can be done again in {actual} tick(s).
    threat-present: "Deal with the threat first: {subject}."
    too-dangerous: The threat level must be at most {needed}, and is {actual}.
    unsafe-rest: Rest safety must be at least {needed}, and is {actual}.
    taint-source: "Cleanse or seal the source of the taint first: {subject}."
    too-tainted: Corruption must be at most {needed}, and is {actual}.
    needs-control: Your hold here must be {needed} or firmer, and is {actual}.
    needs-route: "A control route must join it to the Core, and the route is: {actual}."
    needs-designation: The land must be designated as {needed}.

    # Given by the engine.
    lacks: "{subject}: you need {needed} and have {actual}."
    not-offered: "{subject} is not on offer there."
    earlier-step: "An earlier step comes first: {subject}."
    already-founded: The Core has been founded, and there can be no second.
    no-route: You know no way there.
    route-barred: "The way is barred: {subject}."
    route-unsafe: Route safety in {subject} must be at least {needed}, and is {actual}.
    needs-vessel: You need a boat to go on the water.
    foreign-land: Another faction holds this land.
    game-over: "Your story has ended: {subject}."
    breaks-invariant: "{subject}"
