package dev.landwright.suite;

import com.google.common.base.Suppliers;
import dev.landwright.engine.Engine;
import dev.landwright.explain.Relevance;
import dev.landwright.pack.catalog.Catalog;
import dev.landwright.placement.select.Conflicts;
import dev.landwright.placement.select.Preferences;
import dev.landwright.rules.RuleBook;
import java.util.function.Supplier;

/** The engine's stages under one book of rules, each made when a test first needs it. Thread-safe. */
final class TestBench {
    private final Engine landwright;
    private final RuleBook rules;
    private final Relevance relevance;
    private final Supplier<Preferences> preferences;
    private final Supplier<Conflicts> conflicts;
    private final Supplier<Engine> underItsRules;

    TestBench(Engine landwright) {
        this(landwright, landwright.rules(), new Relevance(landwright.pack().catalog(), landwright.rules()));
    }

    private TestBench(Engine landwright, RuleBook rules, Relevance relevance) {
        this.landwright = landwright;
        this.rules = rules;
        this.relevance = relevance;
        preferences = Suppliers.memoize(() -> new Preferences(catalog(), rules));
        conflicts = Suppliers.memoize(() -> new Conflicts(catalog(), rules));
        underItsRules = Suppliers.memoize(() -> landwright.withRules(rules));
    }

    TestBench under(RuleBook mutated) {
        return new TestBench(landwright, mutated, relevance);
    }

    /** Under the pack's own rules. */
    Engine landwright() {
        return landwright;
    }

    Engine underItsRules() {
        return underItsRules.get();
    }

    Catalog catalog() {
        return landwright.pack().catalog();
    }

    RuleBook rules() {
        return rules;
    }

    Relevance relevance() {
        return relevance;
    }

    Preferences preferences() {
        return preferences.get();
    }

    Conflicts conflicts() {
        return conflicts.get();
    }
}
