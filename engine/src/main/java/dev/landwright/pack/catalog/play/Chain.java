package dev.landwright.pack.catalog.play;

import dev.landwright.source.Position;
import dev.landwright.yaml.Default;
import dev.landwright.yaml.Doc;
import dev.landwright.yaml.Id;
import dev.landwright.yaml.Range;
import dev.landwright.yaml.Ref;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Steps on particular Features, which each faction takes once and in order. */
public record Chain(
        @Id String id,
        Position position,

        @Doc("What players call it. Default: the name of its last activity.") @Nullable
        String name,

        @Default("") String description,
        @Doc("Finishing one hints the Feature of the next.") List<Step> steps) {

    /** One activity, on the Feature in a slot or on a Feature of some templates. */
    public record Step(
            Position position,

            @Doc("It is offered only on the step's Feature, once the earlier steps are done.") @Ref("play.activities")
            String activity,

            @Doc("A reservation of the start. Its Feature cannot be found before the earlier steps are done.")
            @Nullable
            @Ref("story.start.reserves")
            String slot,

            @Doc(
                    "In place of a slot. A first step may be taken on any such Feature. A later one is on the nearest to the step before, and if there is none, one of the first template arises.")
            List<@Ref("features") String> anyOf,

            @Doc("The fewest hops from the step before. At 0 it may be on the same Feature.")
            @Default("0")
            @Range(min = 0, max = 30)
            int minHops) {}

    /** A step with its place in its chain, from 0. {@code founds} says whether that chain is the founding. */
    public record Link(Chain chain, int index, boolean founds) {
        public Step step() {
            return chain.steps().get(index);
        }

        public boolean isLast() {
            return index == chain.steps().size() - 1;
        }
    }
}
