package dev.landwright.pack.catalog;

import dev.landwright.pack.LocationKind;
import dev.landwright.source.Position;
import dev.landwright.source.Problems;
import dev.landwright.yaml.Doc;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * What names are made of: a start, perhaps some middles, and an end. In a form, {@code *} stands for that word. With
 * no starts or no ends, ids serve as names.
 */
public record Names(
        @Doc("First parts of made-up words. With none, ids serve as names.")
        List<String> starts,

        @Doc("Parts that may stand between a start and an end.")
        List<String> middles,

        @Doc("Last parts of made-up words.") List<String> ends,
        @Doc("No made-up word holds any of these.") List<String> avoid,

        @Doc("Forms for each kind of Location, such as \"* Bay\". A kind with none uses the bare word.")
        Map<LocationKind, List<String>> locations,

        @Doc("Forms for Provinces.") Forms provinces,
        @Doc("Forms for Areas.") Forms areas,
        @Doc("Forms for Regions.") Forms regions,
        Position position) {
    private static final int LONGEST_PART = 40;

    /** Forms for divisions that are mostly land, and for those that are mostly water. */
    public record Forms(
            @Doc("Forms for those that are mostly land, such as \"* March\".")
            List<String> land,

            @Doc("Forms for those that are mostly water.") List<String> water) {}

    void check(Problems problems) {
        Stream.of(
                        Stream.of(starts, middles, ends),
                        locations.values().stream(),
                        Stream.of(provinces, areas, regions).flatMap(forms -> Stream.of(forms.land, forms.water)))
                .flatMap(lists -> lists.flatMap(List::stream))
                .filter(part -> part.length() > LONGEST_PART)
                .forEach(part -> problems.add(
                        position,
                        "A part or form of a name may have at most " + LONGEST_PART + " characters, but \""
                                + part.substring(0, LONGEST_PART) + "...\" has " + part.length() + "."));
    }
}
