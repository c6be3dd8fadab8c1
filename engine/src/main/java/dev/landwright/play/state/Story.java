package dev.landwright.play.state;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.google.common.collect.ImmutableSortedMap;
import com.google.common.collect.ImmutableSortedSet;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * How far one faction has come.
 *
 * @param steps the activities that it has finished as steps of chains
 * @param leads by activity, the Feature that a chain has chosen for a step
 * @param endingId empty while it plays on
 * @param startId the start whose slots its chains use; empty in a world that has only one
 */
public record Story(
        @JsonSetter(nulls = Nulls.SET) @Nullable Core core,
        List<String> steps,
        Map<String, Lead> leads,
        String endingId,

        @JsonInclude(JsonInclude.Include.NON_EMPTY) @JsonSetter(nulls = Nulls.AS_EMPTY)
        String startId) {

    /** Where a step is to be taken. */
    public record Lead(String locationId, String featureId) {}

    public Story {
        steps = ImmutableSortedSet.copyOf(steps).asList();
        leads = ImmutableSortedMap.copyOf(leads);
    }

    public static Story unbegun(String startId) {
        return new Story(null, List.of(), Map.of(), "", startId);
    }

    public Story with(Core founded) {
        return new Story(founded, steps, leads, endingId, startId);
    }

    public Story after(String step) {
        return new Story(core, Stream.concat(steps.stream(), Stream.of(step)).toList(), leads, endingId, startId);
    }

    public Story leading(String step, Lead lead) {
        return new Story(core, steps, Work.with(leads, step, lead), endingId, startId);
    }

    public Story ended(String id) {
        return new Story(core, steps, leads, id, startId);
    }
}
