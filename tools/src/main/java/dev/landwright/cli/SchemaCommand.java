package dev.landwright.cli;

import dev.landwright.pack.Pack;
import dev.landwright.problem.AtomicFiles;
import dev.landwright.problem.Problems;
import dev.landwright.schema.Reference;
import dev.landwright.schema.Schemas;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "schema",
        description = "Write the JSON Schemas that give an editor completion for catalogs, tests and world.yaml.",
        footerHeading = "%nExample:%n",
        footer = "  landwright schema --pack my-mod")
final class SchemaCommand implements Callable<Integer> {
    @Mixin
    private PackOption pack;

    @Option(
            names = "--out",
            paramLabel = "DIR",
            description = "Where to write. Default: the folder \"schemas\" of the pack.")
    private @Nullable Path out;

    @Option(names = "--reference", description = "Print every key of the catalogs as Markdown instead.")
    private boolean reference;

    @Mixin
    private OutputOption output;

    @Override
    public Integer call() {
        if (reference) {
            output.get().result(Map.of("markdown", Reference.markdown()), Reference::markdown);
            return 0;
        }
        Path folder = out == null ? pack.folder().orElse(Path.of("")).resolve("schemas") : out;
        // A pack that is being edited is often broken, and that is when completion helps most.
        Map<String, String> schemas = Schemas.of(Pack.read(pack.read(), new Problems()));
        schemas.forEach((name, text) -> AtomicFiles.write(folder.resolve(name), text));
        List<String> files = schemas.keySet().stream()
                .map(name -> folder.resolve(name).toString())
                .toList();
        output.get().result(Map.of("files", files), () -> "Wrote " + String.join(", ", files));
        return 0;
    }
}
