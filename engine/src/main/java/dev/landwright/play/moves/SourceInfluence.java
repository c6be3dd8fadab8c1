package dev.landwright.play.moves;

import dev.landwright.location.graph.Topology;
import dev.landwright.pack.catalog.FactDefinition;
import dev.landwright.pack.catalog.FeatureTemplate;
import dev.landwright.pack.catalog.Measure;
import dev.landwright.play.state.FeatureTruth;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Keeps the facts that measure the influence of sources true, when a source is handled or a new one arises. */
record SourceInfluence(Draft draft) {

    void follow(int index, @Nullable FeatureTruth old, FeatureTruth next) {
        Stream.of(old, next)
                .filter(Objects::nonNull)
                .map(feature ->
                        draft.book().catalog().template(feature.templateId()).influence())
                .filter(Objects::nonNull)
                .map(FeatureTemplate.Influence::kind)
                .distinct()
                .forEach(kind -> follow(index, old, next, kind));
    }

    private void follow(int index, @Nullable FeatureTruth old, FeatureTruth next, String kind) {
        FeatureTemplate.Influence was = old == null ? null : of(old, kind);
        FeatureTemplate.Influence is = of(next, kind);
        if (Objects.equals(was, is)) {
            return;
        }
        Topology topology = draft.indexed().topology();
        int reach = Math.max(was == null ? 0 : was.reach(), is == null ? 0 : is.reach());
        Map<Integer, Double> others = ofOthers(index, next.id(), reach, kind);
        List<String> facts = draft.book().catalog().facts().values().stream()
                .filter(fact -> Measure.SOURCE_INFLUENCE.idFor(kind).equals(fact.measure()))
                .map(FactDefinition::id)
                .toList();
        for (Topology.Hop hop : topology.within(index, reach)) {
            double rest = others.getOrDefault(hop.index(), 0.0);
            double change = Math.max(rest, at(is, hop.hops())) - Math.max(rest, at(was, hop.hops()));
            facts.forEach(fact -> draft.shift(hop.index(), fact, change));
        }
    }

    private Map<Integer, Double> ofOthers(int index, String ownId, int reach, String kind) {
        Topology topology = draft.indexed().topology();
        int furthest = draft.book().catalog().features().values().stream()
                .map(FeatureTemplate::influence)
                .filter(Objects::nonNull)
                .mapToInt(FeatureTemplate.Influence::reach)
                .max()
                .orElse(0);
        Map<Integer, Double> strongest = new HashMap<>();
        for (Topology.Hop near : topology.within(index, reach + furthest)) {
            for (FeatureTruth feature : draft.truth().features(near.index())) {
                FeatureTemplate.Influence influence = of(feature, kind);
                if (influence != null && !feature.id().equals(ownId)) {
                    topology.within(near.index(), influence.reach())
                            .forEach(hop -> strongest.merge(hop.index(), at(influence, hop.hops()), Math::max));
                }
            }
        }
        return strongest;
    }

    private FeatureTemplate.@Nullable Influence of(FeatureTruth feature, String kind) {
        FeatureTemplate.Influence influence =
                draft.book().catalog().template(feature.templateId()).influence();
        return feature.active() && influence != null && influence.kind().equals(kind) ? influence : null;
    }

    private static double at(FeatureTemplate.@Nullable Influence influence, int hops) {
        return influence == null ? 0 : influence.at(hops);
    }
}
