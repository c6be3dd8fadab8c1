package dev.landwright.sweep;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.util.concurrent.Runnables;
import dev.landwright.WorldRequest;
import dev.landwright.player.AutoPlayer;
import dev.landwright.player.Policy;
import dev.landwright.player.Prospecting;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class PlaySweepTest {
    private static final WorldRequest SMALL = WorldRequest.defaults().withLocations(150);
    private static final Policy[] THREE = {Policy.CAREFUL, Policy.RECKLESS, Policy.IDLE};
    private static final SweepReport REPORT = sweep(2, THREE);

    private static SweepReport sweep(int threads, Policy... policies) {
        return new Sweep(
                        Prospecting.PACK,
                        SMALL,
                        new Commands(List.of("--pack", "p"), List.of()),
                        false,
                        List.of(policies))
                .run(Seeds.parse("1..2"), threads, Runnables.doNothing());
    }

    @Test
    void defeatsAreCountedByWhatStruckLast() {
        assertThat(REPORT.play()).map(PlayReport::wins).containsExactly(2, 0, 0);
        assertThat(REPORT.play().stream().map(each -> each.endings().get(1).causes()))
                .containsExactly(Map.of(), Map.of("Damp", 2), Map.of("Thirst", 2));
        assertThat(SweepText.of(REPORT)).containsPattern("Dead by Damp +0 +2 +0");
    }

    @Test
    void aRowIsTheGameThatItsCommandPlays() {
        AutoPlayer.Result played = AutoPlayer.play(
                Prospecting.PACK.newGame(
                        Prospecting.PACK.generate(SMALL.withSeed(2)).world()),
                Policy.RECKLESS,
                AutoPlayer.Until.ENDING);
        int moves = played.steps().size();
        long ticks = played.game().overview().tick();

        assertThat(REPORT.play().get(1).games().get(1))
                .isEqualTo(
                        new PlayReport.GameRow(
                                2,
                                "Dead",
                                false,
                                "Damp",
                                null,
                                null,
                                moves,
                                ticks,
                                "landwright generate --seed 2 --pack p && landwright play out/world.json --auto --until ending --policy reckless --pack p"));
        assertThat(SweepCsv.of(REPORT)).contains("reckless.ending,", ",Dead,false,Damp,,," + moves + "," + ticks + ",");
    }

    @Test
    void whatWasNeverUsedIsToldFromWhatNeverCameUp() {
        assertThat(PlayText.unused(REPORT.play()))
                .containsEntry("Activities never listed", List.of("Pave"))
                .containsEntry("Activities listed and never done", List.of("Whistle"))
                .containsEntry("Holdings never held", List.of("gold"))
                .containsEntry("Holdings held and never used", List.of("lamp"))
                .containsEntry("Triggers never seen to act", List.of("Comet"));
        assertThat(SweepPage.of(REPORT)).contains("<td>Activities never listed</td><td>Pave</td>");
    }

    @Test
    void aCuriousPlayerTriesWhatItDoesNotNeed() {
        assertThat(PlayText.unused(sweep(2, Policy.CURIOUS).play()))
                .containsEntry("Activities listed and never done", List.of());
    }

    @Test
    void theThreadsMakeNoDifference() {
        assertThat(sweep(1, THREE)).isEqualTo(REPORT);
    }
}
