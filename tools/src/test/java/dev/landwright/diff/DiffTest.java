package dev.landwright.diff;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Lists;
import dev.landwright.WorldRequest;
import dev.landwright.check.Mods;
import dev.landwright.engine.Engine;
import dev.landwright.pack.PackFiles;
import dev.landwright.pack.load.PackSources;
import dev.landwright.placement.Feature;
import dev.landwright.source.SourceFile;
import dev.landwright.sweep.Seeds;
import dev.landwright.world.World;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DiffTest {
    private static final PackSources IRONWAY = PackSources.read(Path.of("../examples/ironway"));
    private static final WorldRequest SMALL = WorldRequest.defaults().withLocations(400);
    private static final PackDiff.Side BEFORE = edited();

    /** The arguments are pairs of old and new text. */
    private static PackDiff.Side edited(String... replacements) {
        List<SourceFile> files = IRONWAY.all();
        for (List<String> pair : Lists.partition(List.of(replacements), 2)) {
            assertThat(files).anyMatch(file -> file.text().contains(pair.get(0)));
            files = files.stream()
                    .map(file -> new SourceFile(file.path(), file.text().replace(pair.get(0), pair.get(1))))
                    .toList();
        }
        return new PackDiff.Side(Engine.load(PackSources.of(files)), SMALL);
    }

    private static PackDiff diff(PackDiff.Side after) {
        return PackDiff.between(BEFORE, after, Seeds.parse("1"), 1, () -> {});
    }

    @Test
    void layoutAndOrderAreNoChange() {
        PackDiff diff = diff(edited(
                "{coal: 0.8, traffic: 0.2}",
                "{traffic: 0.20, coal: 0.8} # swapped",
                "land, traffic >= 45",
                "traffic>=45 && land"));

        assertThat(diff.edits()).isEmpty();
        assertThat(diff.worlds()).singleElement().matches(world -> !world.differs());
    }

    @Test
    void theChangesTurnTheOldWorldIntoTheNew() {
        PackDiff.Side after = edited(
                "coal >= 55",
                "coal >= 75",
                "usual: {budget: 20",
                "usual: {budget: 30",
                "Viaduct\"",
                "Ironworks\"",
                "traffic >= 45",
                "traffic >= 30");
        PackDiff diff = diff(after);
        WorldDiff changes = diff.worlds().get(0);

        List<String> features =
                new ArrayList<>(Lists.transform(BEFORE.generate(1).world().features(), Feature::id));
        Function<WorldDiff.Standing, String> id = each -> Feature.idOf(each.template(), each.locationId(), 1);
        Stream.concat(changes.removed().stream(), changes.moved().stream().map(WorldDiff.Move::from))
                .map(id)
                .forEach(gone -> assertThat(features.remove(gone)).isTrue());
        Stream.concat(changes.added().stream(), changes.moved().stream().map(WorldDiff.Move::to))
                .map(id)
                .forEach(features::add);

        assertThat(features)
                .containsExactlyInAnyOrderElementsOf(
                        Lists.transform(after.generate(1).world().features(), Feature::id));
        assertThat(List.of(changes.added(), changes.removed(), changes.moved())).noneMatch(List::isEmpty);
        assertThat(changes.moved())
                .allMatch(move -> move.from().template().equals(move.to().template()));
        assertThat(changes.reclassified())
                .isNotEmpty()
                .allMatch(each -> each.before().equals("Coalfield"));
        assertThat(changes.retagged())
                .isNotEmpty()
                .allMatch(each -> each.gained().equals(List.of("MainLine")));
        assertThat(diff.edits())
                .contains(
                        new Edit(Edit.Kind.CHANGED, "rarities.usual.budget", "20", "30"),
                        new Edit(
                                Edit.Kind.CHANGED,
                                "rule \"A Coalfield has seams worth sinking a shaft for\"",
                                "coal >= 55",
                                "coal >= 75"));
    }

    @Test
    void aChangedFormulaShowsInItsFact() {
        WorldDiff changes = diff(edited("formula: grass *", "formula: 0.5 * grass *"))
                .worlds()
                .get(0);

        assertThat(changes.facts())
                .anyMatch(shift -> shift.fact().equals("farmland") && shift.greatest() < 0)
                .noneMatch(shift -> shift.fact().equals("coal"));
    }

    @Test
    void worldsOnOtherGroundAreComparedOnlyInNumbers() {
        WorldDiff changes = diff(edited("  covers:", "  continent: {landShare: 0.2}\n  covers:"))
                .worlds()
                .get(0);

        assertThat(changes.sameGround()).isFalse();
        assertThat(changes.differs()).isTrue();
        assertThat(changes.moved()).isEmpty();
    }

    @Test
    void savesAreTriedUnderTheNewPack(@TempDir Path folder) {
        Engine before = Engine.builtIn();
        Engine after = Engine.load(Mods.of("remove: {features: [GrazingHerd], play: {activities: [MakeCamp]}}", ""));
        World world = before.generate(SMALL).world();
        Path file = folder.resolve("game.json");
        before.newGame(world).save(file);

        assertThat(SaveImpact.ofGameIn(world, before, after).orElseThrow().notes())
                .anyMatch(note -> note.startsWith("The pack has no template \"GrazingHerd\"."))
                .contains("In a game that has used the activity \"MakeCamp\", that is kept and does nothing.");
        assertThat(SaveImpact.ofFile(file, after).opens()).isTrue();
        assertThat(SaveImpact.ofFile(file, BEFORE.landwright()).opens()).isFalse();
    }

    @Test
    void aSeedThatTheEditBreaksIsAFailure() {
        PackDiff diff = diff(edited(
                "\nplacement:", "\nstory: {start: {score: coal, conditions: {never: {description: d}}}}\nplacement:"));

        assertThat(diff.edits()).containsExactly(new Edit(Edit.Kind.ADDED, "story.start", "", ""));
        assertThat(diff.failures())
                .singleElement()
                .matches(failure ->
                        failure.before().isEmpty() && !failure.after().isEmpty());
    }

    @Test
    void aChangedCountIsGivenInWords() {
        Engine mod = Engine.load(Mods.of("override: {features: {Ford: {count: {per: region, least: 1}}}}", ""));

        assertThat(Edits.between(Engine.builtIn(), mod))
                .containsExactly(
                        new Edit(Edit.Kind.CHANGED, "features.Ford.count", "[]", "[at least 1 in each Region]"));
    }

    @Test
    void aDroppedStepOfKnowledgeIsReportedBeforeAnyGameHasReachedIt() {
        Engine before = Engine.load(PackFiles.of(Map.of(
                "content/pack.yaml",
                "pack: {id: m, name: M, base: built-in}\nplay: {knowledge: {ladder: {Mapped: 25}}}")));

        assertThat(SaveImpact.ofGameIn(before.generate(SMALL).world(), before, Engine.builtIn())
                        .orElseThrow()
                        .notes())
                .contains("In a game that has used the step of knowledge \"Mapped\", that is kept and does nothing.");
    }
}
