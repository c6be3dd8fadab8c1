package dev.landwright.world;

import dev.landwright.pack.Discovery;
import dev.landwright.placement.Feature;
import java.util.List;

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
        List<Double> point,
        Feature.Origin origin,
        String handledState,
        double progress,
        String siteConversionState) {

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
                StoredLocation.pair(feature.point()),
                feature.origin(),
                "Unhandled",
                0,
                "None");
    }

    Feature toFeature(String document) {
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
                origin);
    }
}
