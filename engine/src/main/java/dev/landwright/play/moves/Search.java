package dev.landwright.play.moves;

import dev.landwright.location.Cell;
import dev.landwright.location.graph.Topology;
import dev.landwright.pack.Discovery;
import dev.landwright.pack.catalog.play.FeaturePlay;
import dev.landwright.pack.catalog.play.Knowledge;
import dev.landwright.pack.catalog.play.KnowledgeProfile;
import dev.landwright.play.Event;
import dev.landwright.play.state.FeatureInPlay;
import java.util.List;

/** How Features come to light. */
record Search(Draft draft) {

    static boolean canNotice(Playbook book, FeatureInPlay feature, Knowledge knowledge) {
        FeaturePlay own = book.playOf(feature);
        return knowledge.atLeast(Knowledge.SIGHTED) && (own == null || knowledge.atLeast(own.minKnowledge()));
    }

    /** Puts the acting character in a Location. */
    void enter(int index, String cameFromId) {
        Cell cell = draft.cell(index);
        draft.put(draft.characterId(), draft.moment().actor(draft.characterId()).at(cell.id(), cameFromId));
        draft.editView(index, view -> view.visitedAt(draft.moment().tick()));
        draft.tell(new Event.Arrived(cell.id(), cell.name(), draft.characterId()));
    }

    /** Raises a Location's knowledge without a search, and returns whether that was a rise. */
    boolean know(int index, String level) {
        Knowledge old = draft.outlook().knowledge(index);
        if (old.atLeast(level)) {
            return false;
        }
        draft.editView(index, view -> view.with(level));
        draft.tell(new Event.KnowledgeRaised(
                draft.cell(index).id(), draft.cell(index).name(), old.toString(), level));
        new FeatureChanges(draft).review(index);
        return true;
    }

    /** Raises a Location's knowledge, and notices what that shows. */
    void learn(int index, String level) {
        if (know(index, level)) {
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
                new Reading(now, index).of(profile.searchPower()) + knowledge.valueIn(profile.searchBonus(), 0) + bonus;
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
                    expose(hop.index(), feature, Discovery.HINTED);
                }
            }
        }
    }

    /** Makes a Feature known wherever it is, raising its Location to the knowledge at which it can be noticed. */
    void expose(int index, FeatureInPlay feature, Discovery least) {
        FeaturePlay own = draft.book().playOf(feature);
        know(index, Knowledge.SIGHTED);
        know(index, own == null ? Knowledge.SIGHTED : own.minKnowledge());
        reveal(index, feature, least);
    }

    private void reveal(int index, FeatureInPlay feature, Discovery least) {
        FeatureInPlay current = draft.feature(index, feature.id());
        new FeatureChanges(draft).change(index, current.with(current.realAxes().knownAs(least)));
    }

    private List<FeatureInPlay> findable(int index) {
        Chains chains = new Chains(draft.outlook());
        return draft.outlook().features(index).stream()
                .filter(feature -> !feature.known() && !chains.conceals(feature))
                .toList();
    }
}
