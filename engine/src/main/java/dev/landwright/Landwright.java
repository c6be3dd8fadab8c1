package dev.landwright;

import com.google.common.base.Suppliers;
import com.google.common.io.ByteSource;
import com.google.common.io.MoreFiles;
import com.google.inject.Guice;
import com.google.inject.Injector;
import com.google.inject.Module;
import com.google.inject.util.Modules;
import dev.landwright.citadel.library.CitadelWorks;
import dev.landwright.dossier.Dossiers;
import dev.landwright.location.Cutter;
import dev.landwright.location.finished.FinishedLocations;
import dev.landwright.noise.Noise;
import dev.landwright.pack.Pack;
import dev.landwright.pack.PackFiles;
import dev.landwright.placement.Placement;
import dev.landwright.placement.Scorer;
import dev.landwright.play.Opening;
import dev.landwright.play.moves.GameState;
import dev.landwright.play.moves.Playbook;
import dev.landwright.problem.JavaRuntime;
import dev.landwright.problem.ProblemException;
import dev.landwright.problem.Problems;
import dev.landwright.rules.Phase;
import dev.landwright.rules.RuleBook;
import dev.landwright.rules.RuleSet;
import dev.landwright.save.Migration;
import dev.landwright.save.SaveDocument;
import dev.landwright.terrain.TerrainProvider;
import dev.landwright.terrain.files.WorldExport;
import dev.landwright.terrain.files.WorldFiles;
import dev.landwright.validation.Validator;
import dev.landwright.validation.Violation;
import dev.landwright.world.Generation;
import dev.landwright.world.PackStamp;
import dev.landwright.world.World;
import dev.landwright.world.WorldAssembler;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * A loaded pack, ready to make, check and play worlds. It is immutable: load it once and share it between threads.
 *
 * <p>Whenever a pack, a map or a document is at fault, a method throws a {@link ProblemException} whose message is fit
 * to show to the person who wrote it.
 */
public final class Landwright {
    private final Pack pack;
    private final RuleBook rules;
    private final List<Module> overrides;
    private final Injector injector;
    private final Supplier<CitadelWorks> citadels;

    private Landwright(Pack pack, RuleBook rules, List<Module> overrides) {
        this.pack = pack;
        this.rules = rules;
        this.overrides = overrides;
        citadels = Suppliers.memoize(() -> CitadelWorks.of(pack));
        injector = Guice.createInjector(
                Modules.override(new EngineModule(pack, rules)).with(overrides));
    }

    /**
     * A module that takes each {@link TerrainProvider}, {@link Cutter}, {@link Scorer} or {@link Noise} that a host's
     * own injector binds from that injector, so its singletons are shared and not made again.
     */
    public static Module suppliedBy(Injector host) {
        return EngineModule.suppliedBy(host);
    }

    /**
     * Loads the pack that the engine carries. A module may rebind {@link TerrainProvider}, {@link Cutter},
     * {@link Scorer} or {@link Noise}.
     */
    public static Landwright builtIn(Module... overrides) {
        return load(PackFiles.builtIn(), overrides);
    }

    /** Loads the pack in a folder. */
    public static Landwright load(Path folder, Module... overrides) {
        return load(PackFiles.read(folder), overrides);
    }

    /** Checks every catalog and rule, and reports all their problems together. */
    public static Landwright load(PackFiles files, Module... overrides) {
        return load(files, RuleBook::read, List.of(overrides));
    }

    /** Loads an edited pack with the same modules. Drools compiles only the kinds of rule that the edit changed. */
    public Landwright reload(PackFiles files) {
        return load(files, rules::reread, overrides);
    }

    private static Landwright load(
            PackFiles files, BiFunction<Pack, Problems, RuleBook> readRules, List<Module> overrides) {
        JavaRuntime.check();
        Problems problems = new Problems();
        Pack pack = Pack.read(files, problems);
        RuleBook rules = readRules.apply(pack, problems);
        problems.throwIfAny();
        return new Landwright(pack, rules, overrides);
    }

    public Pack pack() {
        return pack;
    }

    public RuleBook rules() {
        return rules;
    }

    /** Rolls, settles and opens citadel grids. Throws if the pack has none. */
    public CitadelWorks citadels() {
        return citadels.get();
    }

    /** The same pack and modules under other rules, such as {@code rules().observedBy(...)}. */
    public Landwright withRules(RuleBook others) {
        return new Landwright(pack, others, overrides);
    }

    /** Has Drools compile the rules that make a world now. Otherwise it compiles each kind when that is first needed. */
    public void compileRules() {
        rules.sourceGates().compile();
        Stream.of(Phase.PREFERENCES, Phase.CONFLICTS, Phase.CLASSES, Phase.TAGS, Phase.GATES, Phase.START)
                .flatMap(phase -> rules.rounds(phase).stream())
                .forEach(RuleSet::compile);
    }

    /** The world of this seed, on the bound terrain provider. */
    public World generate(long seed) {
        return generate(WorldRequest.defaults().withSeed(seed)).world();
    }

    public Generation generate(WorldRequest request) {
        return generate(survey(request));
    }

    /** The first half of {@link #generate(WorldRequest)}: the terrain, cut into Locations and measured. */
    public Survey survey(WorldRequest request) {
        return injector.getInstance(Generator.class).survey(request);
    }

    /** The second half. The survey may be another pack's, if it {@link Survey#suits} this one. */
    public Generation generate(Survey survey) {
        if (!survey.suits(pack)) {
            throw new IllegalArgumentException("This pack would cut or measure the map otherwise. Survey it again.");
        }
        return injector.getInstance(Generator.class).generate(survey);
    }

    /** Reads a map: a folder, a world.yaml, a heightmap, an Azgaar export, or a file of finished Locations. */
    public WorldRequest open(Path map) {
        return open(map, file -> {});
    }

    /** {@code opened} hears of each file that is read. */
    public WorldRequest open(Path map, Consumer<Path> opened) {
        opened.accept(map);
        return FinishedLocations.areIn(map)
                ? WorldRequest.defaults().withFinished(FinishedLocations.read(map, pack.catalog()))
                : WorldRequest.defaults()
                        .withTerrain(WorldFiles.read(map, pack.catalog().terrain(), opened));
    }

    /** Writes a request's map as layers and a world.yaml. To {@link #open} that folder gives the same world. None of the inputs is replaced. */
    public void export(WorldRequest request, Path folder, Collection<Path> inputs) {
        if (request.finished().isPresent()) {
            throw new ProblemException(
                    "Finished Locations have no layers to export. Their own file is the model to copy.");
        }
        WorldExport.write(injector.getInstance(Generator.class).map(request), folder, inputs);
    }

    /** Empty if the world keeps every invariant under this pack. */
    public List<Violation> validate(World world) {
        return injector.getInstance(Validator.class).validate(world, Optional.empty());
    }

    /** Also holds the world to the terrain that it was made from, unless a host's cutter, which need not follow shores, cut it. */
    public List<Violation> validate(Generation generation) {
        boolean followsShores = injector.getInstance(Cutter.class).equals(EngineModule.OWN_CUTTER);
        return injector.getInstance(Validator.class)
                .validate(generation.world(), followsShores ? generation.terrain() : Optional.empty());
    }

    /** Places a stored world's Features again from its facts, which gives the reason for every decision. */
    public Placement replay(World world) {
        return injector.getInstance(WorldAssembler.class).replay(world);
    }

    /** Begins a game in a world, as the pack's story has it. Throws if the pack cannot be played or the world has no start. */
    public Game newGame(World world) {
        return newGame(world, Opening.USUAL);
    }

    /** Begins a game in a state of the caller's choosing. */
    public Game newGame(World world, Opening opening) {
        return gameOf(migration().begin(world, opening)).settled();
    }

    /** Opens a save, which may be of an earlier state of this pack: {@link Game#notes()} says what that changed. */
    public Game openSave(Path file) {
        return openSave(MoreFiles.asByteSource(file), file.toString());
    }

    /** {@code name} is what problems call the save. */
    public Game openSave(ByteSource save, String name) {
        return gameOf(SaveDocument.read(save, name, migration()));
    }

    /** Carries a game over to this pack, as saving and opening it would. For a pack that was reloaded between moves. */
    public Game resume(Game game) {
        GameState old = GameState.of(game.playthrough());
        return gameOf(migration()
                .resume(PackStamp.of(old.book().pack()), old.indexed().world(), game.stored()));
    }

    private Migration migration() {
        // Asked first, so that a pack with no play gets its own message and not Guice's.
        Playbook.playOf(pack);
        return new Migration(injector.getInstance(Playbook.class), citadels);
    }

    private Game gameOf(Migration.Result result) {
        return new Game(this, injector.getInstance(Dossiers.class), result.game(), result.citadel(), result.notes());
    }
}
