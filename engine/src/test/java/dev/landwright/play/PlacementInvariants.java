package dev.landwright.play;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import dev.landwright.Game;
import dev.landwright.engine.Engine;
import dev.landwright.location.graph.Topology;
import dev.landwright.pack.Discovery;
import dev.landwright.pack.PlacedBy;
import dev.landwright.pack.catalog.Catalog;
import dev.landwright.pack.catalog.FeatureTemplate;
import dev.landwright.pack.catalog.Scope;
import dev.landwright.pack.catalog.TemplateLimits;
import dev.landwright.placement.Feature;
import dev.landwright.placement.Score;
import dev.landwright.placement.select.Board;
import dev.landwright.placement.select.Conflicts;
import dev.landwright.placement.select.Placed;
import dev.landwright.placement.select.Quota;
import dev.landwright.play.moves.GameState;
import dev.landwright.play.state.FeatureTruth;
import dev.landwright.world.World;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Asks of a game in play what validation asks of a new world, by counting afresh. */
public final class PlacementInvariants {
    private static final Feature.Origin UNPLACED =
            new Feature.Origin(PlacedBy.SCORE, "", "", new Score(1, 1, 1, 1, 1, 1, 1));

    private PlacementInvariants() {}

    /** {@code asked} says whether a Feature was spawned or moved on purpose, and so may use the story's capacity and pass a budget. */
    public static void assertHold(Engine pack, Game game, Predicate<FeatureTruth> asked) {
        GameState state = GameState.of(game.playthrough());
        World world = state.world();
        Catalog catalog = pack.pack().catalog();
        Topology topology = state.indexed().topology();
        Conflicts conflicts = new Conflicts(catalog, pack.rules());
        Board board = new Board(topology).startingAt(world.startLocationIds());
        Multiset<String> unasked = HashMultiset.create();
        for (int index = 0; index < topology.size(); index++) {
            List<FeatureTruth> here = state.truth(index).features();
            int capacity = world.locations().get(index).capacity();
            assertThat(here)
                    .hasSizeLessThanOrEqualTo(
                            here.stream().anyMatch(asked)
                                    ? Math.max(capacity, catalog.placement().storyCapacity())
                                    : capacity);
            for (FeatureTruth feature : here) {
                FeatureTemplate template = catalog.template(feature.templateId());
                boolean asMade = state.indexed()
                        .generated(feature.id())
                        .filter(made -> made.templateId().equals(template.id()))
                        .isPresent();
                Feature.Origin origin = state.indexed()
                        .generated(feature.id())
                        .map(Feature::origin)
                        .orElse(UNPLACED);
                assertThat(template.kinds()).contains(topology.cell(index).kind());
                assertThat(board.count(template, index)).as(feature.id()).isLessThan(template.maxPerLocation());
                assertThat(board.nearest(
                                template, index, catalog.limitsOf(template).minSpacing(), origin.wholeId()))
                        .as(feature.id())
                        .isEmpty();
                assertThat(conflicts.against(template, index, board, state::place))
                        .as(feature.id())
                        .isEmpty();
                board.add(new Placed(feature.id(), template, index, Discovery.HIDDEN, origin));
                unasked.add(template.id(), asMade || !asked.test(feature) ? 1 : 0);
            }
        }
        for (FeatureTemplate template : catalog.templates()) {
            TemplateLimits limits = catalog.limitsOf(template);
            long made = world.features().stream()
                    .filter(each -> each.templateId().equals(template.id()))
                    .count();
            Stream.concat(limits.counts().stream(), limits.defaults().stream())
                    .filter(count -> count.scope() == Scope.WORLD && !count.demands())
                    .map(count -> Math.min(
                            count.ceiling(),
                            count.budget() == null ? Integer.MAX_VALUE : Quota.scaled(count.budget(), topology.size())))
                    .forEach(ceiling -> assertThat((long) unasked.count(template.id()))
                            .as(template.id())
                            .isLessThanOrEqualTo(Math.max(made, ceiling)));
        }
    }
}
