package dev.landwright.suite.format;

import com.google.common.base.Splitter;
import dev.landwright.pack.load.LoadedPack;
import dev.landwright.source.Position;
import dev.landwright.source.Problems;
import java.util.List;

/**
 * An activity as a test names it: {@code Excavate}, or {@code Excavate on vein}.
 *
 * @param feature the name of a given Feature; empty if the activity may be on any, or on the Location
 */
public record Aim(String activity, String feature) {
    static final String DOC = "An activity's id, which \" on NAME\" ties to one of the given Features.";

    public static Aim of(String written) {
        List<String> parts = Splitter.on(" on ").limit(2).trimResults().splitToList(written);
        return new Aim(parts.get(0), parts.size() > 1 ? parts.get(1) : "");
    }

    void check(Given given, LoadedPack pack, Position at, Problems problems) {
        pack.ids().check("play.activities", activity, at, problems);
        if (!feature.isEmpty()) {
            given.checkFeature(feature, at, problems);
        }
    }
}
