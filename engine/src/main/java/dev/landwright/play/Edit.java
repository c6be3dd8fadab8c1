package dev.landwright.play;

import dev.landwright.pack.Discovery;
import dev.landwright.pack.play.ControlState;
import dev.landwright.pack.play.Handling;
import dev.landwright.pack.play.SiteState;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A change that the host makes to the world, whatever the player knows and whatever the rules allow. Begin with what it is
 * aimed at, and add effects:
 *
 * <pre>{@code Edit.at("L0412").set("forestCoverage", 0).keep("ashes", "Ashes", "FoodOutput", -3)}</pre>
 *
 * @param characterId whose holdings it changes, and for whose faction it reveals or claims; null for the game's own
 * @param joins the faction that the character joins, if they are new. They begin at {@code moveTo}.
 * @param locationId null for that of the Feature, or else that of the character
 * @param featureId as {@link Playthrough#features} gives it; or a new id, for the Feature that the edit spawns
 * @param moveTo the Location that the Feature is moved to or, if there is none, the character.
 * @param finishes an activity on the Feature or Location, which gives its effects and rewards at no cost
 * @param effects under the keys that an activity's effects have in a pack
 */
public record Edit(
        @Nullable String characterId,
        @Nullable String joins,
        @Nullable String locationId,
        @Nullable String featureId,
        @Nullable String moveTo,
        @Nullable String finishes,
        Map<String, Object> effects) {

    /** Aimed at the game's own character, where they stand. */
    public static final Edit HERE = new Edit(null, null, null, null, null, null, Map.of());

    public Edit {
        effects = Collections.unmodifiableMap(
                new TreeMap<>(Objects.requireNonNullElse(effects, Map.<String, Object>of())));
    }

    public static Edit at(String locationId) {
        return new Edit(null, null, locationId, null, null, null, Map.of());
    }

    public static Edit on(String featureId) {
        return new Edit(null, null, null, featureId, null, null, Map.of());
    }

    public Edit by(String character) {
        return new Edit(character, joins, locationId, featureId, moveTo, finishes, effects);
    }

    /** For a character who is new to the game. */
    public Edit join(String factionId, String atLocationId) {
        return new Edit(characterId, factionId, locationId, featureId, atLocationId, finishes, effects);
    }

    public Edit move(String toLocationId) {
        return new Edit(characterId, joins, locationId, featureId, toLocationId, finishes, effects);
    }

    /** For work that the host ran itself, such as a fight. */
    public Edit finish(String activityId) {
        return new Edit(characterId, joins, locationId, featureId, moveTo, activityId, effects);
    }

    /** The new Feature is Hidden, unless this edit advances it. */
    public Edit spawn(String templateId, String newFeatureId) {
        return new Edit(characterId, joins, locationId, newFeatureId, moveTo, finishes, effects)
                .with("spawns", templateId);
    }

    public Edit remove() {
        return with("removes", true);
    }

    public Edit advance(Discovery discovery) {
        return with("discovery", discovery.toString());
    }

    public Edit advance(Handling handling) {
        return with("handling", handling.toString());
    }

    public Edit advance(SiteState siteState) {
        return with("siteState", siteState.toString());
    }

    public Edit shift(String fact, double amount) {
        return with("shifts", Map.of(fact, amount));
    }

    public Edit set(String fact, double value) {
        return with("sets", Map.of(fact, value));
    }

    /** How many hops its shifts and sets reach. */
    public Edit reach(int hops) {
        return with("reach", hops);
    }

    /** A negative amount takes, and is refused if that much is not held. */
    public Edit give(String holding, double amount) {
        return with("gives", Map.of(holding, amount));
    }

    public Edit assign(String holding, double value) {
        return with("assigns", Map.of(holding, value));
    }

    /** Leaves a modifier that adds to a channel, in place of any earlier one with that key. */
    public Edit keep(String key, String name, String channel, double add) {
        return with("keeps", Map.of(key, Map.of("name", name, "add", Map.of(channel, add))));
    }

    public Edit lift(String key) {
        return with("lifts", List.of(key));
    }

    /** Takes the land from whoever holds it. {@code UNCLAIMED} leaves it to nobody. */
    public Edit control(ControlState control) {
        return with("control", control.toString());
    }

    /** Raises the Location to a step of the pack's ladder. */
    public Edit reveal(String knowledge) {
        return with("knowledge", knowledge);
    }

    /** Any effect, as a pack would write it: a text, a number, a truth, a list or a map. Lists and maps add to earlier ones. */
    public Edit with(String effect, Object value) {
        return new Edit(
                characterId, joins, locationId, featureId, moveTo, finishes, merged(effects, Map.of(effect, value)));
    }

    private static Map<String, Object> merged(Map<?, ?> first, Map<?, ?> second) {
        Map<String, Object> both = new TreeMap<>();
        Stream.of(first, second)
                .forEach(each -> each.forEach((key, value) -> both.merge(key.toString(), value, Edit::merged)));
        return Collections.unmodifiableMap(both);
    }

    private static Object merged(Object earlier, Object later) {
        if (earlier instanceof List<?> first && later instanceof List<?> second) {
            return Stream.concat(first.stream(), second.stream()).toList();
        }
        return earlier instanceof Map<?, ?> first && later instanceof Map<?, ?> second ? merged(first, second) : later;
    }
}
