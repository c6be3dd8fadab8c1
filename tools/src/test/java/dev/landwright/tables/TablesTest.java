package dev.landwright.tables;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.landwright.TestFiles;
import dev.landwright.check.CheckReport;
import dev.landwright.check.PackCheck;
import dev.landwright.cli.Run;
import dev.landwright.diff.DiffText;
import dev.landwright.diff.Edits;
import dev.landwright.diff.PackDiff;
import dev.landwright.engine.Engine;
import dev.landwright.pack.catalog.FeatureTemplate;
import dev.landwright.pack.load.Overriding;
import dev.landwright.pack.load.PackSources;
import dev.landwright.rules.Rule;
import dev.landwright.source.SourceFile;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Tables as mods of Ironway. */
class TablesTest {
    private static final Path FOLDER = Path.of("../examples/ironway");
    private static final PackSources IRONWAY = PackSources.read(FOLDER);
    private static final String VIADUCT = "A viaduct carries a main line over a river valley";

    private static PackSources mod(String id, String more, String path, String text) {
        return PackSources.of(List.of(
                new SourceFile("content/pack.yaml", "pack: {id: " + id + ", name: Mod, base: ironway" + more + "}"),
                new SourceFile(path, text)));
    }

    private static PackSources table(String id, String csv) {
        return mod(id, "", "catalogs/a.table.csv", csv);
    }

    private static PackSources yaml(String id, String text) {
        return mod(id, "", "catalogs/a.yaml", text);
    }

    private static Engine load(PackSources... mods) {
        return Engine.load(IRONWAY.having(List.of(mods)));
    }

    private static CheckReport check(PackSources... mods) {
        return PackCheck.of(IRONWAY.having(List.of(mods)));
    }

    private static Rule rule(Engine engine, String name) {
        return engine.rules().rules().stream()
                .filter(each -> each.name().equals(name))
                .findFirst()
                .orElseThrow();
    }

    @ParameterizedTest
    @ValueSource(strings = {"""
                features,change,name,minScore,kinds,weights.coal,count.1.number,risk
                Colliery,override,"Zeche ""Glück"": #1",0.125,"land-inland, land-coastal",-0.15,2..5,"max(coal, 2.5)"
                """, """
                \uFEFFFeatures;Change;Name;Min Score;kinds;weights.coal;count.number;risk;# why\r
                ;;;;\r
                Colliery;Override;"Zeche ""Glück"": #1";0,125;land-inland, land-coastal;-0,15;'2..5;max(coal, 2.5);"two
                lines"\r
                """, """
                sep=\t
                Balance, spring

                name\tfeatures\tchange\tminScore\tkinds.1\tkinds.2\tweights.coal\tcount.1.number\trisk
                # a note\t#
                "Zeche ""Glück"": #1"\t Colliery \toverride\t1.25E-01\tland-inland\tland-coastal\t\u22120.15\t2 .. 5\tmax(coal, 2.5)
                """})
    void aRowMeansWhatItsYamlDoesHoweverItIsSaved(String csv) {
        Engine written = load(yaml("m", """
                override:
                  features:
                    Colliery: {name: 'Zeche "Glück": #1', minScore: 0.125, weights: {coal: -0.15}, count: {number: 2..5}, risk: 'max(coal, 2.5)'}
                """));

        assertThat(Edits.between(written, load(table("m", csv)))).isEmpty();
    }

    @Test
    void anySectionCanBeATableThatAddsOverridesAndRemoves() {
        Engine engine = load(
                table("a", "rarities,change,budget\nlavish,,90\nusual,override,10"),
                table("b", "features,change\nViaduct,remove"),
                table("c", "rule,change\nIronworks go to the coal,remove"));

        assertThat(Edits.between(load(), engine))
                .map(edit -> edit.kind() + " " + edit.subject())
                .containsExactlyInAnyOrder(
                        "added rarities.lavish",
                        "changed rarities.usual.budget",
                        "removed features.Viaduct",
                        "removed rule \"" + VIADUCT + "\"",
                        "removed rule \"Ironworks go to the coal\"");
    }

    @Test
    void onlyTheDeclarationMakesANumberOfADatum() {
        Engine engine = load(
                yaml("a", "data: {features: {code: {type: text}, toll: {type: number}, open: {type: boolean}}}"),
                table("b", "features;change;data.code;data.toll;data.open\nPort;override;1,50;1,50;WAHR"));

        assertThat(engine.pack().catalog().template("Port").data().toString())
                .isEqualTo("{code=1,50, toll=1.5, open=true}");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '~', textBlock = """
            coal >=           ~ 0,5                 ~ [coal >= 0.5]
            coal              ~ >= 0,5              ~ [coal >= 0.5]
            coal              ~ -1..2,5             ~ [coal >= -1, coal <= 2.5]
            coal              ~ 7                   ~ [coal == 7]
            coal + river <    ~ 2 * timber          ~ [coal + river < 2 * timber]
            land              ~ FALSCH              ~ [!land]
            tags              ~ MainLine            ~ [tags contains "MainLine"]
            tags not contains ~ MainLine            ~ [tags not contains "MainLine"]
            kind              ~ land-inland         ~ [kind == "land-inland"]
            kind !=           ~ water-open, water-coast ~ [kind not in ("water-open", "water-coast")]
            when              ~ coal > 1 || land, river < 3 ~ [coal > 1 || land, river < 3]
            """)
    void aCellAndItsHeadingMakeATest(String heading, String cell, String tests) {
        Rule rule = rule(load(table("m", "rule;forbid;" + heading + "\nR;Spa, Port;" + cell)), "R");

        assertThat(rule.subject().constraints()).hasToString(tests);
        assertThat(rule.actions()).hasToString("[placement.forbid($l, \"Spa\"), placement.forbid($l, \"Port\")]");
    }

    @Test
    void aRowCanBeASynergyExtendARuleOrBeDisabled() {
        Engine rows = load(table("m", """
                rule;template;river >;patterns;favour;tag;extends;enabled
                Near;Spa;;"exists Nearby(candidate == $c, template == ""Port"")";1,5
                Heir;;5;;;MainLine;Towns grow on wheat
                Off;;9;;;MainLine;;FALSE
                """));
        Engine written = load(mod("m", "", "rules/a.drl", """
                rule "Near" when $c : Candidate(template == "Spa") exists Nearby(candidate == $c, template == "Port")
                then placement.favour($c, 1.5); end
                rule "Heir" when $l : Location(farmland >= 40, river > 5) then tags.add($l, "MainLine"); end
                """));

        assertThat(Edits.between(written, rows)).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '~', textBlock = """
            features;change;minScore¶Port;override;7          ~ 2:3: Cell C2 (minScore): minScore must be from 0 to 1
            features;change;#;risk¶¶Port;override;"a¶b";1 + caol ~ 3:4: Cell D3 (risk): "caol" is not defined
            features;change;budgte¶Port;override;7            ~ 1:3: Cell C1: Unknown key "budgte". Did you mean "budget"?
            features;change;weights¶Port;override;7           ~ 1:3: Cell C1: "weights" has keys of its own
            features;change;budget;Budget¶Port;override;7;8   ~ 1:4: Cell D1: "Budget" is already given
            features;change;budget¶Port;override;01. Mai      ~ 2:3: Cell C2 (budget): "01. Mai" is a date
            features;change;budget¶Port;override;01.05.2026   ~ 2:3: Cell C2 (budget): "01.05.2026" is a date
            rule;allow;coal >=¶R;Port;5/12                    ~ 2:3: Cell C2 (coal >=): "5/12" is a date
            features;change;budget¶Port;override;1,250        ~ 2:3: Cell C2 (budget): This is "1,250", which could be 1250 or 1.250
            features;change;budget¶Port;override;1.250        ~ 2:3: Cell C2 (budget): This is "1.250", which could be 1250 or 1.250
            features;change;budget¶Harbour;override;7         ~ To add one, leave its "change" empty
            rule;allow¶Towns grow on wheat;Port               ~ or write override in a column headed "change"
            rule;allow;coal >=¶R;Port;(0,15)                  ~ 2:3: Cell C2 (coal >=): A spreadsheet may show a negative number as (0,15)
            rule;allow;coal >=¶Total;;7                       ~ 2:1: Cell A2 (rule): This rule concludes nothing. Fill a column
            features;change;name¶Port;override;#NAME?         ~ 2:3: Cell C2 (name): The spreadsheet saved its error #NAME?
            features;change;budget¶Port;overide;7             ~ 2:2: Cell B2 (change): This is empty for something new
            features;change;budget¶Prot;override;7            ~ 2:1: Cell A2 (features): The base pack has no "Prot"
            features;change;budget¶;override;7                ~ 2:1: Cell A2 (features): This row has no name
            features;change¶Port;override¶Port;override       ~ 3:1: Cell A3 (features): "Port" is already given in A2
            features;budget¶Port;7                            ~ 2:1: Cell A2 (features): "Port" is already defined
            name;budget¶Port;7                                ~ The table has no header
            rule;allow;caol >=¶R;Port;7                       ~ 2:3: Cell C2 (caol >=): Location has no fact "caol"
            rule;allow;coal >=¶R;Prot;7                       ~ 2:2: Cell B2 (allow): "Prot" is not defined
            rule;allow;coal >=;river >¶R;Port;7 +;1           ~ 2:3: Cell C2 (coal >=): Expected a value
            rule;allow;coal >=;river >¶R;Port;(7;1)           ~ 2:3: Cell C2 (coal >=): This has a bracket without its partner
            rule;allow;coal >=;coal <¶R;Port;70;20            ~ 2:4: Cell D2 (coal <): coal < 20 can never hold
            """)
    void aProblemNamesItsCell(String csv, String expected) {
        assertThat(check(table("m", csv.replace('¶', '\n'))).problems())
                .first()
                .asString()
                .startsWith("m:catalogs/a.table.csv:")
                .contains(expected);
    }

    @Test
    void smallFilesCannotStandForEndlessText() {
        String wide = "rule,allow" + ",coal >".repeat(1_000) + "\n" + "R,Port\n".repeat(300);
        String repeated = "rule,allow," + "a".repeat(280) + " contains\n"
                + IntStream.range(0, 5)
                        .mapToObj(row -> row + ",Port," + "x|".repeat(16_000) + "\n")
                        .collect(Collectors.joining());

        for (String csv : List.of(wide, repeated)) {
            assertThat(check(table("m", csv)).problems())
                    .singleElement()
                    .asString()
                    .contains("a.table.csv: With this file the pack's tables are past the limit");
        }
    }

    @Test
    void anEmptiedCellTakesTheValueAway() {
        Engine engine = load(table("m", """
                features,change,weights.seaFront,count.1.least,placedBy
                Port,override
                Ironworks,override
                """));

        assertThat(Edits.between(load(), engine))
                .map(edit -> edit.subject() + " " + edit.after())
                .containsExactly(
                        "features.Ironworks.placedBy score",
                        "features.Port.weights.seaFront unset",
                        "features.Port.count []");
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void whatATableLeavesAsItWasFightsNoOtherMod(boolean tableFirst) {
        PackSources other = yaml("other", """
                override:
                  features: {Port: {budget: 9, weights: {traffic: 0.1}}}
                  thresholds: {%s: river >= 20, Towns grow on wheat: farmland >= 60}
                remove: {features: [Sawmill]}
                """.formatted(VIADUCT));
        PackSources tables = PackSources.of(List.of(
                new SourceFile("content/pack.yaml", "pack: {id: tables, name: Tables, base: ironway}"),
                new SourceFile("catalogs/a.table.csv", """
                        features;change;budget;weights.traffic;weights.seaFront
                        Port;override;;0,70;0,9
                        Sawmill;override
                        """),
                new SourceFile("rules/a.table.csv", """
                        rule,change,allow,gradient >=,river >=,tags contains,farmland >=,timber >=
                        %s,override,Viaduct,4,10,MainLine
                        Towns grow on wheat,override,MarketTown,,,,40
                        Sawmills stand among the trees,override,Sawmill,,,,,50
                        """.formatted(VIADUCT))));

        Engine engine = tableFirst ? load(tables, other) : load(other, tables);

        FeatureTemplate port = engine.pack().catalog().template("Port");
        assertThat(port.budget()).isEqualTo(9);
        assertThat(port.weights()).containsEntry("traffic", 0.1).containsEntry("seaFront", 0.9);
        assertThat(rule(engine, VIADUCT).subject().constraints())
                .hasToString("[gradient >= 4, river >= 20, tags contains \"MainLine\"]");
        assertThat(rule(engine, "Towns grow on wheat").subject().constraints()).hasToString("[farmland >= 60]");
        assertThat(engine.pack().overridings()).noneMatch(Overriding::contested);
    }

    @Test
    void twoTablesShareARuleUnlessTheyChangeOneNumber() {
        String row = "rule,change,allow,gradient >=,river >=,tags\n" + VIADUCT + ",override,Viaduct,%s,MainLine";
        PackSources first = table("a", row.formatted("4,10"));
        Engine apart = load(first, table("b", row.formatted("8,20")));
        Engine clashing = load(first, table("b", row.formatted("5,10")));

        assertThat(rule(apart, VIADUCT).subject().constraints().toString()).contains("gradient >= 4, river >= 20");
        assertThat(apart.rules().overridings()).noneMatch(Overriding::contested);
        assertThat(rule(clashing, VIADUCT).subject().constraints().toString()).contains("gradient >= 5");
        assertThat(clashing.rules().overridings()).anyMatch(Overriding::contested);
    }

    @Test
    void anEditedRowDoesNotBringBackARuleThatAnotherModRemoved() {
        PackSources removing = yaml("a", "remove: {rules: [" + VIADUCT + "]}");
        PackSources edited = table("b", "rule,change,allow,gradient >=\n" + VIADUCT + ",override,Viaduct,4");

        assertThatThrownBy(() -> load(removing, edited)).hasMessageContaining("already removed or replaced at a:");
    }

    @Test
    void aTableCanUndoAModThatItRequires() {
        Engine engine = load(
                yaml("first", "override: {features: {Port: {rarity: usual}}}"),
                mod(
                        "m",
                        ", requires: {first: any}",
                        "catalogs/a.table.csv",
                        "features,change,rarity\nPort,override,scarce"));

        assertThat(engine.pack().catalog().template("Port").rarity()).isEqualTo("scarce");
    }

    @Test
    void checkAndDiffSayThatAnOwnBudgetOutlastsANewRarity() {
        PackSources budget = yaml("first", "override: {features: {Colliery: {budget: 7}}}");
        String requires = ", requires: {first: any}";
        String row = "features,change,rarity,budget\nColliery,override,scarce,";
        PackSources rarer = mod("m", requires, "catalogs/a.table.csv", row + "7");
        String sentence = "Colliery keeps its own budget of 7, whatever its rarity.";

        assertThat(check(budget, rarer).warnings())
                .singleElement()
                .asString()
                .contains("Cell C2 (rarity): " + sentence);
        assertThat(check(budget, yaml("m", "override: {features: {Colliery: {rarity: scarce}}}"))
                        .warnings())
                .singleElement()
                .asString()
                .contains(sentence, "budget: null");
        assertThat(check(budget, mod("m", requires, "catalogs/a.table.csv", row))
                        .warnings())
                .isEmpty();
        assertThat(DiffText.of(new PackDiff(
                        Edits.between(load(budget), load(budget, rarer)), List.of(), List.of(), List.of())))
                .contains("features.Colliery.rarity: usual -> scarce. " + sentence);
    }

    @Test
    @Tag("slow")
    void explainCoverageAndMutationPointAtTheCell(@TempDir Path mod) {
        TestFiles.write(mod.resolve("content/pack.yaml"), "pack: {id: m, name: Mod, base: ironway}");
        TestFiles.write(
                mod.resolve("rules/a.table.csv"), "Gates\nrule,allow,coal >=,timber <=\nPit props,Sawmill,60,90");
        TestFiles.write(mod.resolve("rules/a.test.yaml"), """
                cases:
                  Props: {given: {facts: {coal: 59, timber: 0}}, expect: {gates: Sawmill}}
                """);

        assertThat(Run.of("test", "--pack", FOLDER, "--mod", mod).out()).contains("rules/a.table.csv:C3: coal >= 60");
        TestFiles.write(
                mod.resolve("rules/a.test.yaml"),
                "cases: {Props: {given: {facts: {coal: 60, timber: 0}}, expect: {gates: Sawmill}}}");
        assertThat(Run.of("test", "--pack", FOLDER, "--mod", mod, "--coverage").out())
                .containsPattern("a.table.csv:D3: .*timber <= 90");
        assertThat(Run.of("test", "--pack", FOLDER, "--mod", mod, "--mutate").out())
                .containsPattern("a.table.csv:D3: .*90");
        Path out = mod.resolve("out");
        Run.of("generate", "--pack", FOLDER, "--mod", mod, "--locations", 300, "--out", out);
        assertThat(Run.of("explain", out.resolve("world.json"), "--pack", FOLDER, "--mod", mod, "--feature", "Sawmill")
                        .out())
                .containsPattern("coal >= 60.*a.table.csv:C3|a.table.csv:C3.*coal >= 60");
    }

    @Test
    void otherCsvFilesAreNotRead(@TempDir Path mod) throws IOException {
        TestFiles.write(mod.resolve("content/pack.yaml"), "pack: {id: m, name: Mod, base: built-in}");
        Files.write(
                mod.resolve("content/features.csv"), "features;Größe\nrule;\"".getBytes(StandardCharsets.ISO_8859_1));

        CheckReport report = PackCheck.withoutCitadels(PackSources.read(mod));

        assertThat(report.problems()).isEmpty();
        assertThat(report.warnings()).singleElement().asString().contains("features.csv", ".table.csv");
    }

    @Test
    void theManualsTablesMakeASoundMod(@TempDir Path mod) throws IOException {
        List<String> tables = Pattern.compile("(?s)```csv\\R(.*?)```")
                .matcher(Files.readString(Path.of("../docs/tables.md")))
                .results()
                .map(match -> match.group(1))
                .toList();
        TestFiles.write(mod.resolve("content/pack.yaml"), "pack: {id: m, name: Mod, base: built-in}");
        TestFiles.write(mod.resolve("catalogs/a.table.csv"), tables.get(0));
        TestFiles.write(mod.resolve("rules/a.table.csv"), tables.get(1));

        assertThat(PackCheck.withoutCitadels(PackSources.read(mod)).problems()).isEmpty();
    }
}
