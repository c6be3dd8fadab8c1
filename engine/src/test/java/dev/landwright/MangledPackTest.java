package dev.landwright;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import dev.landwright.dossier.Activity;
import dev.landwright.engine.Engine;
import dev.landwright.pack.Parameter;
import dev.landwright.pack.Tiles;
import dev.landwright.pack.load.PackSources;
import dev.landwright.placement.Rivals;
import dev.landwright.problem.ProblemException;
import dev.landwright.source.SourceFile;
import dev.landwright.world.World;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.Tag;
import net.jqwik.api.statistics.Statistics;

/** Whatever is done to a rule or a formula, the pack is refused with a position or makes a world. */
@Tag("slow")
class MangledPackTest {
    private static final Pattern TOKEN = Pattern.compile("\"[^\"\n]*\"|\\$?[\\w.]+|[<>=!]=|\\S");
    private static final List<String> STRANGERS = List.of(
            "0",
            "-1",
            "0.0000001",
            "999999999999999",
            "1e9",
            "true",
            "null",
            "this",
            "%",
            ";",
            ":",
            "@",
            "&& <",
            "$n",
            "$w : wood",
            "count()",
            "forall",
            "accumulate",
            "from",
            "extends",
            "enabled",
            "!",
            "-",
            "(",
            ")",
            ",",
            "||",
            "&&",
            "/",
            "*",
            "?",
            "not",
            "exists",
            "or",
            "and",
            "in",
            "\"\"",
            "\"\\\"\"",
            "\"a.b()\"",
            "\u0000",
            "é",
            "/*",
            "$x",
            "$l",
            "$c",
            "$l.wood",
            "$l.tags",
            "hops",
            "kind",
            "land",
            "id",
            "of",
            "wood / 0",
            "pow(wood, 999)",
            "sqrt(-1)",
            "wood * wood * -wood",
            "max(wood, 1, 2, 3, 4)",
            "sumAround(wood)",
            "per",
            "within",
            "where",
            "per world",
            "within 6",
            "rank(wood per region)",
            "classes",
            "derivedClass",
            "deepWoods",
            "plenty",
            "1 / damp",
            "..",
            "Runtime.getRuntime()");
    private static final List<SourceFile> PLAY = Stream.of("play.yaml", "play.drl")
            .map(name -> SourceFile.read(Path.of("src/test/resources/packs/heath-play", name), "rules/" + name))
            .toList();

    private static final SourceFile FORMS =
            SourceFile.read(Path.of("src/test/resources/packs/forms.drl"), "rules/forms.drl");

    private static final SourceFile BY_HAND =
            SourceFile.read(Path.of("src/test/resources/packs/heath-hand/hand.yaml"), "rules/hand.yaml");

    private static final Survey SMALL_SURVEY = Heath.ENGINE.survey(Heath.REQUEST.withLocations(90));
    private static final Survey TILED_SURVEY = Heath.ENGINE.survey(
            WorldRequest.defaults().withSeed(3).withTiles(Tiles.of("hex:20x14")).withWrap(true));
    private static final World SMALL = Heath.ENGINE.generate(SMALL_SURVEY).world();

    @Property(tries = 500, seed = "11", shrinking = ShrinkingMode.OFF)
    void aMangledPackIsRefusedWithAPositionOrRunsSafely(@ForAll long seed) {
        Random random = new Random(seed);
        List<SourceFile> files = new ArrayList<>(Heath.FILES.all());
        int chosen = random.nextInt(files.size());
        files.set(chosen, mangled(files.get(chosen), random));
        isRefusedOrRuns(files);
    }

    @Property(tries = 500, seed = "13", shrinking = ShrinkingMode.OFF)
    void soAreTotalsBindingsAndRulesThatExtendOthers(@ForAll long seed) {
        List<SourceFile> files = new ArrayList<>(Heath.FILES.all());
        files.add(mangled(FORMS, new Random(seed)));
        isRefusedOrRuns(files);
    }

    @Property(tries = 150, seed = "14", shrinking = ShrinkingMode.OFF)
    void aMangledPlanetIsRefusedWithAPositionOrCanBeSurveyed(@ForAll long seed) {
        SourceFile planet = new SourceFile("catalogs/planet.yaml", """
        terrain:
          planet:
            landShare: 0.3..0.4
            continents: 4
            islands: 1
            highlandShare: 0.2
          climate:
            belts: {equator: 80, subtropics: 20, temperate: 60, poles: 30}
        """);
        List<SourceFile> files = new ArrayList<>(Heath.FILES.all());
        files.add(mangled(planet, new Random(seed)));
        Statistics.coverage(seen -> seen.check("ran").percentage(share -> share > 3));
        try {
            Engine engine = Heath.ENGINE.reload(PackSources.of(files));
            assertThat(engine.survey(Heath.REQUEST.withLocations(90).withWrap(true))
                            .suits(engine.pack()))
                    .isTrue();
            Statistics.collect("ran");
        } catch (ProblemException refusal) {
            assertThat(refusal.problems()).isNotEmpty().allMatch(problem -> problem.line() > 0);
            Statistics.collect("refused");
        }
    }

    private static void isRefusedOrRuns(List<SourceFile> files) {
        Statistics.coverage(seen -> {
            seen.check("refused").percentage(share -> share > 50);
            seen.check("ran").percentage(share -> share > 3);
        });
        Engine engine;
        try {
            engine = Engine.load(PackSources.of(files));
        } catch (ProblemException refusal) {
            assertThat(refusal.problems()).isNotEmpty().allMatch(problem -> problem.line() > 0);
            Statistics.collect("refused");
            return;
        }
        try {
            engine.compileRules();
            assertThat(engine.replay(SMALL).places()).hasSameSizeAs(SMALL.locations());
            Statistics.collect("ran");
        } catch (ProblemException noStory) {
            assertThat(noStory.problems()).anyMatch(problem -> problem.line() > 0);
            Statistics.collect("no story");
        }
    }

    @Property(tries = 300, seed = "13", shrinking = ShrinkingMode.OFF)
    void mangledSpansAndEffectsAreRefusedWithAPositionOrMakeAValidWorld(@ForAll long seed) {
        List<SourceFile> files = new ArrayList<>(SpannedHeath.FILES);
        files.set(0, mangled(files.get(0), new Random(seed)));
        files.addAll(Heath.FILES.all());
        Statistics.coverage(seen -> seen.check("ran").percentage(share -> share > 3));
        try {
            Engine engine = SpannedHeath.ENGINE.reload(PackSources.of(files));
            assertThat(engine.validate(engine.generate(SpannedHeath.SURVEY).world()))
                    .isEmpty();
            Statistics.collect("ran");
        } catch (ProblemException refusal) {
            assertThat(refusal.problems()).anyMatch(problem -> problem.line() > 0);
            Statistics.collect("refused");
        }
    }

    @Property(tries = 300, seed = "12", shrinking = ShrinkingMode.OFF)
    void mangledPlayIsRefusedWithAPositionOrPlaysSafely(@ForAll long seed) {
        Random random = new Random(seed);
        List<SourceFile> files = new ArrayList<>(PLAY);
        int chosen = random.nextInt(files.size());
        files.set(chosen, mangled(files.get(chosen), random));
        Statistics.coverage(seen -> seen.check("played").percentage(share -> share > 3));
        Engine engine;
        try {
            engine = Engine.load(PackSources.of(Lists.newArrayList(Iterables.concat(Heath.FILES.all(), files))));
        } catch (ProblemException refusal) {
            assertThat(refusal.problems()).isNotEmpty().allMatch(problem -> problem.line() > 0);
            Statistics.collect("refused");
            return;
        }
        Game game = engine.newGame(SMALL);
        for (int move = 0; move < 12; move++) {
            List<Activity> listed = game.activities(game.here());
            game = listed.isEmpty()
                    ? game
                    : game.perform(listed.get(move % listed.size())).andWait().game();
        }
        assertThat(game.advance(30).game().overview().holdings())
                .allMatch(each -> each.amount() >= 0 && each.amount() <= each.max());
        Statistics.collect("played");
    }

    @Property(tries = 400, seed = "13", shrinking = ShrinkingMode.OFF)
    void mangledScopesAndParametersAreRefusedWithAPositionOrSettle(@ForAll long seed) {
        Random random = new Random(seed);
        List<SourceFile> files = new ArrayList<>(WideHeath.OWN);
        int chosen = random.nextInt(10) == 0 ? 1 : 0;
        files.set(chosen, mangled(files.get(chosen), random));
        Statistics.coverage(seen -> seen.check("settled").percentage(share -> share > 3));
        World world;
        Engine engine;
        try {
            engine = WideHeath.ENGINE.reload(WideHeath.around(files));
            Parameter first = engine.pack().parameters().get(0);
            world = engine.withParameters(Map.of(first.id(), first.max()))
                    .generate(SMALL_SURVEY)
                    .world();
        } catch (ProblemException refusal) {
            assertThat(refusal.problems())
                    .isNotEmpty()
                    .allMatch(problem -> problem.line() > 0 && problem.file().contains("/"));
            Statistics.collect("refused");
            return;
        }
        assertThat(engine.validate(world)).isEmpty();
        Statistics.collect("settled");
    }

    @Property(tries = 400, seed = "14", shrinking = ShrinkingMode.OFF)
    void mangledDataAndHandEditsAreRefusedWithAPositionOrMakeAValidWorld(@ForAll long seed) {
        List<SourceFile> files = new ArrayList<>(Heath.FILES.all());
        files.add(mangled(BY_HAND, new Random(seed)));
        Statistics.coverage(seen -> seen.check("ran").percentage(share -> share > 3));
        try {
            Engine engine = Heath.ENGINE.reload(PackSources.of(files));
            assertThat(engine.validate(Heath.parse(
                            Heath.json(engine.generate(SpannedHeath.SURVEY).world()))))
                    .isEmpty();
            Statistics.collect("ran");
        } catch (ProblemException refusal) {
            assertThat(refusal.problems())
                    .anyMatch(problem -> problem.line() > 0 && problem.file().contains("/"));
            Statistics.collect("refused");
        }
    }

    @Property(tries = 100, seed = "16", shrinking = ShrinkingMode.OFF)
    void soAreEditsThatNameTiles(@ForAll long seed) {
        SourceFile edits = new SourceFile("rules/tiles.yaml", """
        byHand:
          mine:
            seed: 3
            edits:
              - {tile: [6, 4], name: Mid}
              - {tile: [0, 13], within: 1, facts: {moisture: 70}}
              - {tile: [19, 0], forbid: Inn}
        """);
        List<SourceFile> files = new ArrayList<>(Heath.FILES.all());
        files.add(mangled(edits, new Random(seed)));
        Statistics.coverage(seen -> seen.check("ran").percentage(share -> share > 3));
        try {
            Engine engine = Heath.ENGINE.reload(PackSources.of(files));
            assertThat(engine.validate(engine.generate(TILED_SURVEY).world())).isEmpty();
            Statistics.collect("ran");
        } catch (ProblemException refusal) {
            assertThat(refusal.problems()).anyMatch(problem -> problem.line() > 0);
            Statistics.collect("refused");
        }
    }

    @Property(tries = 150, seed = "15", shrinking = ShrinkingMode.OFF)
    void mangledStartsAndFairnessAreRefusedWithAPositionOrMakeAValidWorld(@ForAll long seed) {
        List<SourceFile> files = Lists.transform(
                Rivals.FILES.all(),
                file -> file.path().endsWith("starts.yaml") ? mangled(file, new Random(seed)) : file);
        Statistics.coverage(seen -> seen.check("ran").percentage(share -> share > 3));
        try {
            Engine engine = Rivals.ENGINE.reload(PackSources.of(files));
            assertThat(engine.validate(engine.generate(Rivals.SURVEY).world())).isEmpty();
            Statistics.collect("ran");
        } catch (ProblemException refusal) {
            assertThat(refusal.problems()).anyMatch(problem -> problem.line() > 0);
            Statistics.collect("refused");
        }
    }

    private static SourceFile mangled(SourceFile file, Random random) {
        List<MatchResult> tokens = TOKEN.matcher(file.text()).results().toList();
        MatchResult victim = tokens.get(random.nextInt(tokens.size()));
        String other = random.nextBoolean()
                ? STRANGERS.get(random.nextInt(STRANGERS.size()))
                : tokens.get(random.nextInt(tokens.size())).group();
        String replacement =
                List.of("", other, other, other + " " + victim.group()).get(random.nextInt(4));
        return new SourceFile(
                file.path(),
                file.text().substring(0, victim.start())
                        + replacement
                        + file.text().substring(victim.end()));
    }
}
