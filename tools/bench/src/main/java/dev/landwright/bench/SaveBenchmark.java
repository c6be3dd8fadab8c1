package dev.landwright.bench;

import static java.util.Objects.requireNonNull;

import com.google.common.io.CountingOutputStream;
import dev.landwright.Game;
import dev.landwright.Landwright;
import dev.landwright.Move;
import dev.landwright.dossier.Activity;
import dev.landwright.dossier.LocationDossier;
import dev.landwright.play.Edit;
import dev.landwright.play.Route;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** Writes a game after 100 seeded moves and their time, whole and as a state. Each method returns the bytes written. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 3, time = 2)
@Measurement(iterations = 2, time = 2)
@Fork(1)
public class SaveBenchmark {
    private static final int MOVES = 100;
    private static final int MOVES_TO_A_JOURNEY = 5;

    private @Nullable Game game;

    /** The host keeps the character as well supplied as they began, so that all the moves are made. */
    @Setup
    public void play() {
        Landwright landwright = Landwright.builtIn();
        Game played = landwright.newGame(landwright.generate(1));
        List<Edit> supplies = played.overview().holdings().stream()
                .filter(each -> each.amount() > 0)
                .map(each -> Edit.HERE.assign(each.id(), each.amount()))
                .toList();
        Random random = new Random(1);
        for (int made = 0; made < MOVES; made++) {
            List<Activity> doable = played.activities(played.here()).stream()
                    .filter(Activity::available)
                    .toList();
            List<LocationDossier.Approach> ways = played.dossier(played.here()).approaches().stream()
                    .filter(way -> way.blockers().isEmpty())
                    .toList();
            Move move = made % MOVES_TO_A_JOURNEY == 0 || doable.isEmpty()
                    ? played.travel(ways.get(random.nextInt(ways.size())).locationId(), Route.Preference.QUICKEST)
                    : played.perform(doable.get(random.nextInt(doable.size())));
            if (move.refused()) {
                throw new IllegalStateException("Move " + made + " was refused: " + move.blockers());
            }
            played = move.andWait().game().edit(supplies).game();
        }
        game = played;
    }

    @Benchmark
    public long whole() throws IOException {
        CountingOutputStream out = new CountingOutputStream(OutputStream.nullOutputStream());
        requireNonNull(game).save(out);
        return out.getCount();
    }

    @Benchmark
    public long state() throws IOException {
        CountingOutputStream out = new CountingOutputStream(OutputStream.nullOutputStream());
        requireNonNull(game).saveState(out);
        return out.getCount();
    }
}
