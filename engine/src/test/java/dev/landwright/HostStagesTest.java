package dev.landwright;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.withinPercentage;

import com.google.inject.Guice;
import com.google.inject.Injector;
import com.google.inject.Provider;
import com.google.inject.Scopes;
import dev.landwright.engine.Engine;
import dev.landwright.location.Cutter;
import dev.landwright.placement.Scorer;
import dev.landwright.problem.ProblemException;
import dev.landwright.wording.Numbers;
import dev.landwright.world.World;
import dev.landwright.world.assembly.GeneratedWorld;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

class HostStagesTest {
    private static final Cutter SQUARES =
            sheet -> (x, y) -> -7 * (y * 20 / sheet.height() * 20 + x * 20 / sheet.width());

    private static <T> Engine with(Class<T> stage, T own) {
        return Engine.load(Heath.FILES, binder -> binder.bind(stage).toInstance(own));
    }

    @Test
    void aHostsCutterMakesAValidWorldOfItsOwnCells() {
        Engine landwright = with(Cutter.class, SQUARES);

        GeneratedWorld made = landwright.generate(Heath.REQUEST);

        World world = made.world();
        double square = world.widthMetres() * world.heightMetres() / 400;
        assertThat(landwright.validate(made)).isEmpty();
        assertThat(world.features()).isNotEmpty();
        assertThat(world.locations()).hasSize(400).allSatisfy(location -> {
            assertThat(location.cell().areaSquareMetres()).isCloseTo(square, withinPercentage(15));
            assertThat(location.cell().borders()).hasSizeBetween(2, 4);
        });
    }

    @Test
    void aCutterCanAmendTheEnginesCut() {
        Engine landwright = with(Cutter.class, sheet -> {
            Cutter.Cells usual = sheet.irregularCells();
            return (x, y) -> y < sheet.height() / 10 ? -1 : usual.at(x, y);
        });

        World world = landwright.generate(Heath.REQUEST).world();

        assertThat(world.locations().size())
                .isBetween(300, Heath.WORLD.locations().size());
        assertThat(world.locations().get(0).cell().areaSquareMetres())
                .isCloseTo(world.widthMetres() * world.heightMetres() / 10, withinPercentage(10));
    }

    @Test
    void aCutterKeepsToTheLimitOfLocations() {
        Engine landwright = with(Cutter.class, sheet -> (x, y) -> y * sheet.width() + x);

        assertThatThrownBy(() -> landwright.survey(Heath.REQUEST.withLocations(12_000)))
                .isInstanceOf(ProblemException.class)
                .hasMessageContaining("The cutter makes more than the limit");
    }

    @Test
    void aHostsScorerDecidesSuitabilityAlsoInAReplay() {
        String fact = Heath.WORLD.locations().get(0).facts().table().names().get(0);
        Engine landwright = with(
                Scorer.class, (template, location, facts, weighted) -> facts.applyAsDouble(fact) > 50 ? 0.875 : 0.75);

        World world = landwright.generate(Heath.REQUEST).world();

        assertThat(landwright.validate(world)).isEmpty();
        assertThat(landwright.replay(world).features()).isEqualTo(world.features());
        assertThat(world.features())
                .extracting(feature -> Numbers.stored(feature.origin().score().suitability()))
                .isNotEmpty()
                .isSubsetOf(0.875, 0.75);
    }

    @Test
    void aScoreOutOfRangeNamesItsCandidate() {
        Engine landwright = with(Scorer.class, (template, location, facts, weighted) -> Double.NaN);

        assertThatThrownBy(() -> landwright.generate(Heath.REQUEST))
                .hasMessageMatching("The scorer gave NaN for \\w+ at L\\d+\\. .*");
    }

    @Test
    void aHostsInjectorSuppliesItsOwnSingletons() {
        AtomicInteger made = new AtomicInteger();
        Provider<Cutter> counted = () -> {
            made.incrementAndGet();
            return SQUARES;
        };
        Injector host = Guice.createInjector(
                binder -> binder.bind(Cutter.class).toProvider(counted).in(Scopes.SINGLETON));
        host.getInstance(Cutter.class);

        Engine first = Engine.load(Heath.FILES, Landwright.suppliedBy(host.createChildInjector()));

        assertThat(first.generate(Heath.REQUEST).world().locations()).hasSize(400);
        assertThat(first.reload(Heath.FILES).generate(Heath.REQUEST).world().locations())
                .hasSize(400);
        assertThat(made).hasValue(1);
    }
}
