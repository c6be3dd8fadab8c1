package dev.landwright.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Collections2;
import dev.landwright.Game;
import dev.landwright.Landwright;
import dev.landwright.WorldRequest;
import dev.landwright.pack.PackFiles;
import dev.landwright.pack.StackedMod;
import dev.landwright.pack.load.StackPaths;
import dev.landwright.placement.Feature;
import dev.landwright.world.World;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Stacks as players and authors make them: from folders and zips, some of which {@code init} wrote. */
class StackCommandsTest {
    private static final Path IRONWAY = Path.of("../examples/ironway");
    private static final WorldRequest SMALL =
            WorldRequest.defaults().withSeed(2).withLocations(500);

    @TempDir
    private Path folder;

    private Path mod(String id, String base, Map<String, String> files) throws IOException {
        Path mod = folder.resolve(id);
        Files.createDirectories(mod.resolve("content"));
        Files.writeString(mod.resolve("content/pack.yaml"), "pack: {id: " + id + ", name: M, base: " + base + "}");
        for (Map.Entry<String, String> file : files.entrySet()) {
            Files.writeString(mod.resolve("content/" + file.getKey()), file.getValue());
        }
        return mod;
    }

    private Path started(String name, Object... options) {
        Path mod = folder.resolve(name);
        succeeded(Stream.concat(Stream.of("init", mod), Stream.of(options)).toArray());
        return mod;
    }

    private Path zipped(Path mod) throws IOException {
        Path zip = folder.resolve(mod.getFileName() + ".zip");
        try (ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(zip));
                Stream<Path> files = Files.walk(mod)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                out.putNextEntry(new ZipEntry(folder.relativize(file).toString()));
                Files.copy(file, out);
            }
        }
        return zip;
    }

    private static Run succeeded(Object... args) {
        Run run = Run.of(args);
        assertThat(run.exitCode()).as(run.out() + run.err()).isZero();
        return run;
    }

    private static PackFiles files(@Nullable Path game, List<Path> mods) {
        return new StackPaths(game, mods).read();
    }

    /** The one world that every order of the mods gives. */
    private static World inEveryOrder(Landwright first, @Nullable Path game, List<Path> mods) {
        List<World> worlds = new ArrayList<>();
        for (List<Path> order : Collections2.permutations(mods)) {
            Landwright stacked = first.reload(files(game, order));
            World world = stacked.generate(SMALL).world();
            worlds.add(world);

            assertThat(world.pack().mods())
                    .map(StackedMod::id)
                    .isEqualTo(order.stream()
                            .map(mod -> mod.getFileName().toString().replace(".zip", ""))
                            .toList());
            assertThat(world.features()).isEqualTo(worlds.get(0).features());
            assertThat(world.locations()).isEqualTo(worlds.get(0).locations());
        }
        assertThat(first.validate(worlds.get(worlds.size() - 1))).isEmpty();
        return worlds.get(0);
    }

    @Test
    void threeModsStackOnValenarInEveryOrderAndOneLeavesASave() throws IOException {
        Path springs = started("springs");
        Path salt = zipped(mod("salt", "valenar", Map.of("salt.yaml", """
                features:
                  SaltPan:
                    {name: Salt Pan, description: White., family: NaturalResource, rarity: uncommon, kinds: [land-coastal], count: {number: 2}, weights: {warmth: 1}}
                play:
                  holdings: {salt: {name: Salt}}
                """, "salt.drl", """
                rule "Pans" when $l : Location() then placement.allow($l, "SaltPan"); end
                """)));
        Path woods = mod("woods", "built-in", Map.of("woods.yaml", """
                remove: {features: [WitchPath]}
                override: {thresholds: {Deep Forest is nearly all trees: forestCoverage >= 80}}
                """));
        Landwright all = Landwright.load(files(null, List.of(springs, salt, woods)));
        World world = inEveryOrder(all, null, List.of(springs, salt, woods));
        assertThat(world.features())
                .map(Feature::templateId)
                .contains("HotSpring", "SaltPan")
                .doesNotContain("WitchPath");

        Path whole = folder.resolve("whole.json");
        Path without = folder.resolve("without.json");
        Path restored = folder.resolve("restored.json");
        all.newGame(world).grant("salt", 7).game().save(whole);
        Game bare = all.reload(files(null, List.of(springs, woods))).openSave(whole);
        bare.save(without);
        Game back = all.openSave(without);
        back.save(restored);

        assertThat(bare.notes()).contains("The mod \"salt\" was on, in version 1, and is missing.");
        assertThat(bare.overview().toString()).doesNotContain("Salt");
        assertThat(bare.advance(24).blockers()).isEmpty();
        assertThat(back.notes()).containsExactly("The mod \"salt\" is new.");
        assertThat(back.overview().toString()).contains("Salt");
        assertThat(restored).hasSameBinaryContentAs(whole);
    }

    @Test
    void twoModsThatInitStartedStackOnIronwayInEitherOrder() throws IOException {
        Path canals = started("canals", "--pack", IRONWAY);
        Path towers = zipped(started("towers", "--pack", IRONWAY));
        List<Path> mods = List.of(canals, towers);

        assertThat(inEveryOrder(Landwright.load(files(IRONWAY, mods)), IRONWAY, mods)
                        .features())
                .map(Feature::templateId)
                .contains("CanalsLandmark", "TowersLandmark", "Colliery");
        succeeded("check", "--strict", "--pack", IRONWAY, "--mod", canals, "--mod", towers);
        assertThat(succeeded("test", "--pack", IRONWAY, "--mod", canals, "--mod", towers, "--min-coverage", 100)
                        .out())
                .contains("4 passed");

        Path locks = started("locks", "--pack", IRONWAY, "--mod", canals);
        assertThat(Run.of("check", "--pack", IRONWAY, "--mod", locks).err()).contains("\"locks\" requires \"canals\"");
        assertThat(Run.of("check", "--pack", canals).err())
                .contains("This is a mod of \"ironway\", which is not loaded.");
    }

    @Test
    void aWorldOfTheBaseIsNoStrangerToAModAndThatOfAnotherGameIsNamedFirst() {
        Path springs = started("springs");
        Path ours = folder.resolve("ours/world.json");
        Path theirs = folder.resolve("theirs/world.json");
        succeeded("generate", "--locations", 200, "--out", ours.getParent());
        succeeded("generate", "--pack", IRONWAY, "--locations", 150, "--out", theirs.getParent());

        succeeded("export", ours, "--to", "tiled", "--pack", springs, "--out", folder.resolve("tiled"));
        assertThat(succeeded("dossier", ours, "--pack", springs).err()).doesNotContain("made with");
        for (String command : List.of("dossier", "validate", "explain")) {
            assertThat(Run.of(command, theirs).err().lines().skip(1))
                    .as(command)
                    .first()
                    .asString()
                    .startsWith("This world was made with the pack \"ironway\", not \"valenar\".");
        }
        assertThat(succeeded("dossier", theirs, "--location", "L001", "--reveal")
                        .err()
                        .lines())
                .anyMatch(note -> note.startsWith("This world was made with the pack \"ironway\""))
                .filteredOn(note -> note.startsWith("The pack has no template"))
                .singleElement()
                .asString()
                .contains("\"Colliery\", ", "\" or \"");
    }

    @Test
    void theToolsSayWhoSetAValueAndWhomItOverrode() throws IOException {
        String text =
                "override:\n  features: {Sawmill: {minSpacing: %d}}\n  thresholds: {Sawmills stand among the trees: timber >= %d}";
        Path a = mod("a", "ironway", Map.of("m.yaml", text.formatted(1, 40)));
        Path b = mod("b", "ironway", Map.of("m.yaml", text.formatted(2, 60)));
        String value = "features.Sawmill.minSpacing: b sets 2 (b:content/m.yaml:2), over 1 from a (a:content/m.yaml:2)";
        String threshold = "b sets timber >= 60 (b:content/m.yaml:3), over timber >= 40 from a (a:content/m.yaml:3)";
        Path world = folder.resolve("world.json");
        succeeded("generate", "--pack", IRONWAY, "--mod", a, "--mod", b, "--locations", 150, "--out", folder);

        assertThat(succeeded("check", "--pack", IRONWAY, "--mod", a, "--mod", b).out())
                .contains("in this order: a 1, b 1.", value, threshold);
        assertThat(succeeded("explain", world, "--feature", "Sawmill", "--pack", IRONWAY, "--mod", a, "--mod", b)
                        .out())
                .contains(value, threshold, "over timber >= 50 from ironway (ironway:rules/features.drl:");
        assertThat(succeeded("explain", world, "--feature", "Port", "--pack", IRONWAY, "--mod", a, "--mod", b)
                        .out())
                .doesNotContain("Set by mods");
        assertThat(Run.of("validate", world, "--pack", IRONWAY, "--mod", a).err())
                .contains("The mod \"b\" was on");
        assertThat(succeeded("diff", "--pack", IRONWAY, "--mod", b, "--seeds", 1, "--locations", 150, "--out", folder)
                        .out())
                .contains("Against the pack without --mod.", "timber >= 60");

        Run tests = Run.of("test", "--base", "--no-seeds", "--pack", IRONWAY, "--mod", b);
        assertThat(tests.exitCode()).isEqualTo(1);
        assertThat(tests.out()).contains("ironway:rules/features.test.yaml", "timber >= 60");
    }

    @Test
    void commandsAndPathsThatArePrintedLeadBackToTheMods() throws IOException {
        Path a = started("a", "--pack", IRONWAY);
        Path b = zipped(mod(
                "b",
                "ironway",
                Map.of("b.test.yaml", "worlds: {Many: {seeds: 1, locations: 100, expect: {features: {Port: 99..}}}}")));
        Path lcov = folder.resolve("lcov.info");

        assertThat(Run.of("test", "--pack", IRONWAY, "--mod", a, "--mod", b, "--lcov", lcov)
                        .out())
                .contains("--pack " + IRONWAY + " --mod " + a + " --mod " + b);
        assertThat(lcov).content().contains("SF:" + a.resolve("rules/landmark.drl"));
    }

    @Test
    void aFileThatCannotBeReadIsNamedWithItsMod() throws IOException {
        Path mod = mod("a", "ironway", Map.of());
        Files.write(mod.resolve("content/x.yaml"), new byte[] {-1});

        assertThat(Run.of("check", "--pack", IRONWAY, "--mod", mod).err())
                .contains(mod + "/content/x.yaml:1:1: This is not " + UTF_8);
    }
}
