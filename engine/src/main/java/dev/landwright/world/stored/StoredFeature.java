package dev.landwright.world.stored;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import dev.landwright.pack.Discovery;
import dev.landwright.pack.play.Handling;
import dev.landwright.pack.play.SiteState;
import dev.landwright.placement.Feature;
import java.util.List;
import java.util.Map;

/** A Feature in world.json. The last three keys give the values with which play begins. */
public record StoredFeature(
        String featureId,
        String templateId,
        String locationId,
        String category,
        Discovery discoveryState,
        List<String> placementReasonTags,
        double generatedStrength,
        double quality,
        double risk,

        @JsonInclude(JsonInclude.Include.NON_EMPTY) @JsonSetter(nulls = Nulls.AS_EMPTY)
        Map<String, Object> data,

        List<Double> point,
        Feature.Origin origin,
        Handling handledState,
        double progress,
        SiteState siteConversionState) {

    static StoredFeature of(Feature feature) {
        return new StoredFeature(
                feature.id(),
                feature.templateId(),
                feature.locationId(),
                feature.family(),
                feature.discovery(),
                feature.reasonTags(),
                feature.strength(),
                feature.quality(),
                feature.risk(),
                feature.data(),
                StoredLocation.pair(feature.point()),
                feature.origin(),
                Handling.UNHANDLED,
                0,
                SiteState.NONE);
    }

    Feature toFeature(String document) {
        StoredLocation.requireUnplayed(document, featureId, "handledState", handledState, Handling.UNHANDLED);
        StoredLocation.requireUnplayed(document, featureId, "progress", progress, 0.0);
        StoredLocation.requireUnplayed(document, featureId, "siteConversionState", siteConversionState, SiteState.NONE);
        return new Feature(
                featureId,
                templateId,
                locationId,
                category,
                StoredLocation.point(point, featureId, document),
                List.copyOf(placementReasonTags),
                generatedStrength,
                quality,
                risk,
                discoveryState,
                origin,
                data);
    }
}
