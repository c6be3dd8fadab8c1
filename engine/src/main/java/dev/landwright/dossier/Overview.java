package dev.landwright.dossier;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The game as a whole, as one character knows it.
 *
 * @param locationId where the character is
 * @param coreLocationId null until the Core is founded
 * @param holdings those of the character, their faction and the world that are not secret, in the order of their ids
 * @param characters all of the faction's, this one included
 * @param quests the founding, and each quest that has been begun
 * @param goals the ways to win and to lose
 * @param ending the one that has been reached, or null
 */
public record Overview(
        long tick,
        String locationId,
        @Nullable String coreLocationId,
        List<Holding> holdings,
        String characterId,
        String factionId,
        List<Member> characters,
        List<Quest> quests,
        List<Ending> goals,
        @Nullable Ending ending) {
    /** How much there is of one holding. */
    public record Holding(String id, String name, String group, double amount, double min, double max) {}

    /** One of the faction's characters. */
    public record Member(String characterId, String locationId) {}

    /**
     * A chain of steps.
     *
     * @param next null once it is finished
     * @param brings the ids of the shown holdings that its remaining steps change, apart from their prices
     */
    public record Quest(
            String id,
            String name,
            String description,
            int stepsDone,
            int steps,
            @Nullable Step next,
            List<String> brings) {}

    /** A step to take. Its place and its handle are null until its Feature is noticed. */
    public record Step(
            String activityId,
            String name,
            @Nullable String locationId,
            @Nullable String handle) {}

    /**
     * A victory or a defeat.
     *
     * @param terms the parts of its formula that compare a shown holding with a known number. It may ask for all of them, for
     *     any, or for more.
     */
    public record Ending(String id, String name, String description, boolean won, List<Term> terms) {}

    /** As in {@code health <= 0}. {@code comparison} is one of {@code < <= == >= >}, and {@code met} says whether it holds now. */
    public record Term(String holding, String name, String comparison, double amount, boolean met) {}
}
