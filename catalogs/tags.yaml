# Small truths about a Location, any number at once. Their thresholds are in rules/tags.
tags:
  Fertile: {description: Crops would do well.}
  ForestEdge: {description: Wood meets open ground.}
  OpenGround: {description: Mostly plain or waste.}
  Sheltered: {description: Out of the wind.}
  Exposed: {description: Open to the full wind.}
  HighCover: {description: Easy to hide in.}
  LowCover: {description: Nowhere to hide.}
  OreBearing: {description: Worth prospecting.}
  AncientTrace: {description: The old world built here.}

  EasyTravel: {description: Quick to cross on foot.}
  GoodRoadLand: {description: A road would be cheap to lay and to keep.}
  Chokepoint: {description: There is no short way round it.}
  CoastalAccess: {description: It has a shore on the sea.}
  RiverAccess: {description: A river runs through it.}

  Tainted: {description: The taint is in its soil and water.}
  Shielded: {description: It lies inside a Shielded Zone.}
  GateShadow: {description: A demon gate's influence reaches it.}

  GoodSettlementLand: {description: It would carry a town.}
  PoorSettlementLand: {description: It would not keep a hamlet.}
  GoodExpansionLand: {description: "Fertile, easy to reach and safe: the land to claim next."}
