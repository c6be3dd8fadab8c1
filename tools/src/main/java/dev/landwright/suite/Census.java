package dev.landwright.suite;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import dev.landwright.Landwright;
import dev.landwright.WorldRequest;
import dev.landwright.location.Location;
import dev.landwright.placement.Feature;
import dev.landwright.problem.ProblemException;
import dev.landwright.validation.Violation;
import dev.landwright.world.Generation;
import dev.landwright.world.World;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What one generated world holds; far smaller than the world.
 *
 * @param made false if the seed gave no world
 * @param fault why it gave none, or else its first broken invariant if it was validated; else empty
 */
record Census(
        long seed,
        boolean made,
        String fault,
        Multiset<String> features,
        Multiset<String> families,
        Multiset<String> classes,
        Multiset<String> tags) {

    static Census take(Landwright landwright, long seed, @Nullable Integer locations, boolean validate) {
        WorldRequest request = WorldRequest.defaults().withSeed(seed);
        try {
            Generation generation = landwright.generate(locations == null ? request : request.withLocations(locations));
            List<Violation> violations = validate ? landwright.validate(generation) : List.of();
            World world = generation.world();
            return of(
                    seed,
                    true,
                    violations.isEmpty() ? "" : violations.get(0).toString(),
                    world.features(),
                    world.locations());
        } catch (ProblemException failure) {
            return of(seed, false, failure.problems().get(0).message(), List.of(), List.of());
        }
    }

    private static Census of(long seed, boolean made, String fault, List<Feature> features, List<Location> locations) {
        return new Census(
                seed,
                made,
                fault,
                counted(features.stream().map(Feature::templateId)),
                counted(features.stream().map(Feature::family)),
                counted(locations.stream().map(Location::derivedClass)),
                counted(locations.stream().flatMap(location -> location.tags().stream())));
    }

    private static Multiset<String> counted(Stream<String> ids) {
        return HashMultiset.create(ids.toList());
    }
}
