# What the old world left.
play:
  features:
    RuinedMill:
      causes: [millwork, masonry]
      site: RestoredWorkshopSite
      labels:
        Hinted: a gable above the willows
        Surveyed: mill with sound stones and a seized wheel
        Handled: cleared mill
        Secured: reroofed mill
        Developed: working mill and workshop
        Depleted: gutted shell
      activities:
        Investigate: {name: Search the mill, rewards: {tools: 1}}
        Study: {name: Draw the gearing, rewards: {millBlueprint: 1}}
        ClearWay: {name: Clear the fallen roof, rewards: {stone: 3}}
        Secure: {name: Roof it}
        OpenSite: {name: Rebuild the wheel, needs: {holdings: {millBlueprint: 1}}}
        DevelopSite: {name: Add a saw and a lathe}
        Exploit: {name: Strip out the ironwork, rewards: {tools: 2, stone: 10}}
      modifiers: {from: Secured, add: {FoodOutput: 2}}

    OldMillRace:
      causes: [millwork, freshWater, masonry]
      site: WaterSite
      labels:
        Hinted: a ditch too straight for a stream
        Surveyed: silted race with a good fall
        Handled: running race
        Secured: race with a sluice
        Developed: water meadows
      activities:
        Study: {name: Work out its levels, rewards: {millBlueprint: 1}}
        Excavate: {name: Dig out the silt, rewards: {stone: 2}, effects: {shifts: {floodRisk: -8}}}
        Secure: {name: Hang a sluice}
        OpenSite: {name: Turn it on to the fields}
        DevelopSite: {name: Float the meadows}
      modifiers: {from: Handled, add: {FoodOutput: 2}}

    StandingStones:
      causes: [relics, sanctity, masonry]
      site: ShrineSite
      reveals: {Surveyed: [ancientness]}
      labels:
        Hinted: tall shapes that do not move
        Surveyed: stone ring, set by the stars
        Secured: woken ring
        Developed: place of assembly
        Destroyed: toppled ring
      activities:
        Study: {name: Sight along the stones, rewards: {history: 1}, effects: {hints: [Nexus, Landmark], reach: 3}}
        Consecrate: {name: Wake the ring, effects: {shifts: {shieldSuppression: 10}, reach: 1}}
        OpenSite: {name: Appoint a keeper}
        DevelopSite: {name: Make it the moot place}
        Raze: {name: Break them up, needs: {discovery: Surveyed}, rewards: {stone: 16}}
        RelightNearWard: {}
        RelightFarWard: {}
      modifiers: {from: Secured, add: {RestSafety: 10}}

    FallenWatchtower:
      causes: [vantage, masonry, salvage]
      site: WatchSite
      labels:
        Hinted: a broken tooth on the ridge
        Surveyed: tower stump with a sound stair
        Handled: cleared tower
        Secured: manned stump
        Developed: signal tower
        Depleted: robbed footings
      activities:
        Investigate: {name: Climb the stair, rewards: {maps: 1}, effects: {sight: 2}}
        ClearWay: {name: Clear the rubble, rewards: {stone: 5, metal: 1}}
        Secure: {name: Hang a door}
        OpenSite: {name: Light the beacon, effects: {sight: 3}}
        DevelopSite: {name: Rebuild the top}
        Exploit: {name: Quarry it, rewards: {stone: 16}}
        FindAnnals: {}
      modifiers: {from: Secured, add: {ThreatLevel: -6, SurveyDifficulty: -8}}

    ArchiveRuin:
      causes: [records, relics]
      site: ArchiveSite
      reveals: {Surveyed: [ancientRelicPotential]}
      labels:
        Hinted: scraps of lettered clay
        Surveyed: record hall with unbroken vaults
        Handled: opened vaults
        Secured: dry, guarded stacks
        Developed: living archive
      activities:
        Investigate: {name: Piece together the floor map, rewards: {maps: 2}, effects: {sight: 3}}
        Excavate: {name: Open the vaults, rewards: {history: 2}}
        Study: {name: Read the tablets, needs: {handling: Handled}, rewards: {research: 1 + quality / 50}, effects: {hints: [Ruin, Nexus], reach: 4}}
        Secure: {name: Keep out the rain}
        OpenSite: {name: Install scribes}
        DevelopSite: {name: Build a reading room}
        ReadCatalogue: {}
        RestoreAnnals: {}
      modifiers: {from: Secured, add: {SurveyDifficulty: -12}}

    AncientForgeRuin:
      causes: [forgework]
      site: ForgeSite
      reveals: {Surveyed: [salvagePotential]}
      labels:
        Hinted: black glass underfoot
        Surveyed: great forge, cold but whole
        Handled: cleared furnaces
        Secured: relined forge
        Developed: forge at white heat
      activities:
        Investigate: {name: Sift the slag, rewards: {metal: 4}}
        Study: {name: Work out the firing, rewards: {metalworking: 1}}
        Excavate: {name: Dig out the furnace pit, rewards: {tools: 1, forgeCoreClue: 1}}
        Secure: {name: Reline the hearth}
        OpenSite: {name: Relight it, needs: {holdings: {metalworking: 1}}}
        DevelopSite: {name: Build the great bellows, rewards: {tools: 2}}
        TraceForgeCore: {}
        SeatForgeCore: {}
      modifiers: {from: Secured, add: {MetalOutput: 2}}

    WardRuin:
      causes: [wards, masonry]
      site: WardSite
      reveals: {Surveyed: [nexusCoverage, shieldDepth]}
      labels:
        Hinted: a prickling of the skin
        Surveyed: cracked ward pylon that could be mended
        Handled: re-erected pylon
        Secured: humming pylon
        Developed: restored ward
      activities:
        Study: {name: Trace its sigils, rewards: {wardLore: 1, nexusClue: 1}, effects: {hints: [Nexus], reach: 4}}
        Excavate: {name: Raise the fallen courses, costs: {stone: 2}}
        Consecrate: {name: Rekindle it, needs: {holdings: {wardLore: 1}}, effects: {shifts: {shieldSuppression: 20}, reach: 1}}
        OpenSite: {name: Post a ward keeper}
        DevelopSite: {name: Tie it to the Core, effects: {shifts: {shieldSuppression: 20}, reach: 2}}
        RelightNearWard: {}
        RelightFarWard: {}
        TraceLeyline: {}
      modifiers: {from: Secured, add: {ThreatLevel: -8}}

    BuriedRuins:
      causes: [relics, masonry, salvage]
      site: DungeonSite
      reveals: {Surveyed: [salvagePotential, ancientRelicPotential]}
      labels:
        Hinted: pale lines in the grass
        Surveyed: buried town, with hollow places under it
        Secured: shored-up undercity
        Depleted: dug-out town
      activities:
        SurveyFeature: {name: Plot the streets, effects: {siteState: Wild}}
        Enter: {name: Sink a shaft to a cellar, rewards: {stone: 3}}
        Delve: {name: Work through the cellars, rewards: {relics: 1 + quality / 40, history: 1}}
        Exploit: {name: Dig out everything, needs: {siteState: Secured}, rewards: {stone: 15, metal: 6, relics: 2}}
        FindAnnals: {}
      modifiers: {until: Secured, add: {SettlementSuitability: -3}}

    BattlefieldRemnant:
      causes: [salvage, relics, sanctity]
      reveals: {Surveyed: [salvagePotential]}
      labels:
        Hinted: nettles, and rust in the molehills
        Surveyed: field of unburied dead
        Handled: field with its dead gathered
        Secured: war grave
        Depleted: picked-over field
      activities:
        Study: {name: Trace the lines of battle, rewards: {history: 1}}
        Excavate: {name: Gather the fallen, rewards: {metal: 4 + strength / 25}}
        Consecrate: {name: Lay them to rest, effects: {shifts: {nightDanger: -10}}}
        Exploit: {name: Rake it for iron, rewards: {metal: 12, relics: 1}}
      modifiers: {until: Secured, add: {RestSafety: -10}}

    SealedBarrow:
      causes: [relics, loot]
      site: DungeonSite
      reveals: {Surveyed: [ancientRelicPotential]}
      labels:
        Hinted: a mound that the sheep avoid
        Surveyed: king's tomb, shut from outside
        Secured: quiet barrow
        Depleted: plundered barrow
      activities:
        SurveyFeature: {name: Pace out the mound, effects: {siteState: Wild}}
        Enter: {name: Draw the wedges}
        Delve: {name: Face what was shut in, rewards: {relics: 2 + quality / 40}}
        Seal: {name: Ward the door for good, needs: {siteState: Wild}, rewards: {history: 1}}
        Exploit: {name: Carry off the grave goods, needs: {siteState: Secured}, rewards: {coin: 15 + quality / 5, relics: 2}}
        FindAnnals: {}
      modifiers: {until: Secured, add: {RestSafety: -12, ThreatLevel: 5}}

    OldPier:
      causes: [salvage, fish]
      site: HarbourSite
      labels:
        Hinted: a row of stumps at low water
        Surveyed: oak piles, sound below the weed
        Handled: redecked pier
        Secured: pier with moorings
        Developed: deep-water quay
        Depleted: drawn piles
      activities:
        Harvest: {name: Scrape mussels, rewards: {food: 2}}
        ClearWay: {name: Lay a new deck, costs: {timber: 3}}
        Secure: {name: Sink moorings}
        OpenSite: {name: Appoint a harbour master}
        DevelopSite: {name: Build a stone quay}
        Exploit: {name: Draw the piles, rewards: {timber: 14, metal: 2}}
      modifiers: {from: Handled, add: {RouteSafety: 5, FoodOutput: 1}}

    StormWreck:
      causes: [salvage, loot, boats, records]
      reveals: {Surveyed: [salvagePotential]}
      labels:
        Hinted: broken planks along the tide line
        Surveyed: merchant hull with a dry hold
        Handled: opened wreck
        Depleted: bare keel
      activities:
        Investigate: {name: Search the cabin, rewards: {maps: 1}, effects: {sight: 2}}
        Excavate: {name: Break into the hold, rewards: {coin: 5 + quality / 10, boat: 1}}
        Exploit: {name: Break up the hull, rewards: {timber: 14, metal: 4}}
      modifiers: {until: Handled, add: {ThreatLevel: 3}}

    SunkenRuin:
      causes: [relics, loot]
      site: DungeonSite
      reveals: {Surveyed: [ancientRelicPotential]}
      labels:
        Hinted: a bell, heard from below
        Surveyed: drowned town, with air in its tower
        Secured: roped and buoyed dive
        Depleted: emptied drowned town
      activities:
        SurveyFeature: {name: Sound the streets, effects: {siteState: Wild}}
        Enter: {name: Dive for the belfry}
        Delve: {name: Go down through the tower, rewards: {relics: 2 + quality / 30, history: 1}}
        Exploit: {name: Raise all that will lift, needs: {siteState: Secured}, rewards: {coin: 20, metal: 8}}
      modifiers: {until: Secured, add: {RouteSafety: -6}}
