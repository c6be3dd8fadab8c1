package dev.landwright.pack.catalog.play;

import dev.landwright.expression.Formula;
import dev.landwright.pack.play.ModifierScope;
import dev.landwright.pack.play.Stage;
import dev.landwright.source.Position;
import dev.landwright.yaml.Default;
import dev.landwright.yaml.Doc;
import dev.landwright.yaml.Ref;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A lasting change to channels. */
public record Modifier(
        Position position,

        @Doc("What hosts know it by. Default: the id of what it belongs to, a dot and its number there.") @Nullable
        String id,

        @Doc("For a Feature: the first stage in which it applies.") @Default("Discovered")
        Stage from,

        @Doc("For a Feature: the first stage in which it no longer applies.") @Default("Depleted")
        Stage until,

        @Doc("Where it applies. That of the settlement is the Location of the Core.") @Default("location")
        ModifierScope scope,

        @Doc("What carries it beyond its Location. Needed for every other scope.") @Nullable
        Promotion via,

        @Doc("What is added to each channel.") Map<@Ref("play.channels") String, Formula> add,

        @Doc("What each channel is multiplied by, after all additions.")
        Map<@Ref("play.channels") String, Formula> times) {

    /** What must hold for a modifier to leave its Location. */
    public enum Promotion {
        /** The Location is claimed. */
        OWNERSHIP,
        /** The Location's control route is connected. */
        ROUTE,
        /** The Feature is Developed. */
        DEVELOPMENT;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    public boolean appliesIn(Stage stage) {
        return stage.compareTo(from) >= 0 && stage.compareTo(until) < 0;
    }
}
