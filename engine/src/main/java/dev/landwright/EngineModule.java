package dev.landwright;

import com.google.inject.AbstractModule;
import dev.landwright.noise.HashNoise;
import dev.landwright.noise.Noise;
import dev.landwright.pack.Catalog;
import dev.landwright.pack.Pack;
import dev.landwright.pack.TerrainCatalog;
import dev.landwright.rules.RuleBook;
import dev.landwright.terrain.TerrainProvider;
import dev.landwright.terrain.continent.Continent;

/** The bindings that a host's modules may override. Every other stage is found by its constructor. */
final class EngineModule extends AbstractModule {
    private final Pack pack;
    private final RuleBook rules;

    EngineModule(Pack pack, RuleBook rules) {
        this.pack = pack;
        this.rules = rules;
    }

    @Override
    protected void configure() {
        bind(Pack.class).toInstance(pack);
        bind(Catalog.class).toInstance(pack.catalog());
        bind(TerrainCatalog.class).toInstance(pack.catalog().terrain());
        bind(RuleBook.class).toInstance(rules);
        bind(Noise.class).to(HashNoise.class);
        bind(TerrainProvider.class).to(Continent.class);
    }
}
