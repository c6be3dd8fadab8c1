package dev.landwright;

import com.google.common.base.Splitter;
import dev.landwright.engine.Engine;
import dev.landwright.facts.FactTable;
import dev.landwright.facts.Facts;
import dev.landwright.facts.matched.CandidateFact;
import dev.landwright.facts.matched.Place;
import dev.landwright.location.Cell;
import dev.landwright.location.Point;
import dev.landwright.location.derive.Labeller;
import dev.landwright.location.graph.Topology;
import dev.landwright.pack.LocationKind;
import dev.landwright.pack.catalog.Catalog;
import dev.landwright.placement.select.Gates;
import dev.landwright.rules.Phase;
import java.util.List;
import java.util.Map;

/** A made-up Location to try the built-in rules on. Facts that it does not state have the catalog's fallbacks. */
public record TrialLocation(LocationKind kind, Facts facts) {
    public static final Engine VALENAR = Engine.builtIn();
    public static final Catalog CATALOG = VALENAR.pack().catalog();

    /** Takes facts as in "fertility=55 moisture=40". */
    public static TrialLocation land(String stated) {
        Facts fallbacks = Facts.of(
                new FactTable(CATALOG.facts().keySet()),
                name -> CATALOG.facts().get(name).fallback());
        return new TrialLocation(LocationKind.LAND_INLAND, fallbacks).with(stated);
    }

    public TrialLocation with(String stated) {
        Facts changed = facts;
        for (String pair : Splitter.on(' ').omitEmptyStrings().split(stated)) {
            int equals = pair.indexOf('=');
            changed = changed.with(pair.substring(0, equals), Double.parseDouble(pair.substring(equals + 1)));
        }
        return new TrialLocation(kind, changed);
    }

    public TrialLocation as(LocationKind other) {
        return new TrialLocation(other, facts);
    }

    /** With the classes and tags that the rules give it. */
    public Place place() {
        return new Labeller(CATALOG, VALENAR.rules())
                .label(alone(), List.of(facts))
                .get(0);
    }

    public boolean admits(String template) {
        return new Gates(CATALOG, VALENAR.rules().of(Phase.GATES), alone(), List.of(place()), List.of(0))
                .isOpen(template, 0);
    }

    public CandidateFact candidate(String template) {
        return new CandidateFact(CATALOG.template(template), place(), 99, Map.of());
    }

    private Topology alone() {
        return new Topology(
                List.of(new Cell("L1", "Spot", kind, "P", "A", "R", List.of(), new Point(0, 0), 1, List.of())));
    }
}
