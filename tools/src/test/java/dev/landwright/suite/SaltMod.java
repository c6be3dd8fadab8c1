package dev.landwright.suite;

import dev.landwright.engine.Engine;
import dev.landwright.pack.load.PackSources;
import dev.landwright.source.SourceFile;
import dev.landwright.suite.report.ReportText;
import java.util.List;

/** A mod whose rules name only its own ids, so that no tuning of the built-in pack moves these tests. */
public final class SaltMod {
    public static final String MANIFEST = "pack: {id: salt, name: Salt, base: built-in}\n";

    public static final String CATALOG = """
            facts:
              salinity: {group: Salt, description: Salt., formula: 2 * seaAdjacency + sumAround(seaAdjacency), fallback: 5}
            classes:
              SaltFlat: {name: Salt Flat, priority: 901}
              SaltLake: {name: Salt Lake, priority: 902}
            tags:
              Salty: {description: Salty.}
            features:
              SaltPan: &salt {name: Pan, description: A pan., family: Mineral, rarity: common, kinds: [land-inland], weights: {salinity: 1}}
              Saltworks: *salt
              Orchard: *salt
            """;

    public static final String RULES = """
            rule "Flat" when $l : Location(salinity >= 60, slopeAvg < 10) then classes.match($l, "SaltFlat"); end
            rule "Lake" when $l : Location(salinity >= 90) then classes.match($l, "SaltLake"); end
            rule "Salty" when $l : Location(salinity >= 40 || seaAdjacency > 70.5) then tags.add($l, "Salty"); end
            rule "Pans" when $l : Location(tags contains "Salty") then placement.allow($l, "SaltPan"); end
            rule "Not by taint" when $l : Location() exists Neighbour(of == $l, hops <= 2, corruption >= 50)
            then placement.forbid($l, "SaltPan"); end
            rule "Works" when $c : Candidate(template == "Saltworks") exists Nearby(candidate == $c, template == "SaltPan")
            then placement.favour($c, 1.5); end
            rule "No trees" when $c : Candidate(template == "Orchard") $o : Nearby(candidate == $c, template == "SaltPan", hops <= 1)
            then placement.conflict($c, $o); end
            """;

    static final Engine LOADED = Engine.load(PackSources.of(List.of(
            new SourceFile("content/pack.yaml", MANIFEST),
            new SourceFile("catalogs/salt.yaml", CATALOG),
            new SourceFile("rules/salt.drl", RULES))));

    private SaltMod() {}

    static Suites suites(String yaml) {
        return Suites.of(LOADED, List.of(new SourceFile("rules/salt.test.yaml", yaml)));
    }

    static String run(String yaml) {
        return ReportText.of(suites(yaml).run(), false);
    }
}
