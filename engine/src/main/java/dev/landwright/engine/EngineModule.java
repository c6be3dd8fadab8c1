package dev.landwright.engine;

import com.google.common.collect.Lists;
import com.google.inject.AbstractModule;
import com.google.inject.Binder;
import com.google.inject.Injector;
import com.google.inject.Key;
import com.google.inject.Module;
import com.google.inject.Provider;
import com.google.inject.binder.ScopedBindingBuilder;
import com.google.inject.spi.InjectionPoint;
import dev.landwright.dossier.writing.Dossiers;
import dev.landwright.location.Cutter;
import dev.landwright.location.cut.Surveyor;
import dev.landwright.location.derive.Labeller;
import dev.landwright.noise.Noise;
import dev.landwright.noise.hash.HashNoise;
import dev.landwright.pack.catalog.Catalog;
import dev.landwright.pack.catalog.TerrainCatalog;
import dev.landwright.pack.load.LoadedPack;
import dev.landwright.placement.Scorer;
import dev.landwright.placement.select.Conflicts;
import dev.landwright.placement.select.Placer;
import dev.landwright.placement.select.Preferences;
import dev.landwright.placement.select.StageMemory;
import dev.landwright.play.moves.Playbook;
import dev.landwright.rules.RuleBook;
import dev.landwright.terrain.TerrainProvider;
import dev.landwright.terrain.continent.Continent;
import dev.landwright.validation.checks.Validator;
import dev.landwright.world.assembly.WorldAssembler;
import jakarta.inject.Singleton;
import java.lang.reflect.Constructor;
import java.util.List;

/** Wires the stages by their constructors. A host's modules may override any binding. */
public final class EngineModule extends AbstractModule {
    static final Cutter OWN_CUTTER = Cutter.Sheet::usualCells;

    private static final Noise OWN_NOISE = new HashNoise();
    private static final List<Class<?>> REPLACEABLE =
            List.of(TerrainProvider.class, Cutter.class, Scorer.class, Noise.class);
    private static final List<Class<?>> STAGES = List.of(
            Continent.class,
            Surveyor.class,
            Labeller.class,
            Preferences.class,
            Conflicts.class,
            Placer.class,
            WorldAssembler.class,
            Generator.class,
            Validator.class,
            Playbook.class,
            Dossiers.class);

    private final LoadedPack pack;
    private final RuleBook rules;

    EngineModule(LoadedPack pack, RuleBook rules) {
        this.pack = pack;
        this.rules = rules;
    }

    @Override
    protected void configure() {
        bind(LoadedPack.class).toInstance(pack);
        bind(Catalog.class).toInstance(pack.catalog());
        bind(TerrainCatalog.class).toInstance(pack.catalog().terrain());
        bind(RuleBook.class).toInstance(rules);
        bind(StageMemory.class).toInstance(StageMemory.NONE);
        bind(Noise.class).toInstance(OWN_NOISE);
        bind(TerrainProvider.class).to(Continent.class);
        bind(Cutter.class).toInstance(OWN_CUTTER);
        bind(Scorer.class).toInstance((template, location, facts, weighted) -> weighted);
        STAGES.forEach(this::bindConstructor);
    }

    public static Module suppliedBy(Injector host) {
        return binder -> REPLACEABLE.forEach(type -> borrow(Key.get(type), host, binder));
    }

    private static <T> void borrow(Key<T> key, Injector host, Binder binder) {
        if (host.getExistingBinding(key) != null) {
            binder.bind(key).toProvider(host.getProvider(key));
        }
    }

    /** Left to itself, Guice generates a class for each constructor, at which Java 24 and later print warnings. */
    private <T> void bindConstructor(Class<T> stage) {
        InjectionPoint point = InjectionPoint.forConstructorOf(stage);
        Constructor<?> constructor = (Constructor<?>) point.getMember();
        constructor.setAccessible(true);
        List<Provider<?>> arguments =
                List.copyOf(Lists.transform(point.getDependencies(), each -> getProvider(each.getKey())));
        Provider<T> construct = () -> {
            try {
                return stage.cast(constructor.newInstance(
                        arguments.stream().map(Provider::get).toArray()));
            } catch (ReflectiveOperationException failure) {
                throw new IllegalStateException("Cannot make the stage " + stage.getSimpleName(), failure);
            }
        };
        ScopedBindingBuilder binding = bind(stage).toProvider(construct);
        if (stage.isAnnotationPresent(Singleton.class)) {
            binding.in(Singleton.class);
        }
    }
}
