package dev.landwright.play;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import dev.landwright.Game;
import dev.landwright.Heath;
import dev.landwright.SpannedHeath;
import dev.landwright.dossier.Activity;
import dev.landwright.dossier.FeatureDossier;
import dev.landwright.dossier.LocationDossier;
import dev.landwright.dossier.Named;
import dev.landwright.engine.Engine;
import dev.landwright.files.AtomicFiles;
import dev.landwright.pack.load.PackSources;
import dev.landwright.source.SourceFile;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** A game's own data, and hand edits, as a player meets them. */
class DataInPlayTest {
    private static final String START = requireNonNull(Heath.WORLD.startLocationId());
    private static final String YAML = """
            data:
              features:
                icon: {type: text}
                prefab: {type: text, shown: never}
                amount: {type: integer}
              classes:
                tile: {type: text}
                cost: {type: number}
            classes:
              Garden: {name: Garden, priority: 9, data: {tile: roses, cost: moisture / 10}}
            features:
              Mine:
                {name: mine, description: Ore., family: Works, rarity: rare, kinds: [land-inland, land-coastal], weights: {open: 1},
                 placedBy: hand, data: {icon: pick, prefab: shaft, amount: moisture / 10}}
            byHand:
              mine:
                seed: 3
                edits: {place: %s, start: true, derivedClass: Garden, facts: {moisture: 70}, pin: Mine, discovery: %s}
            play:
              holdings: {ore: {name: Ore, causes: [rock]}}
              causes: {rock: {description: Rock.}}
              activityFamilies: {Work: {description: Work.}}
              knowledge: {groups: {ground: Surveyed}}
              activities:
                Dig: {name: Dig, family: Work, on: feature, rewards: {ore: 2 * amount}}
              features: {Mine: {causes: [rock], activities: {Dig: {}}}}
              blockers: {too-rich: It is guarded.}
            """;
    private static final String RULE = """
            rule "Rich mines are guarded"
            when
                $o : Offer(activity == "Dig")
                Feature(prefab == "shaft", amount >= 7)
            then
                activities.block($o, "too-rich");
            end
            """;

    private static Engine pack(String yaml) {
        List<SourceFile> files = new ArrayList<>(Heath.FILES.all());
        files.add(new SourceFile("catalogs/mine.yaml", yaml));
        files.add(new SourceFile("rules/mine.drl", RULE));
        return Heath.ENGINE.reload(PackSources.of(files));
    }

    private static Game game(String discovery) {
        Engine engine = pack(YAML.formatted(START, discovery));
        return engine.newGame(engine.generate(SpannedHeath.SURVEY).world());
    }

    private static FeatureDossier mine(Game game) {
        return game.dossier(START).features().stream()
                .filter(each -> each.templateId().equals("Mine"))
                .findFirst()
                .orElseThrow();
    }

    @Test
    void aHintShowsNoData() {
        LocationDossier here = game("Hinted").dossier(START);

        assertThat(here.hints()).isNotEmpty();
        assertThat(here.toString()).doesNotContain("pick", "shaft", "amount");
    }

    @Test
    void discoveryShowsConstantsWhileTheAmountActsUnseen() {
        Game game = game("Discovered");
        Activity dig = mine(game).activities().get(0);

        assertThat(mine(game).data()).isEqualTo(Map.of("icon", "pick"));
        assertThat(dig.available()).isTrue();
        assertThat(dig.outcomes()).isEmpty();
        assertThat(game.perform(dig)
                        .andWait()
                        .game()
                        .overview()
                        .holdings()
                        .get(0)
                        .amount())
                .isEqualTo(14);
    }

    @Test
    void aSurveyShowsTheAmountToThePlayerAndToRules() {
        FeatureDossier mine = mine(game("Surveyed"));

        assertThat(mine.data()).isEqualTo(Map.of("icon", "pick", "amount", 7L));
        assertThat(mine.blockers()).extracting(Blocker::code).containsExactly("too-rich");
        assertThat(mine.outcomes()).extracting(Activity.Outcome::amount).containsExactly(14.0);
    }

    @Test
    void aClassShowsOnlyWhatFollowsFromKnownFacts() {
        Engine open = pack(YAML.formatted(START, "Hidden").replace("ground: Surveyed", "ground: Sighted"));
        Game knowing = open.newGame(open.generate(SpannedHeath.SURVEY).world());

        assertThat(game("Hidden").dossier(START).data()).isEqualTo(Map.of("tile", "roses"));
        assertThat(knowing.dossier(START).data()).isEqualTo(Map.of("tile", "roses", "cost", 7.0));
    }

    @Test
    void aSaveKeepsAmountsAndHandEditsAndTakesNewConstants() throws IOException {
        Game game = game("Surveyed");
        Engine edited = pack(YAML.formatted(START, "Surveyed")
                .replace("icon: pick", "icon: axe")
                .replace("amount: moisture / 10", "amount: moisture"));

        Game opened = edited.openSave(new ByteArrayInputStream(AtomicFiles.Content.bytesOf(game::save)), "save");

        assertThat(mine(opened).data()).isEqualTo(Map.of("icon", "axe", "amount", 7L));
        assertThat(opened.dossier(START).classes()).extracting(Named::id).containsExactly("Garden");
        assertThat(opened.playthrough().world()).isEqualTo(game.playthrough().world());
    }
}
