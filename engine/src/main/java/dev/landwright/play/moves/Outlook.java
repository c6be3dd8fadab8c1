package dev.landwright.play.moves;

import dev.landwright.pack.catalog.play.Knowledge;
import dev.landwright.pack.catalog.play.KnowledgeProfile;
import dev.landwright.pack.play.Tenure;
import dev.landwright.play.state.Faction;
import dev.landwright.play.state.FeatureInPlay;
import dev.landwright.play.state.FeatureTruth;
import dev.landwright.play.state.Hold;
import dev.landwright.play.state.LocationView;
import java.util.List;
import java.util.Optional;

/** The world's truth, as one faction stands to it. This is the only place where the two meet. */
record Outlook(WorldTruth truth, Faction faction) {

    IndexedWorld indexed() {
        return truth.indexed();
    }

    LocationView view(int index) {
        return faction.view(index);
    }

    /** A step that the pack has dropped counts as the least that the Location must have reached. */
    Knowledge knowledge(int index) {
        KnowledgeProfile profile = indexed().book().play().knowledge();
        String step = view(index).knowledge();
        return indexed()
                .book()
                .knowledge(
                        profile.ladder().containsKey(step)
                                ? step
                                : ownHold(index).claimed() ? profile.claimedAt() : Knowledge.SIGHTED);
    }

    /** Hidden ones too, but none whose template the pack has lost. */
    List<FeatureInPlay> features(int index) {
        List<FeatureTruth> all = truth.features(index);
        return all.isEmpty() ? List.of() : all.stream().map(view(index)::of).toList();
    }

    /** None on the land of another faction. */
    Hold ownHold(int index) {
        Hold hold = truth.get(index).hold();
        return hold.tenureOf(faction.id()) == Tenure.FOREIGN ? Hold.NONE : hold;
    }

    Optional<FeatureInPlay> feature(int index, String id) {
        return features(index).stream().filter(each -> each.id().equals(id)).findFirst();
    }
}
