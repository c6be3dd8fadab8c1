package dev.landwright.play.moves;

import dev.landwright.pack.catalog.play.Trigger;
import dev.landwright.play.state.FeatureInPlay;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A trigger at one place.
 *
 * @param index {@link Reading#NOWHERE} if it is for the world or a faction
 * @param source null if it comes from no Feature
 */
public record Firing(Trigger trigger, int index, @Nullable FeatureInPlay source, Reading reading) {
    /** Once for each Feature there that it could come from, found or not; or just once if it comes from none. */
    public static List<Firing> possible(
            GameState game, Trigger trigger, int index, @Nullable FeatureInPlay target, Reading reading) {
        if (trigger.from() == null) {
            return List.of(new Firing(trigger, index, null, reading));
        }
        Stream<FeatureInPlay> candidates = trigger.from() == Trigger.Source.TARGET
                ? Stream.ofNullable(target)
                : game.features(index).stream()
                        .filter(feature -> feature.truth().active());
        return candidates
                .filter(feature ->
                        trigger.comesFrom(feature.templateId(), game.book().playOf(feature)))
                .filter(feature -> !feature.known() ? !game.chains().conceals(feature) : !trigger.unseen())
                .map(feature -> new Firing(trigger, index, feature, reading.on(feature)))
                .toList();
    }

    /** Those that fire now. {@code occasion} keeps the chances of two things that are done in one tick apart. */
    static List<Firing> due(
            GameState game, Trigger trigger, int index, @Nullable FeatureInPlay target, String occasion) {
        return possible(game, trigger, index, target, new Reading(game, index)).stream()
                .filter(each -> each.reading.of(trigger.when()) > 0
                        && each.roll(game, occasion) < each.reading.of(trigger.chance()))
                .toList();
    }

    private double roll(GameState game, String occasion) {
        String who = trigger.per() == Trigger.Subject.WORLD
                ? ""
                : trigger.per() == Trigger.Subject.CHARACTER
                        ? game.characterId()
                        : game.actor().factionId();
        return game.book()
                .noise()
                .unit(
                        game.world().seed(),
                        "trigger " + trigger.id(),
                        locationId(game.indexed()),
                        String.join(" ", Long.toString(game.tick()), who, source == null ? "" : source.id(), occasion));
    }

    String locationId(IndexedWorld indexed) {
        return index == Reading.NOWHERE ? "" : indexed.topology().cell(index).id();
    }
}
