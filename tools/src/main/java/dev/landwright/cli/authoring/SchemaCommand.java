package dev.landwright.cli.authoring;

import dev.landwright.cli.options.OutputKinds;
import dev.landwright.cli.options.PackCommand;
import dev.landwright.files.AtomicFiles;
import dev.landwright.files.Destination;
import dev.landwright.pack.load.LoadedPack;
import dev.landwright.schema.Reference;
import dev.landwright.schema.Schemas;
import dev.landwright.source.Problems;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "schema",
        description = "Write the JSON Schemas that give an editor completion for catalogs, tests and world.yaml.",
        footer = "  landwright schema --pack my-mod")
public final class SchemaCommand extends PackCommand {
    @Option(
            names = "--out",
            paramLabel = "DIR",
            description = "Where to write. Default: the folder \"schemas\" of the pack.")
    private @Nullable Path out;

    @Option(names = "--reference", description = "Print every key of the catalogs as Markdown instead.")
    private boolean reference;

    @Override
    public Integer call() {
        if (reference) {
            output.result(Map.of("markdown", Reference.markdown()), Reference::markdown);
            return 0;
        }
        Path folder = out == null ? pack.workedOn().orElse(Path.of("")) : out;
        String within = out == null ? "schemas/" : "";
        // A pack that is being edited is often broken, and that is when completion helps most.
        Map<String, String> schemas = Schemas.of(LoadedPack.read(pack.read(), new Problems()));
        Map<Destination, AtomicFiles.Content> contents = new LinkedHashMap<>();
        schemas.forEach((name, text) ->
                contents.put(Destination.in(folder, within + name, OutputKinds.SCHEMA), AtomicFiles.Content.of(text)));
        AtomicFiles.writeAll(contents);
        List<String> files =
                contents.keySet().stream().map(file -> file.path().toString()).toList();
        output.result(Map.of("files", files), () -> "Wrote " + String.join(", ", files));
        return 0;
    }
}
