package dev.landwright.player;

import dev.landwright.engine.Engine;
import dev.landwright.pack.load.PackSources;
import dev.landwright.source.SourceFile;
import java.nio.file.Path;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** A small game on the Ironway example, which shares no id with the built-in pack and has no founding. */
public final class Prospecting {
    private static final String CATALOG = """
            story: {start: {score: coal}}
            play:
              causes: {seams: {description: d}, wells: {description: d}}
              activityFamilies: {Work: {description: d}}
              holdings:
                flask: {name: Water, start: 6, max: 12, causes: [wells]}
                fever: {name: Fever, max: 10}
                deeds: {name: Deeds, causes: [seams]}
                lamp: {name: Lamp, start: 1}
                gold: {name: Gold}
                luck: {name: Luck, secret: true}
              blockers: {away: Go there., unread: "It must be {needed}, and is {actual}."}
              knowledge: {searchPower: 100}
              endings:
                Rich: {name: Rich, won: true, when: 2 <= deeds && luck < 5}
                Dead: {name: Dead, won: false, when: fever >= 10}
              triggers:
                Drink: {name: Drink, every: 4, effects: {gives: {flask: -1}}}
                Thirst: {name: Thirst, every: 4, when: flask < 1, effects: {gives: {fever: 2}}}
                Damp: {name: Damp, during: [Stake], effects: {gives: {fever: 4}}}
                Comet: {name: Comet, every: 90000, effects: {gives: {gold: 1}}}
              activities:
                Look: {name: Look, family: Work, on: location, effects: {knowledge: Scouted, sight: 1}}
                Fill: {name: Fill, family: Work, on: location, repeatsAfter: 0, causes: [wells], rewards: {flask: 4}}
                Doze: {name: Doze, family: Work, on: location, repeatsAfter: 0, effects: {gives: {fever: -3}}}
                Whistle: {name: Whistle, family: Work, on: location, repeatsAfter: 0}
                Assay: {name: Assay, family: Work, on: every-feature, effects: {discovery: Surveyed}}
                Stake: {name: Stake, family: Work, progress: 50, needs: {discovery: Surveyed}, causes: [seams], rewards: {deeds: 1}}
                Pave: {name: Pave, family: Work, on: location, listedFrom: Developed}
              features:
                Colliery: {labels: {Hinted: smoke}, activities: {Stake: {}}}
            """;
    private static final String RULES = """
            rule "Away" when $o : Offer() Actor(distance > 0) then activities.block($o, "away"); end
            rule "Unread" when $o : Offer(discovery < neededDiscovery)
            then activities.block($o, "unread", $o.neededDiscovery, $o.discovery); end
            """;
    public static final Engine PACK = edited(UnaryOperator.identity());

    static Engine edited(UnaryOperator<String> edit) {
        return Engine.load(PackSources.of(Stream.concat(
                        PackSources.read(Path.of("../examples/ironway")).all().stream(),
                        Stream.of(
                                new SourceFile("catalogs/play.yaml", edit.apply(CATALOG)),
                                new SourceFile("rules/play.drl", RULES)))
                .toList()));
    }

    private Prospecting() {}
}
