package dev.landwright.suite.format;

import dev.landwright.source.Position;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Claims about the activities of one Location. Each names an activity as an {@link Aim} does. */
public interface OfferClaims {
    String ACTIVITIES = "Activities that can be done now. " + Aim.DOC;
    String OFFERED = "Activities that are listed, blocked or not. " + Aim.DOC;
    String BLOCKERS = "By activity, the codes of what blocks it. " + Aim.DOC;

    Position position();

    List<String> activities();

    List<String> offered();

    Map<String, List<String>> blockers();

    /** Every activity that it names. */
    default List<String> aims() {
        return Stream.of(activities(), offered(), blockers().keySet())
                .flatMap(Collection::stream)
                .toList();
    }
}
