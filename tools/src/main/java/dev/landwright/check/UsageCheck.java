package dev.landwright.check;

import dev.landwright.expression.Expression;
import dev.landwright.pack.Catalog;
import dev.landwright.pack.Described;
import dev.landwright.pack.Family;
import dev.landwright.pack.Rarity;
import dev.landwright.problem.Position;
import dev.landwright.rules.Rule;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds the definitions that nothing uses. A mod answers only for its own. */
record UsageCheck(Reading reading, Findings findings) {
    void run() {
        if (!reading.catalogIsSound()) {
            return;
        }
        Catalog catalog = reading.catalog();
        catalog.facts().values().stream()
                .filter(fact -> !fact.forHost() && !reading.pack().ids().isReferenced("facts", fact.id()))
                .forEach(fact -> report(
                        fact.id(),
                        fact.position(),
                        "No rule, formula or weight reads the fact " + fact.id()
                                + ". Remove it or, if the game reads it, add forHost: true."));
        checkNamed("families", catalog.families(), Family::position, "No template is of the family ");
        checkNamed("rarities", catalog.rarities(), Rarity::position, "No template has the rarity ");
        checkRead("conflictTags", catalog.conflictTags());
        checkRead("synergyTags", catalog.synergyTags());
    }

    private <T> void checkNamed(
            String section, Map<String, T> definitions, Function<T, Position> position, String lack) {
        definitions.forEach((id, definition) -> {
            if (!reading.pack().ids().isReferenced(section, id)) {
                report(id, position.apply(definition), lack + id + ". Use it or remove it.");
            }
        });
    }

    /** Templates that carry such a tag do not make it useful: only a rule that asks for it does. */
    private void checkRead(String field, Map<String, Described> tags) {
        Set<String> read = reading.rules().stream()
                .flatMap(Rule::expressions)
                .flatMap(part -> part instanceof Expression.Binary test
                                && test.left() instanceof Expression.Name list
                                && list.name().equals(field)
                                && test.right() instanceof Expression.Text name
                        ? Stream.of(name.value())
                        : Stream.empty())
                .collect(Collectors.toSet());
        tags.values().stream()
                .filter(tag -> !read.contains(tag.id()))
                .forEach(tag -> report(
                        tag.id(),
                        tag.position(),
                        "No rule asks whether " + field + " contains \"" + tag.id() + "\". Use it or remove it."));
    }

    private void report(String id, Position at, String message) {
        if (findings.isOwn(at) && !reading.isDoubtful(id)) {
            findings.warning(at, message);
        }
    }
}
