package dev.landwright.suite.format;

import dev.landwright.pack.catalog.DataField;
import dev.landwright.pack.catalog.DataFields;
import dev.landwright.pack.catalog.play.EngineBlocker;
import dev.landwright.pack.load.LoadedPack;
import dev.landwright.source.Position;
import dev.landwright.source.Problems;
import dev.landwright.yaml.Doc;
import dev.landwright.yaml.Node;
import dev.landwright.yaml.Ref;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a case expects or denies. Each item of a list is a claim of its own, and says nothing of those not listed. */
public record Claims(
        Position position,

        @Doc("The class that is shown.") @Nullable @Ref("classes")
        String derivedClass,

        @Doc("Classes that match, whether shown or not.") List<@Ref("classes") String> classes,
        List<@Ref("tags") String> tags,
        @Doc("Templates whose gates are open.") List<@Ref("features") String> gates,
        @Doc("Start conditions that are met.") List<@Ref("story.start.conditions") String> start,
        @Doc("What formulas give. " + NumberRange.DOC) Map<@Ref("facts") String, Node> facts,

        @Doc("Given Features that the candidate conflicts with.")
        List<String> conflicts,

        @Doc("What synergy rules multiply the candidate's score by. " + NumberRange.DOC) @Nullable
        Node synergy,

        @Doc("What bias rules multiply the candidate's score by. " + NumberRange.DOC) @Nullable
        Node bias,

        @Doc("The candidate's weighted facts, from 0 to 1. " + NumberRange.DOC) @Nullable
        Node suitability,

        @Doc("The candidate's gate x suitability x bias x synergy. " + NumberRange.DOC) @Nullable
        Node score,

        @Doc(
                "The game's own values of the candidate, or without one those of the class that is shown: text, or a number or range.")
        Map<String, Node> data,

        @Doc(ACTIVITIES) List<String> activities,
        @Doc(OFFERED) List<String> offered,
        @Doc(BLOCKERS) Map<String, List<@Ref(value = "play.blockers", orAnyOf = EngineBlocker.class) String>> blockers)
        implements OfferClaims {

    static final String NONE = "This test claims nothing, so it could never fail. Add something under \"expect:\".";

    boolean isEmpty() {
        return derivedClass == null
                && Stream.of(classes, tags, gates, start, facts.keySet(), data.keySet(), conflicts, numbers(), aims())
                        .allMatch(Collection::isEmpty);
    }

    private List<Node> numbers() {
        return Stream.of(synergy, bias, suitability, score)
                .filter(Objects::nonNull)
                .toList();
    }

    static void checkOffers(OfferClaims claims, Given given, LoadedPack pack, Problems problems) {
        claims.aims().forEach(aim -> Aim.of(aim).check(given, pack, claims.position(), problems));
        if (claims.blockers().containsValue(List.of())) {
            problems.add(
                    claims.position(),
                    "An activity under blockers needs at least one code. To say that nothing blocks it, list it under activities.");
        }
    }

    void check(Given given, LoadedPack pack, Problems problems) {
        checkOffers(this, given, pack, problems);
        if (!aims().isEmpty()) {
            given.checkPlayable(problems);
        }
        Stream.concat(numbers().stream(), facts.values().stream())
                .forEach(number -> NumberRange.check(number, problems));
        facts.forEach((fact, value) -> given.checkDerivable(fact, pack.catalog(), value.position(), problems));
        if (given.candidate() == null && !(conflicts.isEmpty() && numbers().isEmpty())) {
            problems.add(
                    position,
                    "This is a claim about one template. Name it under \"given:\", as in \"candidate: Template\".");
        }
        boolean ofClass = given.candidate() == null;
        data.forEach((name, value) -> {
            DataField field = (ofClass
                            ? pack.catalog().data().classes()
                            : pack.catalog().data().features())
                    .get(name);
            if (field == null) {
                pack.ids()
                        .check(
                                ofClass ? DataFields.OF_CLASSES : DataFields.OF_FEATURES,
                                name,
                                value.position(),
                                problems);
            } else if (field.type() == DataField.Type.NUMBER || field.type() == DataField.Type.INTEGER) {
                NumberRange.check(value, problems);
            } else if (!(value instanceof Node.Scalar text)
                    || (field.type() == DataField.Type.BOOLEAN && !text.text().matches("true|false"))) {
                problems.add(
                        value.position(),
                        name + (field.type() == DataField.Type.TEXT ? " takes a single text." : " is true or false."));
            }
        });
        conflicts.forEach(name -> given.checkFeature(name, position, problems));
    }
}
