package dev.landwright.play.moves;

import dev.landwright.expression.MathFunction;
import dev.landwright.location.graph.Topology;
import dev.landwright.pack.Discovery;
import dev.landwright.pack.catalog.play.FeaturePlay;
import dev.landwright.pack.catalog.play.Knowledge;
import dev.landwright.pack.catalog.play.KnowledgeProfile;
import dev.landwright.placement.Feature;
import dev.landwright.play.state.FeatureInPlay;
import dev.landwright.play.state.FeatureTruth;
import dev.landwright.play.state.FeatureView;
import dev.landwright.wording.Numbers;
import java.util.List;
import java.util.function.ToDoubleFunction;

/** How Features come to light. */
record Search(Draft draft) {
    private static final String SPAWNED = "+";
    private static final double MIDDLING = 30;
    private static final double SPREAD = 40;

    static boolean canNotice(Playbook book, FeatureInPlay feature, Knowledge knowledge) {
        FeaturePlay own = book.playOf(feature);
        return knowledge.atLeast(Knowledge.SIGHTED) && (own == null || knowledge.atLeast(own.minKnowledge()));
    }

    /** Raises a Location's knowledge, and notices what that shows. */
    void learn(int index, String level) {
        if (draft.know(index, level)) {
            search(index, 0);
        }
    }

    void sight(int index, int hops) {
        draft.indexed().topology().within(index, hops).forEach(hop -> learn(hop.index(), Knowledge.SIGHTED));
    }

    void search(int index, double bonus) {
        List<FeatureInPlay> unfound = findable(index);
        if (unfound.isEmpty()) {
            return;
        }
        GameState now = draft.now();
        KnowledgeProfile profile = draft.book().play().knowledge();
        Knowledge knowledge = now.knowledge(index);
        double power =
                draft.book().evaluate(profile.searchPower(), now.numbers(index, Channels.values(now, index), null))
                        + knowledge.valueIn(profile.searchBonus(), 0)
                        + bonus;
        for (FeatureInPlay feature : unfound) {
            double margin = power - draft.book().templateOf(feature).discoveryDifficulty();
            if (margin >= -profile.hintMargin() && canNotice(draft.book(), feature, knowledge)) {
                reveal(index, feature, margin >= 0 ? Discovery.DISCOVERED : Discovery.HINTED);
            }
        }
    }

    void seeObvious(int index) {
        for (FeatureInPlay feature : findable(index)) {
            FeaturePlay own = draft.book().playOf(feature);
            if (own != null && own.obvious()) {
                reveal(index, feature, Discovery.DISCOVERED);
            }
        }
    }

    void hint(int index, List<String> families, int reach) {
        for (Topology.Hop hop : draft.indexed().topology().within(index, reach)) {
            for (FeatureInPlay feature : findable(hop.index())) {
                if (families.contains(draft.book().templateOf(feature).family())) {
                    hint(hop.index(), feature);
                }
            }
        }
    }

    /** Hints a Feature wherever it is, raising its Location to the knowledge at which it can be noticed. */
    void hint(int index, FeatureInPlay feature) {
        FeaturePlay own = draft.book().playOf(feature);
        draft.know(index, Knowledge.SIGHTED);
        draft.know(index, own == null ? Knowledge.SIGHTED : own.minKnowledge());
        reveal(index, feature, Discovery.HINTED);
    }

    /** Whether a Feature of this template may arise here. Hidden ones that were generated have no say, or they would show. */
    boolean hasRoomFor(int index, String templateId) {
        return draft.book()
                        .catalog()
                        .template(templateId)
                        .kinds()
                        .contains(draft.indexed().topology().cell(index).kind())
                && draft.truth().get(index).features().stream()
                        .map(draft.outlook().view(index)::of)
                        .noneMatch(each -> each.id().equals(spawnId(index, templateId))
                                || (each.known() && each.templateId().equals(templateId)));
    }

    void spawn(int index, String templateId, Discovery discovery) {
        if (hasRoomFor(index, templateId)) {
            ToDoubleFunction<String> grade = purpose ->
                    Numbers.stored(MIDDLING + SPREAD * draft.indexed().chance(purpose, index, templateId));
            draft.change(
                    index,
                    new FeatureInPlay(
                            FeatureTruth.fresh(
                                    spawnId(index, templateId),
                                    templateId,
                                    "",
                                    grade.applyAsDouble("strength"),
                                    grade.applyAsDouble("quality"),
                                    riskOf(index, templateId)),
                            FeatureView.unnoticed(discovery)));
        }
    }

    double riskOf(int index, String templateId) {
        return Numbers.stored(MathFunction.clamp(
                draft.book()
                        .evaluate(draft.book().catalog().template(templateId).risk(), draft.facts(index)),
                0,
                100));
    }

    private String spawnId(int index, String templateId) {
        return Feature.idOf(templateId, draft.indexed().topology().cell(index).id(), 1) + SPAWNED;
    }

    private void reveal(int index, FeatureInPlay feature, Discovery least) {
        FeatureInPlay current = draft.feature(index, feature.id());
        draft.change(index, current.with(current.axes().knownAs(least)));
    }

    private List<FeatureInPlay> findable(int index) {
        FoundingChain chain = new FoundingChain(draft.outlook());
        return draft.outlook().features(index).stream()
                .filter(feature -> !feature.known() && !chain.conceals(feature))
                .toList();
    }
}
