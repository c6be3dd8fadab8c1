package dev.landwright.suite;

import com.google.common.base.Suppliers;
import dev.landwright.engine.Engine;
import dev.landwright.explain.Relevance;
import dev.landwright.pack.catalog.Catalog;
import dev.landwright.placement.select.Conflicts;
import dev.landwright.placement.select.Preferences;
import dev.landwright.rules.RuleBook;
import dev.landwright.suite.format.Given;
import dev.landwright.suite.format.Settings;
import java.util.function.Supplier;

/**
 * The engine's stages under one book of rules, each made when a test first needs it. Thread-safe.
 *
 * @param landwright under the pack's own rules
 */
record TestBench(
        Engine landwright,
        RuleBook rules,
        Relevance relevance,
        Supplier<Preferences> preferences,
        Supplier<Conflicts> conflicts,
        Supplier<Engine> underItsRules) {

    static TestBench of(Engine landwright) {
        return of(
                landwright, landwright.rules(), new Relevance(landwright.pack().catalog(), landwright.rules()));
    }

    private static TestBench of(Engine landwright, RuleBook rules, Relevance relevance) {
        return new TestBench(
                landwright,
                rules,
                relevance,
                Suppliers.memoize(() -> new Preferences(landwright.pack().catalog(), rules)),
                Suppliers.memoize(() -> new Conflicts(landwright.pack().catalog(), rules)),
                Suppliers.memoize(() -> landwright.withRules(rules)));
    }

    TestBench under(RuleBook mutated) {
        return of(landwright, mutated, relevance);
    }

    /** With the parameters that a test sets. */
    TestBench setFor(Given given) {
        return given.set().isEmpty() ? this : of(landwright.withParameters(Settings.of(given.set())), rules, relevance);
    }

    Catalog catalog() {
        return landwright.pack().catalog();
    }
}
