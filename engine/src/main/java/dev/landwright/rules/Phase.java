package dev.landwright.rules;

import java.util.List;
import java.util.Optional;
import java.util.Set;

/** A step of the host in which rules run together over frozen facts. A rule's verb puts it in one. */
public enum Phase {
    CLASSES("class"),
    TAGS("tag"),
    GATES("gate"),
    START("start"),
    CONFLICTS("conflict"),
    PREFERENCES("synergy or bias"),
    ACTIVITIES("play");

    private final String noun;

    Phase(String noun) {
        this.noun = noun;
    }

    /** The type that its rules are about, then the others that they may match. */
    public List<FactType> types() {
        return switch (this) {
            case CLASSES, TAGS, GATES -> List.of(FactType.LOCATION, FactType.NEIGHBOUR);
            case START -> List.of(FactType.LOCATION, FactType.NEIGHBOUR, FactType.START_FEATURE);
            case CONFLICTS -> List.of(FactType.CANDIDATE, FactType.NEARBY, FactType.ANYWHERE);
            case PREFERENCES -> List.of(FactType.CANDIDATE, FactType.NEARBY);
            case ACTIVITIES ->
                List.of(
                        FactType.OFFER,
                        FactType.NEED,
                        FactType.LOCATION,
                        FactType.STANDING,
                        FactType.ACTOR,
                        FactType.FEATURE);
        };
    }

    public Optional<FactType> type(String written) {
        return types().stream().filter(type -> type.toString().equals(written)).findFirst();
    }

    /** The fields that have no value yet when it runs. */
    Set<String> unknownYet() {
        return switch (this) {
            case CLASSES -> Set.of("classes", "derivedClass", "tags");
            case CONFLICTS -> Set.of("startHops");
            default -> Set.of();
        };
    }

    /** As in "a gate rule". */
    public String noun() {
        return noun;
    }
}
