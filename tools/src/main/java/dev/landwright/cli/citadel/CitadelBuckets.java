package dev.landwright.cli.citadel;

import dev.landwright.citadel.Caps;
import dev.landwright.citadel.library.CitadelWorks;
import dev.landwright.citadel.library.Template;
import dev.landwright.pack.catalog.citadel.ShapeDefinition;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The {@code --shape} and {@code --size} options, which narrow a command from every class and size. */
final class CitadelBuckets {
    @Option(names = "--shape", paramLabel = "CLASS", description = "Only this shape class.")
    private @Nullable String shape;

    @Option(names = "--size", paramLabel = "N", description = "Only this planet size.")
    private @Nullable Integer size;

    record Bucket(String shapeClass, int size, Caps caps) {}

    boolean narrowed() {
        return shape != null || size != null;
    }

    /** Classes come from the fewest plots to the most, and the fallback class last. */
    List<Bucket> of(CitadelWorks citadels) {
        List<String> all = citadels.catalog().shapes().values().stream()
                .sorted(Comparator.comparing((ShapeDefinition each) ->
                                each.id().equals(citadels.catalog().fallbackShape()))
                        .thenComparing(ShapeDefinition::multiplier)
                        .thenComparing(ShapeDefinition::id))
                .map(ShapeDefinition::id)
                .toList();
        List<Bucket> buckets = new ArrayList<>();
        for (String shapeClass : shape == null ? all : List.of(CitadelCommand.spelling(shape, all))) {
            (size == null ? IntStream.rangeClosed(1, citadels.catalog().slots().largestSize()) : IntStream.of(size))
                    .forEach(each -> buckets.add(new Bucket(shapeClass, each, citadels.caps(shapeClass, each))));
        }
        return buckets;
    }

    List<Template> templates(CitadelWorks citadels) {
        List<Bucket> buckets = of(citadels);
        return citadels.templates().stream()
                .filter(template -> buckets.stream()
                        .anyMatch(bucket -> bucket.shapeClass().equals(template.shapeClass())
                                && (size == null || bucket.caps().usableSlots() == template.slots())))
                .toList();
    }
}
