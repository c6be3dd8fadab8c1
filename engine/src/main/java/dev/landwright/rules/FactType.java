package dev.landwright.rules;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;
import dev.landwright.expression.Expression;
import dev.landwright.expression.Operator;
import dev.landwright.facts.matched.ActorFact;
import dev.landwright.facts.matched.AnywhereFact;
import dev.landwright.facts.matched.CandidateFact;
import dev.landwright.facts.matched.FeatureFact;
import dev.landwright.facts.matched.LocationFact;
import dev.landwright.facts.matched.NearbyFact;
import dev.landwright.facts.matched.NeedFact;
import dev.landwright.facts.matched.NeighbourFact;
import dev.landwright.facts.matched.OfferFact;
import dev.landwright.facts.matched.RuleField;
import dev.landwright.facts.matched.StandingFact;
import dev.landwright.facts.matched.StartFeatureFact;
import dev.landwright.facts.matched.WithData;
import dev.landwright.pack.catalog.DataFields;
import java.lang.reflect.Method;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/** A type that patterns can match. Its fields are the {@link RuleField} accessors of its class. */
public enum FactType {
    LOCATION("Location", LocationFact.class, "facts", 0, 0),
    NEIGHBOUR("Neighbour", NeighbourFact.class, "facts", 1, 3),
    CANDIDATE("Candidate", CandidateFact.class, "facts", 0, 0),
    NEARBY("Nearby", NearbyFact.class, "", 2, 6),
    ANYWHERE("Anywhere", AnywhereFact.class, "", 0, 0),
    START_FEATURE("Nearby", StartFeatureFact.class, "", 2, 6),
    OFFER("Offer", OfferFact.class, "", 0, 0),
    NEED("Need", NeedFact.class, "", 0, 0),
    STANDING("Standing", StandingFact.class, "play.channels", 0, 0),
    ACTOR("Actor", ActorFact.class, "play.holdings", 0, 0),
    FEATURE("Feature", FeatureFact.class, "", 0, 0);

    static final String HOPS = "hops";
    private static final ImmutableMap<Class<?>, FactType> BY_CLASS =
            Maps.uniqueIndex(List.of(values()), FactType::javaType);

    /** Something that a rule can read. */
    public record Field(String name, ValueType type, String description, Method accessor) {}

    private final String written;
    private final Class<?> javaType;
    private final String numbers;
    private final int defaultHops;
    private final int mostHops;
    private final String joinField;

    @SuppressWarnings("ImmutableEnumChecker") // Filled by the constructor, and given out unmodifiable.
    private final Map<String, Field> fields = new TreeMap<>();

    FactType(String written, Class<?> javaType, String numbers, int defaultHops, int mostHops) {
        this.written = written;
        this.javaType = javaType;
        this.numbers = numbers;
        this.defaultHops = defaultHops;
        this.mostHops = mostHops;
        for (Method accessor : javaType.getMethods()) {
            RuleField field = accessor.getAnnotation(RuleField.class);
            if (field != null) {
                ValueType valueType = ValueType.of(accessor.getReturnType(), field.ids());
                fields.put(accessor.getName(), new Field(accessor.getName(), valueType, field.value(), accessor));
            }
        }
        joinField = fields.values().stream()
                .filter(field -> field.type().kind() == ValueType.Kind.FACT)
                .map(Field::name)
                .findFirst()
                .orElse("");
    }

    static FactType of(Object fact) {
        return Objects.requireNonNull(BY_CLASS.get(fact.getClass()));
    }

    Class<?> javaType() {
        return javaType;
    }

    /** In the order of their names. The pack's own numbers are not among them. */
    public Map<String, Field> fields() {
        return Collections.unmodifiableMap(fields);
    }

    /** The section of the catalog that names its further numbers, or empty. */
    public String numbers() {
        return numbers;
    }

    /** The section of the catalog that declares the game's own values of it, or empty. */
    public String data() {
        return !WithData.class.isAssignableFrom(javaType)
                ? ""
                : fields.containsKey("template") ? DataFields.OF_FEATURES : DataFields.OF_CLASSES;
    }

    /** The field that a pattern must join to the rule's subject, if the type has one. */
    Optional<String> joinField() {
        return Optional.of(joinField).filter(name -> !name.isEmpty());
    }

    int mostHops() {
        return mostHops;
    }

    /** How far the pattern looks: its own bound, the default if it does not speak of hops, else without limit. */
    public int hopsOf(Condition.Pattern pattern) {
        double bound = mentionsHops(pattern) ? Integer.MAX_VALUE : defaultHops;
        for (Expression constraint : pattern.constraints()) {
            if (constraint instanceof Expression.Binary test
                    && test.left().toString().equals(HOPS)
                    && test.right() instanceof Expression.Decimal limit) {
                bound = switch (test.operator()) {
                    case AT_MOST, EQUAL -> Math.min(bound, limit.value());
                    case LESS -> Math.min(bound, Math.ceil(limit.value()) - 1);
                    default -> bound;
                };
            }
        }
        return (int) bound;
    }

    public boolean includes(Object fact) {
        return javaType.isInstance(fact);
    }

    /** The pattern's own constraints, and the default bound on hops if it states none. */
    public List<Expression> constraintsOf(Condition.Pattern pattern) {
        if (mostHops == 0 || mentionsHops(pattern)) {
            return pattern.constraints();
        }
        Expression bound = new Expression.Binary(
                new Expression.Name("", HOPS, pattern.position()),
                Operator.AT_MOST,
                new Expression.Decimal(defaultHops, pattern.position()));
        return Stream.concat(pattern.constraints().stream(), Stream.of(bound)).toList();
    }

    private static boolean mentionsHops(Condition.Pattern pattern) {
        return pattern.tests()
                .flatMap(test -> test.all(Expression.Name.class))
                .anyMatch(name -> name.toString().equals(HOPS));
    }

    /** As a rule writes it. */
    @Override
    public String toString() {
        return written;
    }
}
