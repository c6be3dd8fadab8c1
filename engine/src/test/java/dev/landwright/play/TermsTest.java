package dev.landwright.play;

import static dev.landwright.play.Tale.activity;
import static dev.landwright.play.Tale.after;
import static dev.landwright.play.Tale.held;
import static dev.landwright.play.Tale.made;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.landwright.Game;
import dev.landwright.dossier.Activity;
import dev.landwright.dossier.FeatureDossier;
import dev.landwright.dossier.LocationDossier;
import dev.landwright.location.Crossing;
import dev.landwright.location.Point;
import dev.landwright.pack.Discovery;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What a player is told before they choose. */
class TermsTest {
    private static final Game GROVE = made(new Tale(2)
            .feature(0, "Grove", Discovery.DISCOVERED)
            .fact(0, "blight", 30)
            .play()
            .grant("bread", 30));

    @Test
    void theWholePriceAndTheRewardAreWhatTheWorkThenComesTo() {
        Game known = after(GROVE, "Scout", "Survey", "Measure");
        Activity fell = activity(known, "Fell");
        Game done = after(known, "Fell", "Fell", "Fell");

        assertThat(fell.attempts()).isEqualTo(3);
        assertThat(fell.totalCosts()).containsExactly(new Activity.Amount("bread", "Bread", 12));
        assertThat(fell.outcomes())
                .extracting(Activity.Outcome::id, Activity.Outcome::amount)
                .contains(tuple("lore", 4.0), tuple("Crop", -6.0));
        assertThat(held(known, "bread") - held(done, "bread")).isEqualTo(12);
        assertThat(held(done, "lore")).isEqualTo(4);
    }

    @Test
    void nothingIsToldThatFollowsFromWhatIsNotKnown() {
        Activity fell = activity(GROVE, "Fell");

        assertThat(fell.costs()).containsExactly(new Activity.Amount("bread", "Bread", 1));
        assertThat(fell.attempts()).isNull();
        assertThat(fell.totalCosts()).isNull();
        assertThat(activity(new Tale(1).feature(0, "Grove", Discovery.HINTED).play(), "Follow")
                        .attempts())
                .isNull();
    }

    @Test
    void aFeatureHasItsPlaceAndTheIdsOfItsEffects() {
        assertThat(GROVE.dossier("L0").features())
                .extracting(FeatureDossier::point, FeatureDossier::effectIds)
                .containsExactly(tuple(new Point(0, 0.25), List.of("shade")));
    }

    @Test
    void aStepCostsWhatItsBorderAndBothEndsSayAndARouteFollowsAChange() {
        Game game = made(new Tale(4)
                .link(0, 3, Crossing.RIVER, 10)
                .play()
                .edit(Stream.of("L0", "L1", "L2", "L3")
                        .map(id -> Edit.at(id).reveal("Scouted"))
                        .toList()));
        Game drained =
                made(game.edit(Edit.at("L0").set("moisture", 0), Edit.at("L3").set("moisture", 10)));

        assertThat(game.dossier("L0").approaches())
                .extracting(LocationDossier.Approach::ticks)
                .containsExactly(2, 13);
        assertThat(game.route("L3", Route.Preference.QUICKEST).locationIds()).containsExactly("L1", "L2", "L3");
        assertThat(drained.route("L3", Route.Preference.QUICKEST))
                .extracting(Route::locationIds, Route::ticks)
                .containsExactly(List.of("L3"), 4);
    }

    @Test
    void aRouteGoesByWhatIsKnownAndTheJourneyByWhatIs() {
        Game game = new Tale(3).link(0, 2, Crossing.RIVER, 0).play();

        assertThat(game.route("L2", Route.Preference.QUICKEST).ticks()).isEqualTo(2);
        assertThat(game.travel("L2", Route.Preference.QUICKEST).ticks()).isEqualTo(12);
    }
}
