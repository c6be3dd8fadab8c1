package dev.landwright.factsheet;

import com.google.common.base.Joiner;
import com.google.common.collect.Maps;
import dev.landwright.Landwright;
import dev.landwright.engine.Engine;
import dev.landwright.expression.Expression;
import dev.landwright.location.Location;
import dev.landwright.pack.catalog.Catalog;
import dev.landwright.pack.catalog.ClassDefinition;
import dev.landwright.pack.catalog.DataFields;
import dev.landwright.pack.catalog.Described;
import dev.landwright.pack.catalog.FactDefinition;
import dev.landwright.pack.catalog.ParameterDefinition;
import dev.landwright.problem.ProblemException;
import dev.landwright.rules.FactType;
import dev.landwright.rules.Phase;
import dev.landwright.rules.ValueType;
import dev.landwright.sweep.Spread;
import dev.landwright.wording.Numbers;
import dev.landwright.wording.Suggestions;
import dev.landwright.world.World;
import dev.landwright.yaml.Ids;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * What rules can read under one pack, with how each fact, class and tag lies in one world.
 *
 * @param facts by group, then id
 * @param types what patterns can match, with their fields other than the pack's facts
 */
public record FactSheet(
        long seed, int locations, List<Fact> facts, List<Label> classes, List<Label> tags, List<Type> types) {
    private static final int STEPS = 10;

    /**
     * One number of a Location.
     *
     * @param unit empty for a score
     * @param source its formula, or "measure" and the measure's name
     * @param spread over the Locations of its surface
     * @param histogram how many of those lie in each of ten equal steps from the least value to the greatest
     * @param readBy the rules, formulas and weights that name it
     */
    public record Fact(
            String id,
            String group,
            String description,
            String unit,
            double min,
            double max,
            String on,
            String source,
            double fallback,
            String definedAt,
            Spread spread,
            List<Integer> histogram,
            List<String> readBy) {}

    /** A class or a tag, with the number of Locations that have it. */
    public record Label(String id, String description, int locations) {}

    /** {@code phases} are the kinds of rule that can match it. */
    public record Type(String name, List<String> phases, boolean hasFacts, List<Field> fields) {}

    public record Field(String name, String holds, String description) {}

    /** The world must have been made under this pack. */
    public static FactSheet of(Landwright loaded, World world) {
        Engine landwright = Engine.of(loaded);
        Catalog catalog = landwright.pack().catalog();
        return new FactSheet(
                world.seed(),
                world.locations().size(),
                catalog.facts().values().stream()
                        .sorted(Comparator.comparing(FactDefinition::group).thenComparing(FactDefinition::id))
                        .map(fact -> fact(fact, landwright, world))
                        .toList(),
                labels(Maps.transformValues(catalog.classes(), ClassDefinition::description), world, Location::classes),
                labels(Maps.transformValues(catalog.tags(), Described::description), world, Location::tags),
                Stream.of(FactType.values())
                        .map(type -> type(type, landwright.pack().ids(), catalog.data()))
                        .toList());
    }

    /** Only the facts with one of these ids, or else in one of these groups. Throws a {@link ProblemException} for any other name. */
    public FactSheet only(List<String> names) {
        Set<Fact> chosen = new LinkedHashSet<>();
        for (String name : names) {
            List<Fact> byId = named(name, Fact::id);
            List<Fact> found = byId.isEmpty() ? named(name, Fact::group) : byId;
            if (found.isEmpty()) {
                List<String> known = facts.stream()
                        .flatMap(fact -> Stream.of(fact.id(), fact.group()))
                        .toList();
                throw new ProblemException(Suggestions.noSuch("fact or group", name, known));
            }
            chosen.addAll(found);
        }
        return new FactSheet(seed, locations, List.copyOf(chosen), List.of(), List.of(), List.of());
    }

    private List<Fact> named(String name, Function<Fact, String> key) {
        return facts.stream()
                .filter(fact -> key.apply(fact).equalsIgnoreCase(name))
                .toList();
    }

    private static Fact fact(FactDefinition fact, Engine landwright, World world) {
        double[] values = world.locations().stream()
                .filter(each -> fact.on().includes(each.kind()))
                .mapToDouble(each -> each.fact(fact.id()))
                .toArray();
        ParameterDefinition parameter = landwright.pack().catalog().parameters().get(fact.id());
        Spread spread = Spread.of(Arrays.stream(values));
        int[] histogram = new int[STEPS];
        for (double value : values) {
            double share = spread.max() == spread.min() ? 0 : (value - spread.min()) / (spread.max() - spread.min());
            histogram[Math.min(STEPS - 1, (int) (share * STEPS))]++;
        }
        return new Fact(
                fact.id(),
                fact.group(),
                parameter == null || parameter.choices().isEmpty()
                        ? fact.description()
                        : fact.description() + " One of "
                                + Joiner.on(", ")
                                        .withKeyValueSeparator(": ")
                                        .join(Maps.transformValues(parameter.choices(), Numbers::text))
                                + ".",
                fact.unit(),
                fact.min(),
                fact.max(),
                fact.on().toString(),
                parameter != null
                        ? "--set " + fact.id() + ", or else " + parameter.default_()
                        : fact.formula() == null
                                ? "measure " + fact.measure()
                                : fact.formula().toString(),
                fact.fallback(),
                fact.position().toString(),
                spread,
                IntStream.of(histogram).boxed().toList(),
                readers(fact.id(), landwright));
    }

    private static List<String> readers(String id, Engine landwright) {
        Catalog catalog = landwright.pack().catalog();
        return Stream.of(
                        landwright.rules().rules().stream()
                                .filter(rule -> rule.terms()
                                        .anyMatch(term -> term instanceof Expression.Name name
                                                && name.name().equals(id)))
                                .map(rule -> "rule " + rule),
                        catalog.facts().values().stream()
                                .filter(other -> other.reads().contains(id))
                                .map(other -> "fact " + other.id())
                                .sorted(),
                        catalog.templates().stream()
                                .filter(each -> each.weights().containsKey(id))
                                .map(each -> "template " + each.id()))
                .flatMap(Function.identity())
                .toList();
    }

    private static List<Label> labels(
            Map<String, String> descriptions, World world, Function<Location, List<String>> of) {
        return new TreeMap<>(descriptions)
                .entrySet().stream()
                        .map(label -> new Label(label.getKey(), label.getValue(), (int) world.locations().stream()
                                .filter(each -> of.apply(each).contains(label.getKey()))
                                .count()))
                        .toList();
    }

    private static Type type(FactType type, Ids ids, DataFields data) {
        Stream<Field> own = new TreeMap<>(type.data().equals(DataFields.OF_FEATURES) ? data.features() : data.classes())
                .values().stream()
                        .filter(field -> !type.data().isEmpty())
                        .map(field -> new Field(
                                field.id(),
                                field.choices().isEmpty()
                                        ? field.type().toString()
                                        : String.join(", ", field.choices()),
                                field.description()));
        return new Type(
                type.toString(),
                Stream.of(Phase.values())
                        .filter(phase -> phase.types().contains(type))
                        .map(Phase::noun)
                        .toList(),
                type.numbers().equals("facts"),
                Stream.concat(
                                type.fields().values().stream()
                                        .map(field ->
                                                new Field(field.name(), holds(field.type(), ids), field.description())),
                                own)
                        .toList());
    }

    private static String holds(ValueType type, Ids ids) {
        if (type.kind() == ValueType.Kind.CHOICE) {
            return String.join(", ", type.choices(ids));
        }
        return type.kind() + (type.ids().isEmpty() ? "" : ", from " + type.ids());
    }
}
