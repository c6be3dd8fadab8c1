package dev.landwright.pack;

import dev.landwright.yaml.Doc;
import java.util.List;
import java.util.Map;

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

        Forms provinces,
        Forms areas,
        Forms regions) {

    /** Forms for divisions that are mostly land, and for those that are mostly water. */
    public record Forms(List<String> land, List<String> water) {}
}
