package dev.landwright.placement;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import dev.landwright.location.Point;
import dev.landwright.pack.Discovery;
import dev.landwright.pack.PlacedBy;
import dev.landwright.pack.catalog.DataFields;
import java.util.List;
import java.util.Map;

/**
 * A notable thing in a Location, as it is when the world is made.
 *
 * @param id names its template, so it is not for a player's eyes
 * @param point inside its Location
 * @param reasonTags why it is here, such as {@code suits:fertility} and {@code reserved:clue}
 * @param strength from 0 to 100, as are {@code quality} and {@code risk}
 * @param data the game's own values, by name: each a String, a Double, a Long or a Boolean
 */
public record Feature(
        String id,
        String templateId,
        String locationId,
        String family,
        Point point,
        List<String> reasonTags,
        double strength,
        double quality,
        double risk,
        Discovery discovery,
        Origin origin,
        Map<String, Object> data) {
    public Feature {
        data = DataFields.tidy(data);
    }

    /** One with none of the game's own values. */
    public Feature(
            String id,
            String templateId,
            String locationId,
            String family,
            Point point,
            List<String> reasonTags,
            double strength,
            double quality,
            double risk,
            Discovery discovery,
            Origin origin) {
        this(
                id,
                templateId,
                locationId,
                family,
                point,
                reasonTags,
                strength,
                quality,
                risk,
                discovery,
                origin,
                Map.of());
    }

    /**
     * How a Feature came to be placed.
     *
     * @param step {@code SYNERGY} if another Feature raised its score, in which case it gives no synergy itself
     * @param reservation the id of the slot that it fills, or empty
     * @param anchorId the Feature that a clue points to, or the part that a later part adjoins; else empty
     * @param score at the moment that it was placed
     * @param wholeId the first part of its cluster or line, or the Feature that its trail leads to, which names itself;
     *     else empty
     */
    public record Origin(
            PlacedBy step,
            String reservation,
            String anchorId,
            Score score,

            @JsonInclude(JsonInclude.Include.NON_EMPTY) @JsonSetter(nulls = Nulls.AS_EMPTY)
            String wholeId) {

        /** Of a Feature that belongs to no whole. */
        public Origin(PlacedBy step, String reservation, String anchorId, Score score) {
            this(step, reservation, anchorId, score, "");
        }

        /** Whether it is a part of a cluster or a line, other than the first, which alone is counted. */
        public boolean laterPart() {
            return !anchorId.isEmpty() && reservation.isEmpty();
        }
        /** Whether it brought its own room, as a source or in a slot. */
        public boolean reserved() {
            return step != PlacedBy.SCORE && step != PlacedBy.SYNERGY;
        }
    }

    /** {@code number} counts the Features of one template in one Location, from 1. */
    public static String idOf(String templateId, String locationId, int number) {
        return templateId + "@" + locationId + (number > 1 ? "#" + number : "");
    }
}
