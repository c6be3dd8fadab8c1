package dev.landwright.text;

import dev.landwright.pack.WorldPlan;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The options by which a command asks for a plan. */
public final class PlanOptions {
    private PlanOptions() {}

    public static List<String> of(WorldPlan plan) {
        List<String> options = new ArrayList<>();
        Optional.ofNullable(plan.locations())
                .ifPresent(count -> options.addAll(List.of("--locations", count.toString())));
        Optional.ofNullable(plan.tiles()).ifPresent(tiles -> options.addAll(List.of("--tiles", tiles.toString())));
        Optional.ofNullable(plan.wrap()).ifPresent(wrap -> options.add(wrap ? "--wrap" : "--no-wrap"));
        Optional.ofNullable(plan.starts()).ifPresent(count -> options.addAll(List.of("--starts", count.toString())));
        return options;
    }
}
