package dev.landwright.engine;

import com.google.common.base.Suppliers;
import com.google.common.cache.CacheBuilder;
import com.google.common.collect.Maps;
import com.google.common.io.ByteSource;
import com.google.common.io.MoreFiles;
import com.google.inject.Guice;
import com.google.inject.Injector;
import com.google.inject.Module;
import com.google.inject.util.Modules;
import dev.landwright.Game;
import dev.landwright.Landwright;
import dev.landwright.Survey;
import dev.landwright.WorldRequest;
import dev.landwright.citadel.library.CitadelWorks;
import dev.landwright.dossier.writing.Dossiers;
import dev.landwright.language.text.Languages;
import dev.landwright.language.text.Translation;
import dev.landwright.location.Cutter;
import dev.landwright.location.adopt.SuppliedLocations;
import dev.landwright.pack.PackFiles;
import dev.landwright.pack.catalog.HandSheet;
import dev.landwright.pack.load.LoadedPack;
import dev.landwright.pack.load.PackSources;
import dev.landwright.placement.select.Placement;
import dev.landwright.placement.select.StageMemory;
import dev.landwright.play.Opening;
import dev.landwright.play.Side;
import dev.landwright.play.moves.Playbook;
import dev.landwright.problem.ProblemException;
import dev.landwright.rules.RuleBook;
import dev.landwright.save.Migration;
import dev.landwright.save.SaveDocument;
import dev.landwright.save.StateDocument;
import dev.landwright.source.Problems;
import dev.landwright.terrain.files.WorldExport;
import dev.landwright.terrain.files.WorldFiles;
import dev.landwright.validation.Violation;
import dev.landwright.validation.checks.Validator;
import dev.landwright.world.PackStamp;
import dev.landwright.world.World;
import dev.landwright.world.assembly.GeneratedWorld;
import dev.landwright.world.assembly.WorldAssembler;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** A {@link Landwright}, with what the tools need besides: its catalog, its rules and the reasons for its decisions. */
public final class Engine implements Landwright {
    private static final int MOST_VARIANTS = 16;

    private final LoadedPack pack;
    private final RuleBook rules;
    private final List<Module> overrides;
    private final Injector injector;
    private final Supplier<CitadelWorks> citadels;

    private final Supplier<Languages> languages;
    private final Map<String, ?> chosen;
    // By the values of the parameters. Most packs have none, and never make it.
    private final Supplier<Map<Map<String, Double>, Engine>> variants =
            Suppliers.memoize(() -> CacheBuilder.newBuilder()
                    .maximumSize(MOST_VARIANTS)
                    .<Map<String, Double>, Engine>build()
                    .asMap());

    private Engine(LoadedPack pack, RuleBook rules, List<Module> overrides, Map<String, ?> chosen) {
        this.chosen = chosen;
        this.pack = pack;
        this.rules = rules;
        this.overrides = overrides;
        citadels = Suppliers.memoize(() -> CitadelWorks.of(pack));
        languages = Suppliers.memoize(() -> new Languages(pack));
        injector = Guice.createInjector(
                Modules.override(new EngineModule(pack, rules)).with(overrides));
    }

    /** The engine makes every Landwright, and makes it of this class. */
    public static Engine of(Landwright landwright) {
        return (Engine) landwright;
    }

    /** Does what Guice and Drools do on their first use. It needs no pack, so another thread can do it while one loads. */
    public static void prepare() {
        Guice.createInjector();
        RuleBook.prepare();
    }

    public static Engine builtIn(Module... overrides) {
        return load(PackSources.builtIn(), overrides);
    }

    public static Engine load(Path folder, Module... overrides) {
        return load(PackSources.read(folder), overrides);
    }

    public static Engine load(PackFiles files, Module... overrides) {
        return load(files, LoadedPack::read, RuleBook::read, List.of(overrides));
    }

    @Override
    public Engine reload(PackFiles files) {
        return load(files, pack::reread, rules::reread, overrides).withParameters(chosen);
    }

    private static Engine load(
            PackFiles files,
            BiFunction<PackSources, Problems, LoadedPack> readPack,
            BiFunction<LoadedPack, Problems, RuleBook> readRules,
            List<Module> overrides) {
        JavaRuntime.check();
        Problems problems = new Problems();
        LoadedPack pack = readPack.apply((PackSources) files, problems);
        RuleBook rules = readRules.apply(pack, problems);
        problems.throwIfAny();
        return new Engine(pack, rules, overrides, Map.of());
    }

    @Override
    public Engine withParameters(Map<String, ?> more) {
        if (more.isEmpty()) {
            return this;
        }
        Map<String, Object> all = new TreeMap<>(chosen);
        all.putAll(more);
        return new Engine(at(pack.valuesWith(more)).pack, rules, overrides, all);
    }

    /** The same pack with the parameters that a world was made with, as far as it still has them. */
    public Engine under(PackStamp world) {
        Map<String, Double> recorded = world.parameters();
        return at(Maps.transformValues(
                pack.catalog().parameters(),
                each -> each.at(recorded.get(each.id())).value()));
    }

    private Engine at(Map<String, Double> values) {
        return values.equals(pack.values())
                ? this
                : variants.get()
                        .computeIfAbsent(
                                Map.copyOf(values), first -> new Engine(pack.with(values), rules, overrides, Map.of()));
    }

    @Override
    public LoadedPack pack() {
        return pack;
    }

    @Override
    public List<String> languages() {
        return languages.get().tags();
    }

    @Override
    public Translation language(String tag) {
        return languages.get().get(tag);
    }

    public RuleBook rules() {
        return rules;
    }

    @Override
    public CitadelWorks citadels() {
        return citadels.get();
    }

    /** The same pack and modules under other rules, such as {@code rules().observedBy(...)}. */
    public Engine withRules(RuleBook others) {
        return new Engine(pack, others, overrides, chosen);
    }

    @Override
    public void compileRules() {
        rules.compile();
    }

    @Override
    public World generate(long seed) {
        return generate(WorldRequest.defaults().withSeed(seed)).world();
    }

    @Override
    public GeneratedWorld generate(WorldRequest request) {
        return generate(survey(request));
    }

    @Override
    public SurveyedMap survey(WorldRequest request) {
        return injector.getInstance(Generator.class).survey(request);
    }

    @Override
    public GeneratedWorld generate(Survey survey) {
        if (!survey.suits(pack)) {
            throw new IllegalArgumentException("This pack would cut or measure the map otherwise. Survey it again.");
        }
        return ((SurveyedMap) survey).assembledBy(injector.getInstance(WorldAssembler.class));
    }

    /** The same world, with less work where it has stages in common with the last that was made with this memory. */
    public GeneratedWorld generate(Survey survey, StageMemory memory) {
        Module remembering = binder -> binder.bind(StageMemory.class).toInstance(memory);
        return new Engine(pack, rules, List.of(Modules.combine(overrides), remembering), chosen).generate(survey);
    }

    @Override
    public WorldRequest open(Path map) {
        return open(map, file -> {});
    }

    /** {@code opened} hears of each file that is read. */
    public WorldRequest open(Path map, Consumer<Path> opened) {
        opened.accept(map);
        WorldRequest request = SuppliedLocations.areIn(map)
                ? WorldRequest.defaults().withFinished(SuppliedLocations.read(map, pack.catalog()))
                : WorldRequest.defaults()
                        .withTerrain(WorldFiles.read(map, pack.catalog().terrain(), opened));
        return request.withMapName(
                HandSheet.mapAt(map.toAbsolutePath().normalize().toString()));
    }

    /** Writes a request's map as layers and a world.yaml. To {@link #open} that folder gives the same world. None of the inputs is replaced. */
    public void export(WorldRequest request, Path folder, Collection<Path> inputs) {
        if (request.finished().isPresent()) {
            throw new ProblemException(
                    "Finished Locations have no layers to export. Their own file is the model to copy.");
        }
        WorldExport.write(injector.getInstance(Generator.class).map(request), folder, inputs);
    }

    @Override
    public List<Violation> validate(World world) {
        return under(world.pack()).injector.getInstance(Validator.class).validate(world, Optional.empty());
    }

    /** Also holds the world to the terrain that it was made from, unless a host's cutter, which need not follow shores, cut it. */
    public List<Violation> validate(GeneratedWorld generation) {
        boolean followsShores = injector.getInstance(Cutter.class).equals(EngineModule.OWN_CUTTER);
        return under(generation.world().pack())
                .injector
                .getInstance(Validator.class)
                .validate(generation.world(), followsShores ? generation.terrain() : Optional.empty());
    }

    /** Places a stored world's Features again from its facts, which gives the reason for every decision. */
    public Placement replay(World world) {
        return under(world.pack()).injector.getInstance(WorldAssembler.class).replay(world);
    }

    @Override
    public Game newGame(World world) {
        return newGame(world, Opening.USUAL);
    }

    @Override
    public Game newGame(World world, Opening opening) {
        return newGame(world, List.of(Side.alone(opening)));
    }

    @Override
    public Game newGame(World world, List<Side> sides) {
        RunningGame game = gameOf(migration(world.pack()).begin(world, sides));
        for (Side side : sides) {
            game = game.settled(side.characterIds().get(0));
        }
        return game;
    }

    @Override
    public Game openState(World world, InputStream state, String name) throws IOException {
        return openState(world, ByteSource.wrap(state.readAllBytes()), name);
    }

    public Game openState(World world, ByteSource state, String name) {
        return gameOf(StateDocument.open(state, name, world, migration(world.pack())));
    }

    @Override
    public Game openSave(Path file) {
        return openSave(MoreFiles.asByteSource(file), file.toString());
    }

    @Override
    public Game openSave(InputStream save, String name) throws IOException {
        return openSave(ByteSource.wrap(save.readAllBytes()), name);
    }

    public Game openSave(ByteSource save, String name) {
        SaveDocument document = SaveDocument.read(save, name);
        return gameOf(document.open(name, migration(document.world().pack())));
    }

    @Override
    public Game resume(Game game) {
        World world = game.playthrough().world();
        RunningGame running = (RunningGame) game;
        return gameOf(migration(world.pack()).resume(world, running.saved())).readAs(running);
    }

    private Migration migration(PackStamp world) {
        // Asked first, so that a pack with no play gets its own message and not Guice's.
        Playbook.playOf(pack);
        Engine own = under(world);
        return new Migration(own.injector.getInstance(Playbook.class), own.citadels);
    }

    private RunningGame gameOf(Migration.Result result) {
        Engine own = under(result.game().indexed().world().pack());
        return new RunningGame(
                own,
                own.injector.getInstance(Dossiers.class),
                result.game(),
                result.baggage(),
                result.notes(),
                Readers.UNTRANSLATED);
    }
}
