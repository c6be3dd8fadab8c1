package dev.landwright.play;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonPropertyOrder;
import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import dev.landwright.pack.play.ControlState;
import dev.landwright.pack.play.SiteState;
import dev.landwright.pack.play.Stage;

/** Something that a move changed and that the player can tell. What is Hidden makes none until it acts. */
@JsonTypeInfo(use = JsonTypeInfo.Id.SIMPLE_NAME, include = JsonTypeInfo.As.EXISTING_PROPERTY, property = "type")
@JsonPropertyOrder("type")
@JsonSubTypes({
    @JsonSubTypes.Type(Event.HoldingChanged.class),
    @JsonSubTypes.Type(Event.CutOff.class),
    @JsonSubTypes.Type(Event.Triggered.class),
    @JsonSubTypes.Type(Event.Progressed.class),
    @JsonSubTypes.Type(Event.Completed.class),
    @JsonSubTypes.Type(Event.KnowledgeRaised.class),
    @JsonSubTypes.Type(Event.FeatureChanged.class),
    @JsonSubTypes.Type(Event.SiteChanged.class),
    @JsonSubTypes.Type(Event.Escalated.class),
    @JsonSubTypes.Type(Event.FeatureGone.class),
    @JsonSubTypes.Type(Event.FactChanged.class),
    @JsonSubTypes.Type(Event.ControlGained.class),
    @JsonSubTypes.Type(Event.ControlLost.class),
    @JsonSubTypes.Type(Event.Designated.class),
    @JsonSubTypes.Type(Event.Arrived.class),
    @JsonSubTypes.Type(Event.ChainAdvanced.class),
    @JsonSubTypes.Type(Event.Founded.class),
    @JsonSubTypes.Type(Event.Ended.class)
})
public sealed interface Event {

    /** The record's name. It is a property, so that JSON has it wherever an event stands, as in a list. */
    @JsonProperty
    default String type() {
        return getClass().getSimpleName();
    }

    /** There is more of a holding, or less if the amount is negative. {@code characterId} is empty unless it is one character's own. */
    record HoldingChanged(String holding, String name, double amount, double total, String characterId)
            implements Event {}

    /** So much did not fit under a holding's max or, if the amount is negative, was not there to take. */
    record CutOff(String holding, String name, double amount, String characterId) implements Event {}

    /**
     * One of the pack's triggers fired; its effects follow. An id is empty where there is no such thing.
     *
     * @param handle that of the Feature that it came from, and {@code label} its label
     * @param spoils whether it ended the journey or spoilt the attempt
     */
    record Triggered(
            String triggerId,
            String name,
            String characterId,
            String locationId,
            String handle,
            String label,
            boolean spoils)
            implements Event {}

    /** An attempt did part of the work. {@code handle} is empty for an activity on the Location. */
    record Progressed(String locationId, String handle, String activityId, String name, double percent)
            implements Event {}

    /** The work is finished; its effects and rewards follow. */
    record Completed(String locationId, String handle, String activityId, String name) implements Event {}

    /** A Location is known better. */
    record KnowledgeRaised(String locationId, String name, String from, String to) implements Event {}

    /** A Feature was noticed, discovered, surveyed, handled or taken to any later stage. */
    record FeatureChanged(String locationId, String handle, String label, Stage from, Stage to) implements Event {}

    /** A Feature became a Site, or its Site moved on. */
    record SiteChanged(String locationId, String handle, String site, String name, SiteState from, SiteState to)
            implements Event {}

    /** A discovered Feature was left alone for too long and became a worse one. */
    record Escalated(String locationId, String handle, String fromLabel, String toLabel) implements Event {}

    /** A Feature or a clue is no longer there. */
    record FeatureGone(String locationId, String handle, String label) implements Event {}

    /** An effect changed a known fact of its Location. */
    record FactChanged(String locationId, String fact, double from, double to) implements Event {}

    /** An outpost was built, or the Location was claimed. */
    record ControlGained(String locationId, String name, ControlState control) implements Event {}

    /** The faction no longer holds a Location. */
    record ControlLost(String locationId, String name) implements Event {}

    /** A Location was given a purpose. */
    record Designated(String locationId, String designation, String name) implements Event {}

    /** A character entered a Location. */
    record Arrived(String locationId, String name, String characterId) implements Event {}

    /** A step of the founding or of a quest was taken. */
    record ChainAdvanced(String chainId, String name, int stepsDone, int steps) implements Event {}

    /** The Core was founded, which happens once for a faction. */
    record Founded(String locationId, String name) implements Event {}

    /** The faction has won or lost. */
    record Ended(String endingId, String name, boolean won) implements Event {}
}
