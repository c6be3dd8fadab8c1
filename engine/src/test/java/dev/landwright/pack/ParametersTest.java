package dev.landwright.pack;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.collect.Lists;
import dev.landwright.Game;
import dev.landwright.Heath;
import dev.landwright.WideHeath;
import dev.landwright.WorldRequest;
import dev.landwright.engine.Engine;
import dev.landwright.files.AtomicFiles;
import dev.landwright.location.Location;
import dev.landwright.location.finished.FinishedLocation;
import dev.landwright.location.finished.FinishedLocations;
import dev.landwright.pack.catalog.Catalog;
import dev.landwright.pack.load.LoadedPack;
import dev.landwright.pack.load.PackSources;
import dev.landwright.play.Opening;
import dev.landwright.play.moves.GameState;
import dev.landwright.problem.ProblemException;
import dev.landwright.source.SourceFile;
import dev.landwright.validation.Violation;
import dev.landwright.world.World;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ParametersTest {
    private static final Engine USUAL = WideHeath.ENGINE;
    private static final Engine RICH = USUAL.withParameters(Map.of("plenty", "Many", "damp", 99.5));
    private static final World WORLD = RICH.generate(Heath.REQUEST).world();

    @Test
    void aSlipInTheFileThatHoldsThemIsTheOnlyProblem() {
        List<SourceFile> files = List.of(
                new SourceFile("content/pack.yaml", """
                        pack: {id: bare, name: Bare}
                        world: {tiles: hex: 40x26}
                        parameters: {plenty: {description: How much., min: 1, max: 2, default: 1}}
                        """),
                new SourceFile("catalogs/rarities.yaml", "rarities: {common: {budget: 8 * plenty}}"));

        assertThatThrownBy(() -> LoadedPack.load(PackSources.of(files)))
                .hasMessageContaining("not valid YAML")
                .hasMessageNotContaining("budget");
    }

    @Test
    void countsFormulasAndRulesReadThem() {
        assertThat(Heath.featuresOf(WideHeath.WORLD, "Fern")).hasSize(3);
        assertThat(Heath.featuresOf(WORLD, "Fern")).as("7.5, rounded").hasSize(8);
        assertThat(WideHeath.WORLD.locations()).anyMatch(each -> each.tags().contains("Dripping"));
        assertThat(WORLD.locations())
                .noneMatch(each -> each.tags().contains("Dripping") && each.fact("moisture") <= 99.5);
        assertThat(USUAL.withParameters(Map.of("plenty", 0.5))
                        .generate(Heath.REQUEST)
                        .world()
                        .locations())
                .map(each -> each.fact("dripping"))
                .isEqualTo(Lists.transform(WideHeath.WORLD.locations(), each -> each.fact("dripping") / 2));
    }

    @Test
    void choosingADefaultChangesNothingAndChoicesAddUp() {
        assertThat(Heath.json(USUAL.withParameters(Map.of("plenty", "some"))
                        .generate(Heath.REQUEST)
                        .world()))
                .isEqualTo(Heath.json(WideHeath.WORLD));
        assertThat(RICH.withParameters(Map.of("plenty", "few")).pack().parameters())
                .hasToString("[damp=99.5, plenty=few]");
        assertThat(RICH.reload(WideHeath.files("many: 2.5", "many: 3")).pack().values())
                .isEqualTo(Map.of("damp", 99.5, "plenty", 3.0));
    }

    @Test
    void aWorldRecordsThemAndIsJudgedByThem() {
        String json = Heath.json(WORLD);
        World stored = Heath.parse(json);

        assertThat(json).contains("\"parameters\":{\"damp\":99.5,\"plenty\":2.5}");
        assertThat(Heath.json(Heath.WORLD)).doesNotContain("parameters");
        assertThat(USUAL.validate(stored)).isEmpty();
        assertThat(RICH.validate(WideHeath.WORLD)).isEmpty();
        assertThat(USUAL.replay(stored).features()).isEqualTo(WORLD.features());
        assertThat(USUAL.validate(Heath.parse(json.replaceFirst("\"plenty\":2.5", "\"plenty\":1.0"))))
                .map(Violation::toString)
                .anyMatch(fault -> fault.contains("has plenty 2.5, but the world records 1."))
                .anyMatch(fault -> fault.contains("Fern"));
    }

    private static Engine withPlay(Engine engine, String text, String replacement) {
        return engine.reload(PackSources.of(engine.pack().files().all().stream()
                .map(file -> new SourceFile(file.path(), file.text().replace(text, replacement)))
                .toList()));
    }

    private static Game reopened(Game game, Engine engine) throws IOException {
        return engine.openSave(new ByteArrayInputStream(AtomicFiles.Content.bytesOf(game::save)), "save.json");
    }

    @Test
    void playAndSavesGoByTheWorldsValues() throws IOException {
        Engine engine =
                withPlay(withPlay(USUAL, "start: 50", "start: 20 * plenty"), "base: 100 - blight", "base: damp");
        Game game =
                engine.newGame(WORLD, Opening.USUAL.withKnowledge(requireNonNull(WORLD.startLocationId()), "Surveyed"));
        Game opened = reopened(game, engine.withParameters(Map.of("plenty", "few")));

        assertThat(game.overview().holdings()).anyMatch(each -> each.amount() == 50);
        assertThat(opened.notes()).isEmpty();
        assertThat(opened.dossier(opened.here()))
                .isEqualTo(game.dossier(game.here()))
                .asString()
                .contains("99.5");
    }

    @Test
    void aPlayerComesToKnowALabelWhoseRuleReadsOne() {
        Location wet = WORLD.locations().stream()
                .filter(each -> each.tags().contains("Wet"))
                .findFirst()
                .orElseThrow();
        Game game = withPlay(USUAL, "moisture >= 55", "moisture >= 20 * plenty")
                .newGame(WORLD, Opening.USUAL.withKnowledge(wet.id(), "Scouted"));

        assertThat(game.dossier(wet.id())).asString().contains("Wet").doesNotContain("plenty");
    }

    @Test
    void aSaveOpensAfterAParameterIsNarrowedOrRemovedOrGained() throws IOException {
        Game game = USUAL.newGame(WORLD);
        Game narrowed = reopened(game, WideHeath.edited("max: 100, default", "max: 60, default"));
        Game renamed = reopened(game, WideHeath.edited("plenty", "bounty"));

        assertThat(GameState.of(narrowed.playthrough()).facts(0).get("damp")).isEqualTo(60);
        assertThat(GameState.of(renamed.playthrough()).facts(0).asMap())
                .containsEntry("bounty", 1.0)
                .containsEntry("damp", 99.5);
    }

    @Test
    void aSurveySuitsOtherValuesUnlessTheyShapeTheMap() {
        Engine shaping = WideHeath.edited("classes:", "routes: {riverCrossing: 2 * plenty}\nclasses:");
        WorldRequest small = Heath.REQUEST.withLocations(90);

        assertThat(USUAL.survey(small).suits(RICH.pack())).isTrue();
        assertThat(shaping.survey(small)
                        .suits(shaping.withParameters(Map.of("plenty", "few")).pack()))
                .isFalse();
    }

    @Test
    void aFinishedLocationCannotSupplyOne() {
        WorldRequest request = WorldRequest.defaults()
                .withFinished(FinishedLocations.of(List.of(
                        FinishedLocation.of("a", LocationKind.LAND_INLAND).with("damp", 3))));

        assertThatThrownBy(() -> USUAL.generate(request)).hasMessageContaining("gives damp, which is a parameter.");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            plenty | lots | plenty cannot be "lots". Choose one of: few, some, many.
            plenty | 2    | plenty cannot be "2". Choose one of: few, some, many.
            damp   | 101  | damp cannot be "101". Give a number from 0 to 100.
            damp   | 1,5  | with a decimal point.
            damp   | NaN  | Give a number
            dampe  | 1    | Did you mean "damp"?
            """)
    void aWrongChoiceIsRefused(String id, String value, String message) {
        assertThatThrownBy(() -> USUAL.withParameters(Map.of(id, value)))
                .isInstanceOf(ProblemException.class)
                .hasMessageContaining(message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            default: some    | default: most         | The default of plenty cannot be "most".
            , default: some  | ''                    | plenty needs the key "default".
            min: 0, max: 100 | min: 0                | needs either choices
            min: 0, max: 100 | min: 100, max: 0      | Its max must be above its min.
            few: 0.5         | a/b: 0.5              | "a/b" cannot name a choice.
            '  luck: {'      | '  damp: {group: a, description: b, formula: 1}\\n  luck: {' | "damp" is already a fact
            count: {number: 3 * plenty} | effects: {shifts: {damp: 1}} | damp is a parameter, which nothing changes.
            3 * plenty       | 3 * plenti             | Did you mean the parameter "plenty"?
            3 * plenty       | wood * plenty         | so it can read parameters but not wood.
            3 * plenty       | plenty * noise("a")   | so it can read parameters but not noise("a").
            3 * plenty       | 3 * plenty +          | Expected a value
            3 * plenty       | plenty - 3            | but is "plenty - 3". With plenty=1 that is -2.
            """)
    void aMistakeIsNamedOnceInItsFile(String text, String replacement, String message) {
        assertThatThrownBy(() -> WideHeath.edited(text, replacement.replace("\\n", "\n")))
                .isInstanceOfSatisfying(
                        ProblemException.class,
                        fault -> assertThat(fault.problems())
                                .singleElement()
                                .satisfies(problem -> assertThat(problem.toString())
                                        .startsWith("rules/scopes.yaml:")
                                        .contains(message)));
    }

    @Test
    void bothEndsOfARangeMayFollowFromOneAndFractionsAreExact() {
        Catalog catalog = WideHeath.edited(
                        "{number: 3 * plenty}", "{number: plenty / 2..damp / 3, budget: (0.1 + 0.2) * plenty}")
                .pack()
                .catalog();

        assertThat(catalog.template("Fern").count())
                .singleElement()
                .hasToString("1..13 and at most 0.3 for each 1,000 Locations in the world");
    }
}
