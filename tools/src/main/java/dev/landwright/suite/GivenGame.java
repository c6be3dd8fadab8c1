package dev.landwright.suite;

import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import dev.landwright.Game;
import dev.landwright.location.Point;
import dev.landwright.pack.Discovery;
import dev.landwright.pack.catalog.play.Knowledge;
import dev.landwright.pack.catalog.play.PlayCatalog;
import dev.landwright.pack.play.Handling;
import dev.landwright.pack.play.SiteState;
import dev.landwright.placement.Feature;
import dev.landwright.play.Opening;
import dev.landwright.play.Side;
import dev.landwright.problem.ProblemException;
import dev.landwright.suite.format.Given;
import dev.landwright.terrain.Provenance;
import dev.landwright.world.PackStamp;
import dev.landwright.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Begins a game on the small map of a test. Its Locations and Features have their names in the test as ids. */
final class GivenGame {
    private GivenGame() {}

    /** Throws a {@link ProblemException} if the pack cannot be played, or the test gives a state that cannot be. */
    static Game begin(TestBench bench, GivenMap map, Given given) {
        // A stated step is on the ladder, but the default may not be.
        Set<String> ladder = bench.landwright().pack().ids().in(Knowledge.LADDER);
        Map<String, Opening.OfLocation> locations = Maps.transformValues(
                given.locations(),
                stated -> new Opening.OfLocation(
                        ladder.contains(stated.knowledge()) ? stated.knowledge() : Knowledge.SIGHTED,
                        stated.claimed(),
                        stated.outpost(),
                        stated.designation()));
        Map<String, Opening.OfFeature> features = Maps.transformValues(
                given.features(),
                feature -> new Opening.OfFeature(feature.discovery(), feature.handling(), feature.siteState(), null));
        Opening opening =
                new Opening(given.actor().at(), given.core(), given.actor().holdings(), locations, features);
        List<Side> sides = new ArrayList<>();
        sides.add(new Side(
                Given.PLAYER,
                Lists.asList(Given.HERO, given.actor().companions().toArray(String[]::new)),
                opening));
        given.rivals()
                .forEach((name, rival) -> sides.add(new Side(
                        name,
                        Lists.asList(name, rival.companions().toArray(String[]::new)),
                        openingOf(rival, opening, bench))));
        return bench.underItsRules().get().newGame(world(bench, map, given), sides);
    }

    /** A step of the ladder that only a claim gives is not a rival's to know. */
    private static Opening openingOf(Given.Rival rival, Opening player, TestBench bench) {
        List<String> ladder = bench.landwright().pack().ids().ranked(Knowledge.LADDER);
        PlayCatalog play = bench.catalog().play();
        int claimed = play == null ? -1 : ladder.indexOf(play.knowledge().claimedAt());
        return new Opening(
                rival.at(),
                rival.core(),
                rival.holdings(),
                Maps.transformValues(
                        player.locations(),
                        known -> new Opening.OfLocation(
                                claimed > 0 && ladder.indexOf(known.knowledge()) >= claimed
                                        ? ladder.get(claimed - 1)
                                        : known.knowledge(),
                                false,
                                false,
                                null)),
                Maps.transformValues(
                        player.features(),
                        known -> new Opening.OfFeature(known.discovery(), Handling.UNHANDLED, SiteState.NONE, null)));
    }

    private static World world(TestBench bench, GivenMap map, Given given) {
        return new World(
                0,
                PackStamp.of(bench.landwright().pack()),
                new Provenance("", List.of(), List.of()),
                1,
                1,
                map.locations(),
                List.of(),
                List.of(),
                List.of(),
                List.of(),
                given.features().values().stream()
                        .map(feature -> placed(bench, feature, map.dataOf(feature)))
                        .toList(),
                Given.HERE,
                List.of(),
                List.of());
    }

    private static Feature placed(TestBench bench, Given.Feature feature, Map<String, Object> data) {
        return new Feature(
                feature.name(),
                feature.templateId(),
                feature.in(),
                bench.catalog().template(feature.templateId()).family(),
                new Point(0, 0),
                List.of(),
                feature.strength(),
                feature.quality(),
                feature.risk(),
                Discovery.HIDDEN,
                GivenMap.originOf(feature, bench.catalog()),
                data);
    }
}
