package dev.landwright.cli.world;

import com.google.common.base.Preconditions;
import com.google.common.base.Suppliers;
import com.google.inject.Guice;
import dev.landwright.Survey;
import dev.landwright.WorldRequest;
import dev.landwright.cli.options.LangOption;
import dev.landwright.cli.options.OutputKinds;
import dev.landwright.cli.options.PackCommand;
import dev.landwright.cli.options.PackOption;
import dev.landwright.cli.options.SeedOption;
import dev.landwright.cli.options.WorldOptions;
import dev.landwright.engine.Engine;
import dev.landwright.files.AtomicFiles;
import dev.landwright.files.Destination;
import dev.landwright.language.text.Translation;
import dev.landwright.map.Png;
import dev.landwright.map.WorldMap;
import dev.landwright.validation.Violation;
import dev.landwright.work.Meanwhile;
import dev.landwright.world.World;
import dev.landwright.world.WorldDocument;
import dev.landwright.world.assembly.GeneratedWorld;
import dev.landwright.world.stored.Documents;
import dev.landwright.world.stored.GeoJson;
import dev.landwright.world.stored.StoredWorld;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ForkJoinPool;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "generate",
        description = "Make a world, validate it, and write world.json, world.geojson and map.png.",
        footer = {
            "  landwright generate --seed 7",
            "  landwright generate --world content/worlds/baltic --out out/baltic"
        })
public final class GenerateCommand extends PackCommand {
    @Mixin
    private WorldOptions source;

    @Mixin
    private SeedOption seed;

    @Mixin
    private LangOption lang;

    @Option(
            names = "--out",
            paramLabel = "DIR",
            defaultValue = "out",
            description = "Where to write. Default: ${DEFAULT-VALUE}.")
    private Path out;

    @Option(
            names = "--export-world",
            paramLabel = "DIR",
            description = "Also write the map as layers and a world.yaml, which give the same world again.")
    private @Nullable Path export;

    @Override
    public Integer call() {
        ForkJoinPool.commonPool().execute(Guice::createInjector);
        Engine landwright = PackOption.compiling(source.set(pack.load()));
        Translation words = landwright.language(lang.tag());
        WorldRequest request = seed.appliedTo(source.request(landwright));
        Destination document = source.output(out, "world.json", OutputKinds.WORLD);
        Destination geoJson = source.output(out, "world.geojson", OutputKinds.GEOJSON);
        Destination map = source.output(out, "map.png", Png.Subject.MAP.kind());
        if (export != null) {
            landwright.export(request, export, source.inputs());
            output.note("Exported the map to " + export + ".");
        }
        Survey survey = landwright.survey(request);
        ForkJoinPool.commonPool().execute(GenerateCommand::prepareWriting);
        GeneratedWorld generation = landwright.generate(survey);
        World world = generation.world();
        WorldMap bare = WorldMap.of(world, landwright.pack().catalog()).in(words);
        Supplier<byte[]> picture = Suppliers.memoize(() ->
                AtomicFiles.Content.bytesOf(generation.terrain().map(bare::over).orElse(bare)::writePng));
        Supplier<List<Violation>> violations = Suppliers.memoize(() -> landwright.validate(generation));
        Map<Destination, AtomicFiles.Content> files = new LinkedHashMap<>();
        files.put(document, stream -> WorldDocument.write(world, stream));
        files.put(geoJson, stream -> GeoJson.write(world, stream));
        files.put(map, stream -> {
            // No file is replaced until every draft is whole.
            Preconditions.checkState(violations.get().isEmpty());
            stream.write(picture.get());
        });
        // Validation is first: if the world is not valid, that is the cause of whatever else fails.
        Meanwhile.all(
                () -> requireValid(violations.get()),
                () -> {
                    var unused = picture.get();
                },
                () -> AtomicFiles.writeAll(files));
        if (!WorldMap.hasFonts()) {
            output.note("Java finds no fonts here, so the map has no lettering. Install fontconfig and a serif font.");
        }
        WorldSummary summary = WorldSummary.of(
                world, landwright.pack().catalog(), List.of(document.path(), geoJson.path(), map.path()));
        output.result(summary, summary::text);
        return 0;
    }

    /** What Jackson and the fonts do on first use. The other core is busy with Drools until Features are being placed. */
    private static void prepareWriting() {
        Documents.prepare(StoredWorld.class);
        WorldMap.prepare();
    }

    private void requireValid(List<Violation> violations) {
        if (!violations.isEmpty()) {
            output.note("The world is not valid, so nothing was written.");
            throw ValidateCommand.failure("", violations);
        }
    }
}
