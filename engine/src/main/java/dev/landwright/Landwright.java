package dev.landwright;

import com.google.inject.Injector;
import com.google.inject.Module;
import dev.landwright.citadel.Citadels;
import dev.landwright.engine.Engine;
import dev.landwright.engine.EngineModule;
import dev.landwright.language.Language;
import dev.landwright.location.Cutter;
import dev.landwright.noise.Noise;
import dev.landwright.pack.Pack;
import dev.landwright.pack.PackFiles;
import dev.landwright.placement.Scorer;
import dev.landwright.play.Opening;
import dev.landwright.play.Side;
import dev.landwright.problem.ProblemException;
import dev.landwright.terrain.TerrainProvider;
import dev.landwright.validation.Violation;
import dev.landwright.world.Generation;
import dev.landwright.world.World;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/**
 * A loaded pack, ready to make, check and play worlds. It is immutable: load it once and share it between threads. Only
 * the engine makes one.
 *
 * <p>Whenever a pack, a map or a document is at fault, a method throws a {@link ProblemException} whose message is fit
 * to show to the person who wrote it.
 */
public interface Landwright {

    /** Loads the pack that the engine carries. A module may rebind {@link TerrainProvider}, {@link Cutter}, {@link Scorer} or {@link Noise}. */
    static Landwright builtIn(Module... overrides) {
        return Engine.builtIn(overrides);
    }

    /** Loads the pack in a folder. */
    static Landwright load(Path folder, Module... overrides) {
        return Engine.load(folder, overrides);
    }

    /** Checks every catalog and rule, and reports all their problems together. */
    static Landwright load(PackFiles files, Module... overrides) {
        return Engine.load(files, overrides);
    }

    /** A module that takes each stage that a host's own injector binds from that injector, so its singletons are shared. */
    static Module suppliedBy(Injector host) {
        return EngineModule.suppliedBy(host);
    }

    /** Loads an edited pack with the same modules and choices of parameters.  Drools compiles only the kinds of rule that the edit changed. */
    Landwright reload(PackFiles files);

    Pack pack();

    /** The tags of the languages that the pack is translated into, in order. */
    List<String> languages();

    /** The pack's words in one of its {@link #languages}, or its own for an empty tag. A tag such as de-AT falls back on de. */
    Language language(String tag);

    /**
     * The same pack with some of its {@link Pack#parameters} chosen, each by a number or by the name of a choice. No rule is
     * compiled again. Worlds record the values, and any Landwright validates and plays a world by those.
     */
    Landwright withParameters(Map<String, ?> chosen);

    /** Rolls, settles and opens citadel grids. Throws if the pack has none. */
    Citadels citadels();

    /** Has Drools compile the rules that make a world now. Otherwise it compiles each kind when that is first needed. */
    void compileRules();

    /** The world of this seed, on the bound terrain provider. */
    World generate(long seed);

    Generation generate(WorldRequest request);

    /** The first half of {@link #generate(WorldRequest)}: the terrain, cut into Locations and measured. */
    Survey survey(WorldRequest request);

    /** The second half. The survey may be another pack's, if it {@link Survey#suits} this one. */
    Generation generate(Survey survey);

    /** Reads a map: a folder, a world.yaml, a heightmap, an Azgaar export, or a file of finished Locations. */
    WorldRequest open(Path map);

    /** Empty if the world keeps every invariant under this pack. */
    List<Violation> validate(World world);

    /** Begins a game in a world, as the pack's story has it. Throws if the pack cannot be played or the world has no start. */
    Game newGame(World world);

    /** Begins a game in a state of the caller's choosing. */
    Game newGame(World world, Opening opening);

    /** Begins a game of several factions, as the first character of the first sees it. */
    Game newGame(World world, List<Side> sides);

    /** Opens what {@link Game#saveState} wrote. Throws if it is the state of another world. Leaves the stream open. */
    Game openState(World world, InputStream state, String name) throws IOException;

    /** Opens a save, which may be of an earlier state of this pack: {@link Game#notes()} says what that changed. */
    Game openSave(Path file);

    /** Reads the stream to its end, and leaves it open. {@code name} is what problems call the save. */
    Game openSave(InputStream save, String name) throws IOException;

    /** Carries a game over to this pack, as saving and opening it would. For a pack that was reloaded between moves. */
    Game resume(Game game);
}
