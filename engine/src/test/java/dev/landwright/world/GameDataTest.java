package dev.landwright.world;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.base.Strings;
import com.google.common.collect.Lists;
import dev.landwright.Heath;
import dev.landwright.engine.Engine;
import dev.landwright.engine.SurveyedMap;
import dev.landwright.files.AtomicFiles;
import dev.landwright.location.graph.Topology;
import dev.landwright.pack.load.PackSources;
import dev.landwright.placement.Feature;
import dev.landwright.source.SourceFile;
import dev.landwright.wording.Numbers;
import dev.landwright.world.stored.GeoJson;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GameDataTest {
    private static final SurveyedMap SURVEY = Heath.ENGINE.survey(Heath.REQUEST);
    private static final String FIELDS = """
            data:
              features:
                prefab: {type: text, default: none}
                size: {type: text, choices: [small, large]}
                amount: {type: integer, min: 1, max: 9}
                paved: {type: boolean}
              classes:
                icon: {type: text}
                moveCost: {type: number, default: 1}
            """;
    private static final Engine ENGINE = pack(
            "amount: 'noise(\"size\") < 0.5 ? 2 : 60', prefab: 007, size: large, paved: yes",
            "icon: \"a b/ü.png\", moveCost: 1 + wood / 100",
            "");
    private static final World WORLD = ENGINE.generate(SURVEY).world();

    /** Heath, with data on its roads and its woods. */
    private static Engine pack(String ofRoad, String ofWood, String rules) {
        List<SourceFile> files = new ArrayList<>(
                List.of(new SourceFile("catalogs/data.yaml", FIELDS), new SourceFile("rules/data.drl", rules)));
        Heath.FILES
                .all()
                .forEach(file -> files.add(new SourceFile(
                        file.path(),
                        file.text()
                                .replace("name: road,", "name: road, data: {" + ofRoad + "},")
                                .replace("name: Wood,", "name: Wood, data: {" + ofWood + "},"))));
        return Heath.ENGINE.reload(PackSources.of(files));
    }

    @Test
    void featuresHaveTheirTemplatesValuesInTheirDeclaredTypesAndRanges() {
        assertThat(Heath.featuresOf(WORLD, "Road"))
                .extracting(Feature::data)
                .containsOnly(
                        Map.of("amount", 2L, "prefab", "007", "size", "large", "paved", true),
                        Map.of("amount", 9L, "prefab", "007", "size", "large", "paved", true));
        assertThat(Heath.featuresOf(WORLD, "Inn")).extracting(Feature::data).containsOnly(Map.of("prefab", "none"));
        assertThat(Lists.transform(WORLD.features(), Feature::id))
                .isEqualTo(Lists.transform(Heath.WORLD.features(), Feature::id));
    }

    @Test
    void locationsHaveThoseOfTheClassThatIsShown() {
        assertThat(WORLD.locations())
                .anyMatch(each -> each.derivedClass().equals("Wood"))
                .allSatisfy(each -> assertThat(each.data())
                        .isEqualTo(
                                switch (each.derivedClass()) {
                                    case "Wood" ->
                                        Map.of(
                                                "icon",
                                                "a b/ü.png",
                                                "moveCost",
                                                Numbers.stored(1 + each.fact("wood") / 100));
                                    case "Heath" -> Map.of("moveCost", 1.0);
                                    default -> Map.of();
                                }));
    }

    @Test
    void theyAreStoredAndExported() {
        World stored = Heath.parse(Heath.json(WORLD));

        assertThat(stored).isEqualTo(WORLD);
        assertThat(ENGINE.validate(stored)).isEmpty();
        assertThat(Heath.json(WORLD))
                .contains("\"data\":{\"amount\":9,\"paved\":true,\"prefab\":\"007\",\"size\":\"large\"}");
        assertThat(new String(AtomicFiles.Content.bytesOf(out -> GeoJson.write(WORLD, out)), StandardCharsets.UTF_8))
                .contains("\"amount\":9,\"paved\":true", "\"icon\":\"a b/ü.png\"");
    }

    @Test
    void rulesReadThem() {
        Engine engine = pack(
                "amount: 'noise(\"size\") < 0.5 ? 2 : 9', size: large, paved: true", "moveCost: 3, icon: tree", """
                rule "No tanning in woods" when $l : Location(moveCost > 2, icon == "tree") then placement.forbid($l, "Tannery"); end
                rule "No inn by a great road"
                when
                    $c : Candidate(template == "Inn", prefab == "none", amount == 0, !paved)
                    $r : Nearby(candidate == $c, hops <= 1, amount > $c.amount + 5, size == "large", paved)
                then
                    placement.conflict($c, $r);
                end
                """);
        World world = engine.generate(SURVEY).world();
        Topology topology = Topology.of(world.locations());
        Function<World, List<Object>> amountsByInns = some -> Heath.featuresOf(some, "Road").stream()
                .filter(road -> Heath.featuresOf(some, "Inn").stream()
                        .anyMatch(inn -> topology.within(topology.indexOf(inn.locationId()), 1).stream()
                                .anyMatch(hop -> hop.index() == topology.indexOf(road.locationId()))))
                .map(road -> requireNonNull(road.data().get("amount")))
                .toList();
        Predicate<Feature> inAWood =
                each -> world.location(each.locationId()).derivedClass().equals("Wood");

        assertThat(amountsByInns.apply(WORLD)).contains(9L);
        assertThat(amountsByInns.apply(world)).containsOnly(2L);
        assertThat(Heath.featuresOf(WORLD, "Tannery")).anyMatch(inAWood);
        assertThat(Heath.featuresOf(world, "Tannery")).isNotEmpty().noneMatch(inAWood);
        assertThat(engine.validate(world)).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            amuont: 3      |                       |                                | Did you mean "amount"
            amount: 12     |                       |                                | a whole number from 1 to 9
            amount: 2.5    |                       |                                | a whole number from 1 to 9
            amount: lots   |                       |                                | "lots" is not defined under facts
            size: larg     |                       |                                | Did you mean "large"
            prefab: [a]    |                       |                                | takes a single value
                           | prefab: a             |                                | not defined under data.classes
                           | moveCost: noise("a")  |                                | a fact, and read that
                           |                       | Candidate(size == "huge")      | "huge" is not defined
                           |                       | Candidate(prefab > 3)          | has no order
                           |                       | Candidate(amont > 3)           | Did you mean "amount"
            """)
    void mistakesAreRefused(
            @Nullable String ofRoad, @Nullable String ofWood, @Nullable String pattern, String message) {
        String rule = pattern == null ? "" : "rule \"R\" when $c : " + pattern + " then placement.bias($c, 2); end";

        assertThatThrownBy(() -> pack(Strings.nullToEmpty(ofRoad), Strings.nullToEmpty(ofWood), rule))
                .hasMessageContaining(message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            features: {wood: {type: number}}                    | already means something
            features: {quality: {type: number}}                 | already means something
            classes: {provinceId: {type: text}}                 | already means something
            features: {a: {type: number, default: few}}         | must be a number
            features: {a: {type: number, choices: [x]}}         | Only text has choices
            classes: {icon: {type: text, required: true}}       | Heath needs "icon" under data
            """)
    void faultyDeclarationsAreRefused(String section, String message) {
        assertThatThrownBy(() -> Heath.edited("classes:\n  Wood", "data: {" + section + "}\nclasses:\n  Wood"))
                .hasMessageContaining(message);
    }

    @Test
    void labelRulesCannotReadWhatFollowsFromLabels() {
        assertThatThrownBy(() ->
                        pack("", "", "rule \"R\" when $l : Location(moveCost > 1) then tags.add($l, \"Wet\"); end"))
                .hasMessageContaining("not known yet");
    }
}
