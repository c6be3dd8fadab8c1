package dev.landwright.export;

import static dev.landwright.export.Exports.ENGINE;
import static dev.landwright.export.Exports.IRREGULAR;
import static dev.landwright.export.Exports.objects;
import static dev.landwright.export.Exports.property;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import dev.landwright.Game;
import dev.landwright.cli.Run;
import dev.landwright.dossier.FeatureDossier;
import dev.landwright.dossier.KnownLocation;
import dev.landwright.dossier.LocationDossier;
import dev.landwright.dossier.Named;
import dev.landwright.files.FileKind;
import dev.landwright.pack.Discovery;
import dev.landwright.pack.play.Stage;
import dev.landwright.placement.Feature;
import dev.landwright.play.Opening;
import dev.landwright.play.Side;
import dev.landwright.world.World;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.w3c.dom.Element;

class ExportCommandTest {

    private static final String START = Objects.requireNonNull(IRREGULAR.startLocationId());
    private static final String FAR = IRREGULAR.features().stream()
            .map(Feature::locationId)
            .filter(id -> IRREGULAR.location(id).kind().isLand())
            .max(Comparator.comparingDouble(id -> IRREGULAR
                    .location(id)
                    .cell()
                    .centroid()
                    .distanceTo(IRREGULAR.location(START).cell().centroid())))
            .orElseThrow();

    @TempDir
    Path folder;

    private static Game game(World world, Opening blue) {
        return ENGINE.newGame(world, List.of(Side.of("blue", blue, "bo"), Side.of("red", Opening.USUAL, "ria")))
                .as("ria");
    }

    private Path saved(Game game, String name) {
        game.save(folder.resolve(name));
        return folder.resolve(name);
    }

    private Map<String, String> filesIn(String name) throws IOException {
        try (Stream<Path> files = Files.list(folder.resolve(name))) {
            return files.collect(Collectors.toMap(file -> String.valueOf(file.getFileName()), FileKind::digestOf));
        }
    }

    @ParameterizedTest
    @EnumSource
    void aViewHasTheSameBytesWhateverIsHidden(Format format) throws IOException {
        Game game = game(IRREGULAR, Opening.USUAL.withCharacterAt(FAR));
        Set<String> known =
                game.knownLocations().stream().map(KnownLocation::locationId).collect(Collectors.toSet());
        Set<String> hidden = IRREGULAR.features().stream()
                .filter(each -> game.playthrough().features(each.locationId()).get(each.id()) == Stage.HIDDEN
                        || !known.contains(each.locationId()))
                .map(Feature::id)
                .collect(Collectors.toSet());
        World other = Exports.edited(IRREGULAR, tree -> {
            tree.put("seed", 99).remove(List.of("rivers", "roads"));
            Iterables.removeIf(
                    tree.get("features"),
                    each -> hidden.contains(each.get("featureId").asText()));
            for (JsonNode each : tree.get("locations")) {
                String id = each.get("locationId").asText();
                ObjectNode facts = (ObjectNode) each.get("facts");
                Map<String, Double> told = game.dossier(id).facts();
                if (!known.contains(id)) {
                    ((ObjectNode) each).put("name", "Elsewhere").putArray("tags");
                    facts.put("fertility", 1);
                } else if (!told.containsKey("ancientness")) {
                    facts.put("ancientness", 1);
                }
            }
            tree.get("provinces").forEach(each -> ((ObjectNode) each).put("name", "Unheard of"));
        });
        assertThat(hidden).anyMatch(id -> id.endsWith("@" + START));
        assertThat(known).doesNotContain(FAR);

        Path first = saved(game, "first.json");
        Path second = saved(
                game(
                        other,
                        Opening.USUAL
                                .withCharacterAt(FAR)
                                .withKnowledge(IRREGULAR.locations().get(0).id(), "Sighted")),
                "second.json");
        Run run = Run.of("export", first, "--faction", "red", "--to", format, "--out", folder.resolve("a"));
        Run.of("export", second, "--faction", "red", "--to", format, "--out", folder.resolve("b"));
        Run.of("export", first, "--faction", "blue", "--to", format, "--out", folder.resolve("c"));

        assertThat(run.out()).startsWith("Exported " + known.size() + " Locations, as red knows");
        assertThat(filesIn("a")).isEqualTo(filesIn("b")).isNotEqualTo(filesIn("c"));
    }

    @Test
    void aViewHasWhatItsDossiersHaveAndOnlyTheTilesThatItNeeds() throws Exception {
        Feature found = IRREGULAR.features().stream()
                .filter(each -> each.locationId().equals(START))
                .findFirst()
                .orElseThrow();
        Game game = ENGINE.newGame(IRREGULAR, Opening.USUAL.withDiscovery(found.id(), Discovery.DISCOVERED));

        Run run = Run.of("export", saved(game, "game.json"), "--to", "tiled", "--out", folder, "--json");

        Element map = Exports.xml(folder.resolve("world.tmx"));
        List<LocationDossier> dossiers =
                Lists.transform(game.knownLocations(), each -> game.dossier(each.locationId()));
        assertThat(new ObjectMapper().readTree(run.out()).get("faction").asText())
                .isEqualTo("player");
        assertThat(objects(map, "Features"))
                .map(each -> each.getAttribute("name"))
                .isNotEmpty()
                .isEqualTo(dossiers.stream()
                        .flatMap(each -> each.features().stream())
                        .map(FeatureDossier::label)
                        .toList());
        assertThat(objects(map, "Hints"))
                .hasSize(dossiers.stream().mapToInt(each -> each.hints().size()).sum());
        assertThat(objects(map, "Faction"))
                .map(each -> property(each, "locationId"))
                .containsExactly(START);
        assertThat(Exports.all(Exports.xml(folder.resolve("classes.tsx")), "tile"))
                .map(tile -> property(tile, "classId"))
                .filteredOn(id -> !id.isEmpty())
                .hasSameElementsAs(dossiers.stream()
                        .flatMap(each -> Stream.ofNullable(each.derivedClass()))
                        .map(Named::id)
                        .toList());
    }

    @Test
    void aViewLeavesNothingOfAnEarlierTruthInItsFolderButWhatAPersonEdited() throws IOException {
        Path world = Exports.stored(IRREGULAR, folder.resolve("world.json"));
        Run.of("export", world, "--to", "ids", "--out", folder.resolve("ids"));
        Files.writeString(folder.resolve("ids/regions.csv"), "mine");

        Run.of("export", world, "--to", "ids", "--out", folder.resolve("ids"), "--faction", "player");

        assertThat(filesIn("ids"))
                .containsOnlyKeys(
                        ".exported-ids", "locations.png", "locations.csv", "void.png", "world.yaml", "regions.csv");
    }

    @Test
    void aMapThatWasEditedInTiledIsNotReplaced() throws IOException {
        Path world = Exports.stored(IRREGULAR, folder.resolve("world.json"));
        Run.of("export", world, "--to", "tiled", "--out", folder);
        String edited = Files.readString(folder.resolve("world.tmx")).replace("Rivers", "Streams");
        Files.writeString(folder.resolve("world.tmx"), edited);

        Run again = Run.of("export", world, "--to", "tiled", "--out", folder);

        assertThat(again.exitCode()).isEqualTo(1);
        assertThat(again.err()).contains("world.tmx: This file was made or edited by hand");
        assertThat(folder.resolve("world.tmx")).hasContent(edited);
    }

    @Test
    void whatCannotBeExportedIsNamed() throws IOException {
        Path save = saved(game(IRREGULAR, Opening.USUAL), "game.json");
        Path foreign = Exports.stored(
                Exports.edited(IRREGULAR, tree -> ((ObjectNode) tree.get("pack")).put("id", "other")),
                folder.resolve("a.json"));
        Path damaged = Exports.stored(
                Exports.edited(IRREGULAR, tree -> ((ObjectNode) tree.at("/features/0")).put("locationId", "L999")),
                folder.resolve("b.json"));
        Path out = folder.resolve("out");

        assertThat(Stream.of(
                                Run.of("export", save, "--to", "ids", "--out", out),
                                Run.of("export", save, "--to", "ids", "--out", out, "--faction", "rde"),
                                Run.of("export", foreign, "--to", "tiled", "--out", out),
                                Run.of("export", damaged, "--to", "tiled", "--out", out))
                        .map(run -> run.exitCode() + " " + run.err()))
                .satisfiesExactly(
                        said -> assertThat(said).startsWith("2").contains("--faction: blue, red."),
                        said -> assertThat(said).startsWith("1").contains("\"rde\"", "red"),
                        said -> assertThat(said).startsWith("1").contains("made with the pack \"other\""),
                        said -> assertThat(said).startsWith("1").contains("There is no Location \"L999\""));
        assertThat(out).doesNotExist();
    }
}
