package dev.landwright.rules;

import static java.util.Objects.requireNonNull;

import dev.landwright.facts.FactTable;
import dev.landwright.facts.matched.Numbered;
import dev.landwright.facts.matched.WithData;
import dev.landwright.wording.Words;
import dev.landwright.yaml.Ids;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The fields of each fact type under one pack, its own numbers included. */
public final class Vocabulary {
    private final Map<FactType, FactTable> numbers = new EnumMap<>(FactType.class);
    private final Ids ids;
    private final KnowledgeBases knowledgeBases;

    Vocabulary(Ids ids, KnowledgeBases knowledgeBases) {
        this.ids = ids;
        this.knowledgeBases = knowledgeBases;
        for (FactType type : FactType.values()) {
            numbers.put(type, new FactTable(type.numbers().isEmpty() ? List.of() : ids.in(type.numbers())));
        }
    }

    /** Where rules that were printed in this vocabulary are compiled. */
    KnowledgeBases knowledgeBases() {
        return knowledgeBases;
    }

    public FactTable numbersOf(FactType type) {
        return requireNonNull(numbers.get(type));
    }

    /** The names that a field can have, least first; empty unless it is a choice. */
    List<String> choicesOf(FactType type, String name) {
        return typeOf(type, name).choices(ids);
    }

    /** The type of one of the game's own values; empty if the fact has none of that name. */
    static Optional<ValueType> dataType(FactType type, String name, Ids ids) {
        if (type.data().isEmpty()
                || type.fields().containsKey(name)
                || !ids.in(type.data()).contains(name)) {
            return Optional.empty();
        }
        String choices = type.data() + "." + name + ".choices";
        return Optional.of(
                switch (Words.key(ids.textAt(type.data(), name, "type"))) {
                    case "text" -> ValueType.of(String.class, ids.in(choices).isEmpty() ? "" : choices);
                    case "boolean" -> ValueType.TRUTH;
                    default -> ValueType.NUMBER;
                });
    }

    /** How printed DRL reads a name of a fact. */
    String accessorOf(FactType type, String name) {
        return dataType(type, name, ids)
                .map(datum -> (datum.kind() == ValueType.Kind.TEXT
                                ? "dataText"
                                : datum.kind() == ValueType.Kind.TRUTH ? "dataTruth" : "dataNumber")
                        + "(\"" + name + "\")")
                .orElseGet(() -> type.fields().containsKey(name)
                        ? name
                        : "number(" + numbersOf(type).indexOf(name) + ")");
    }

    /** A name that is no field is taken for one of the pack's numbers. */
    static ValueType typeOf(FactType type, String name) {
        FactType.Field field = type.fields().get(name);
        return field == null ? ValueType.NUMBER : field.type();
    }

    /** The value of a field of a fact object: a Double, a Boolean, a String, an enum, a list or another fact. With no name, the fact itself. */
    public Object read(Object fact, String name) {
        if (name.isEmpty()) {
            return fact;
        }
        FactType type = FactType.of(fact);
        Optional<ValueType> datum = dataType(type, name, ids);
        if (datum.isPresent()) {
            WithData owner = (WithData) fact;
            return switch (datum.get().kind()) {
                case TEXT -> owner.dataText(name);
                case TRUTH -> owner.dataTruth(name);
                default -> owner.dataNumber(name);
            };
        }
        FactType.Field field = type.fields().get(name);
        try {
            return field == null
                    ? ((Numbered) fact).number(numbersOf(type).indexOf(name))
                    : field.accessor().invoke(fact);
        } catch (ReflectiveOperationException failure) {
            throw new IllegalStateException("Cannot read " + name + " of " + type, failure);
        }
    }
}
