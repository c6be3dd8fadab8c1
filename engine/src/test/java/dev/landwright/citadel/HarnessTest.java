package dev.landwright.citadel;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.landwright.citadel.library.CitadelWorks;
import dev.landwright.citadel.library.Template;
import dev.landwright.pack.load.LoadedPack;
import dev.landwright.pack.load.PackSources;
import dev.landwright.problem.Problem;
import dev.landwright.problem.ProblemException;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Tag("slow")
class HarnessTest {
    private static String faults(String modYaml) {
        return Harness.verify(Sites.mod(modYaml)).problems().stream()
                .map(Problem::toString)
                .collect(joining("\n"));
    }

    /** Proves the one template, as rolling it does. */
    private static String faultOf(String shapeClass, String... rows) {
        CitadelWorks citadels = CitadelWorks.of(Sites.mod(Sites.template(shapeClass, rows)));
        return catchThrowableOfType(
                        ProblemException.class, () -> citadels.rollOnTemplate("mine", Sites.PLAINS, new Random(1)))
                .getMessage();
    }

    @Test
    void theBuiltInLibraryKeepsEveryPromise() {
        Harness.Report report = Harness.verify(Sites.PACK);
        assertThat(report.problems()).isEmpty();
        assertThat(report.templates()).isGreaterThanOrEqualTo(6 * 10 * 8);
        assertThat(report.leastSpareCells()).containsExactly(0, 0, 0, 1, 4);
    }

    @Test
    void everyTemplateHasItsClassesFullFootprintCap() {
        for (Template template : Sites.BUILT_IN.templates()) {
            Set<Spot> plots = template.tranches().keySet();
            boolean square = plots.stream()
                    .anyMatch(at -> plots.containsAll(List.of(at.plus(1, 0), at.plus(0, 1), at.plus(1, 1))));
            assertThat(square)
                    .as(template.id())
                    .isNotEqualTo(template.shapeClass().equals("LINEAR"));
            assertThat(template.linkCells().isEmpty())
                    .as(template.id())
                    .isNotEqualTo(template.shapeClass().equals("IRREGULAR"));
        }
    }

    @Test
    void aPackWithoutACitadelHasNothingToProve() {
        LoadedPack pack = LoadedPack.load(PackSources.of(Sites.PACK.files().all().stream()
                .filter(file -> !file.path().startsWith("catalogs/citadel/"))
                .toList()));
        assertThat(Harness.verify(pack).problems()).isEmpty();
        assertThatThrownBy(() -> CitadelWorks.of(pack)).hasMessageStartingWith("The pack \"valenar\" has no citadel.");
    }

    @Test
    void aBareSilhouetteHasItsLevelsWorkedOutHoweverTheFileWasSaved() {
        String file = Sites.template("IRREGULAR", "..........", ".@#--## ##", " ##  ##-##  ");
        for (String saved : List.of(file, "\uFEFF" + file.replace("\n", "\r\n"))) {
            LoadedPack pack = Sites.mod(saved);
            assertThat(CitadelWorks.of(pack).template("mine").drawing()).containsExactly("@1--12.34", "11..23-34");
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            @##/#x#     ; 7:10: mine: "x" means nothing in a drawing.
            @##/##@     ; 7:11: mine: this is a second core.
            '###/###'   ; 3:5: mine: the drawing has no core.
            @#./##./..# ; 8:11: mine: this plot is not joined to the core.
            @#-/##.     ; 6:11: mine: this link must run straight
            @1#/112     ; 6:11: mine: this plot has no level, but others have.
            """)
    void aFaultInADrawingIsPointedAt(String rows, String expected) {
        LoadedPack pack = Sites.mod(Sites.template("COMPACT", rows.split("/", -1)));
        assertThatThrownBy(() -> CitadelWorks.of(pack)).hasMessageStartingWith("catalogs/mod.yaml:" + expected);
    }

    @Test
    void aDrawingMustBeALiteralBlock() {
        assertThatThrownBy(() -> CitadelWorks.of(
                        Sites.mod(Sites.template("COMPACT", "@##", "###").replace("|", ">"))))
                .hasMessageContaining("mod.yaml:5:14: mine: write \"cells: |\"");
    }

    @Test
    void aStripMayNotHoldASquare() {
        assertThat(faultOf("LINEAR", "##@##", "...##")).isEqualTo("""
                catalogs/mod.yaml:3: mine: its footprint cap is 5, but that of LINEAR is 4: it has room (X) for level 5's 1 ADMIN_SPIRE (2x2).
                      ##@XX
                      ...XX""");
    }

    @Test
    void wrongLevelsAreAnsweredWithRightOnes() {
        assertThat(faultOf("LINEAR", "22@1222", "......."))
                .contains(
                        "its levels reveal [2, 7, 7, 7] plots in all, but the schedule is [4, 7, 7, 7]",
                        "\n      11@1222");
    }

    @Test
    void theRevealRadiatesAndCrossesALinkLast() {
        assertThat(faultOf("LINEAR", "121@122"))
                .contains("reveals plots (X) that only fog joins to the core", "\n      X##@###");
        assertThat(faultOf("IRREGULAR", "@1-122", "12"))
                .contains("level 1 crosses a link while plots (X)", "\n      @#-###\n      #X....");
    }

    @Test
    void roomThatIsRevealedTooLateBreaksTheGuarantee() {
        assertThat(faultOf("SPRAWLING", "@##############", ".............##", "..............#"))
                .endsWith("""
                Level 5 takes 1 ADMIN_SPIRE (2x2), 1 SPACEPORT (2x1), 2 HAB_DOME, 1 MINE, 1 SCANNER_ARRAY, 1 POWER_PLANT, 4 FARM: \
                15 cells, which do not fit on the 16 revealed plots. Fogged plots are ?:
                      @##############
                      .............#?
                      ..............?""")
                .contains("it guarantees level 5, but with buildings at level 2 it stops at 4.");
    }

    @Test
    void aHardCapThatCannotBeBuiltIsCaught() {
        assertThat(faultOf("IRREGULAR", "@#-#-#-#-#", "##........", "|.........", "#-#-#-#..."))
                .contains("its hard cap is level 5, but with every building at its highest level it stops at 4.");
    }

    @Test
    void aTableThatPromisesTooMuchIsCaught() {
        assertThat(faults("override: {citadel: {levels: {5: {spareCells: 3}}}}"))
                .contains(
                        "spareCells is 3, but with buildings at level 2, level 5 takes 15 cells",
                        "Raise spareCells to 4.")
                .contains("compact-14-1: it guarantees level 5, but with buildings at level 2 it stops at 4.");
        assertThat(faults("override: {citadel: {levels: {5: {minCells: 10, spareCells: 5}}}}"))
                .contains("Raise minCells to 11.");
    }

    @Test
    void aTurnedCopyAndAThinBucketAreCaught() {
        assertThat(faults(Sites.template("COMPACT", "@#", "##", "##")))
                .contains("mine has the same plots as compact-06-");
        assertThat(faults("remove: {citadel: {templates: [linear-07-1]}}"))
                .contains("LINEAR needs 8 different templates for each size, but has 7 of 7 plots.");
        assertThat(faultOf("COMPACT", "@#", "##"))
                .contains("it has 4 plots, but a site of class COMPACT has one of [6, 7, 9,");
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            remove: {citadel: {levels: [3]}}                                  ; Level 4 has no level 3 below it.
            override: {citadel: {levels: {3: {revealed: 0.2}}}}               ; revealed is 0.2 here but 0.55 at the level before.
            override: {citadel: {levels: {2: {keyBuildings: [FARM]}}}}        ; FARM stands in for MINE
            override: {citadel: {shapes: {LINEAR: {baselinePower: plots}}}}   ; can read only "slots", not "plots".
            override: {citadel: {energySources: {WIND: {supplyByLevel: 3}}}}  ; supplyByLevel has 1 number.
            override: {citadel: {terrains: {HILLS: {colour: brown}}}}         ; colour is "brown".
            override: {citadel: {fromLocation: {size: maxAround(fertility)}}} ; maxAround(fertility) works only in the formula of a fact
            """)
    void tablesThatDisagreeStopThePackFromLoading(String yaml, String expected) {
        assertThatThrownBy(() -> Sites.mod(yaml))
                .isInstanceOf(ProblemException.class)
                .hasMessageContaining(expected);
    }

    @Test
    void theForgeMakesNewSoundTemplatesFromItsSeed() {
        for (String shape : Sites.BUILT_IN.catalog().shapes().keySet()) {
            List<Template> made = Sites.BUILT_IN.forge(shape, 7, 2, 5);
            assertThat(made)
                    .hasSize(2)
                    .hasToString(Sites.BUILT_IN.forge(shape, 7, 2, 5).toString());
            assertThat(made.toString())
                    .isNotEqualTo(Sites.BUILT_IN.forge(shape, 7, 2, 6).toString());
        }
    }
}
