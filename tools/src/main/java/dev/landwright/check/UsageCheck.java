package dev.landwright.check;

import static java.util.Objects.requireNonNull;

import dev.landwright.expression.Expression;
import dev.landwright.expression.Formula;
import dev.landwright.pack.catalog.Catalog;
import dev.landwright.pack.catalog.ClassDefinition;
import dev.landwright.pack.catalog.DataField;
import dev.landwright.pack.catalog.DataFields;
import dev.landwright.pack.catalog.FeatureTemplate;
import dev.landwright.pack.catalog.play.ActivityDefinition;
import dev.landwright.pack.catalog.play.EngineBlocker;
import dev.landwright.pack.catalog.play.PlayCatalog;
import dev.landwright.source.Position;
import dev.landwright.yaml.Datum;
import dev.landwright.yaml.Ids;
import dev.landwright.yaml.Key;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the definitions that nothing uses. A mod answers only for its own. */
record UsageCheck(PartialPack partial, Findings findings) {
    private static final String ADVICE = ". Use it or remove it.";

    void run() {
        if (!partial.catalogIsSound()) {
            return;
        }
        Catalog catalog = partial.catalog();

        Set<String> inFormulas = formulas(catalog)
                .flatMap(formula -> formula.names().stream())
                .map(UsageCheck::plain)
                .collect(Collectors.toSet());
        check(
                "parameters",
                "Nothing reads the parameter ",
                id -> inFormulas.contains(id) || partial.pack().ids().isReferenced("facts", id));
        unnamed("facts")
                .filter(id -> !inFormulas.contains(id)
                        && !catalog.parameters().containsKey(id)
                        && !requireNonNull(catalog.facts().get(id)).forHost())
                .forEach(id -> report(
                        "facts",
                        id,
                        "No rule, formula or weight reads the fact " + id
                                + ". Remove it or, if the game reads it, add forHost: true."));
        check("families", "No template is of the family ", id -> false);
        check("rarities", "No template has the rarity ", id -> false);
        checkStated(
                DataFields.OF_FEATURES,
                "template",
                catalog.data().features(),
                catalog.features().values().stream().map(FeatureTemplate::data));
        checkStated(
                DataFields.OF_CLASSES,
                "class",
                catalog.data().classes(),
                catalog.classes().values().stream().map(ClassDefinition::data));
        check("citadel.goods", "No building yields ", id -> false);
        checkRead("conflictTags");
        checkRead("synergyTags");

        PlayCatalog play = catalog.play();
        if (play != null) {
            check(
                    "play.holdings",
                    "Nothing gives, takes or reads the holding ",
                    id -> inFormulas.contains(id)
                            || requireNonNull(play.holdings().get(id)).forHost());
            check("play.signals", "Nothing sends the signal ", id -> false);
            check("play.causes", "Nothing has the cause ", id -> false);
            check("play.activityFamilies", "No activity is of the family ", id -> false);
            check(
                    "play.activities",
                    "No template lists the activity ",
                    id -> requireNonNull(play.activities().get(id)).on() != ActivityDefinition.Target.FEATURE);
            check(
                    "play.blockers",
                    "No rule gives the blocker ",
                    id -> Stream.of(EngineBlocker.values())
                            .anyMatch(own -> own.toString().equals(id)));
            check("play.sites", "No Feature can become the Site ", id -> false);
            check("play.designations", "Nothing gives the designation ", id -> false);
        }
    }

    /** Without the end of a step that a formula of travel puts before it. */
    static String plain(Expression.Name name) {
        return name.name().substring(name.name().indexOf('.') + 1);
    }

    static Stream<Formula> formulas(@Nullable Object value) {
        if (value instanceof Formula formula) {
            return Stream.of(formula);
        }
        if (value instanceof Datum datum) {
            return Stream.ofNullable(datum.formula());
        }
        if (value instanceof Record) {
            return Key.writtenIn(value.getClass()).values().stream().flatMap(key -> formulas(key.valueIn(value)));
        }
        Collection<?> items =
                value instanceof Map<?, ?> map ? map.values() : value instanceof List<?> list ? list : List.of();
        return items.stream().flatMap(UsageCheck::formulas);
    }

    private Stream<String> unnamed(String section) {
        Ids ids = partial.pack().ids();
        return ids.in(section).stream().filter(id -> !ids.isReferenced(section, id));
    }

    private void check(String section, String lack, Predicate<String> isUsedUnnamed) {
        unnamed(section).filter(isUsedUnnamed.negate()).forEach(id -> report(section, id, lack + id + ADVICE));
    }

    private void checkStated(
            String section, String owner, Map<String, DataField> fields, Stream<Map<String, Datum>> owners) {
        Set<String> stated = owners.flatMap(data -> data.keySet().stream()).collect(Collectors.toSet());
        fields.values().stream()
                .filter(field -> field.default_() == null)
                .map(DataField::id)
                .filter(id -> !stated.contains(id))
                .forEach(id -> report(section, id, "No " + owner + " states the data " + id + ADVICE));
    }

    /** Templates that carry such a tag do not make it useful: only a rule that asks for it does. */
    private void checkRead(String list) {
        Set<String> asked = partial.askedOf(list);
        partial.pack().ids().in(list).stream()
                .filter(id -> !asked.contains(id))
                .forEach(id -> report(list, id, "No rule asks whether " + list + " contains \"" + id + "\"" + ADVICE));
    }

    private void report(String section, String id, String message) {
        Position at = partial.pack().ids().positionOf(section, id);
        if (findings.isOwn(at) && !partial.isDoubtful(id)) {
            findings.warning(at, message);
        }
    }
}
