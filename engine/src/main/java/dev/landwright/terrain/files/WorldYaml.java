package dev.landwright.terrain.files;

import static java.util.Objects.requireNonNull;

import dev.landwright.source.Problems;
import dev.landwright.source.SourceFile;
import dev.landwright.yaml.Binder;
import dev.landwright.yaml.Ids;
import dev.landwright.yaml.Node;
import dev.landwright.yaml.YamlParser;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;

/** The text of a {@link WorldFile}. */
final class WorldYaml {
    private WorldYaml() {}

    static WorldFile parse(SourceFile source) {
        return parse(source, Optional::empty);
    }

    /** If the source names no raster, the keys of {@code usualFiles} are added to its own. */
    static WorldFile parse(SourceFile source, Supplier<Optional<SourceFile>> usualFiles) {
        Problems problems = new Problems();
        Optional<WorldFile> file = YamlParser.parse(source, problems).map(root -> {
            Binder binder = new Binder(Ids.unchecked(), problems);
            WorldFile own = binder.bind(spelledOut(root), WorldFile.class);
            if (!problems.isEmpty() || requireNonNull(own).namesRasters() || !(root instanceof Node.Mapping stated)) {
                return own;
            }
            Map<String, Node.Entry> entries = new LinkedHashMap<>(stated.entries());
            usualFiles
                    .get()
                    .flatMap(usual -> YamlParser.parse(usual, problems))
                    .ifPresent(usual -> ((Node.Mapping) usual).entries().forEach(entries::putIfAbsent));
            return binder.bind(spelledOut(new Node.Mapping(entries, root.position())), WorldFile.class);
        });
        problems.throwIfAny();
        return file.orElseThrow();
    }

    /** Turns each bare file name into a mapping with the key {@code file}. */
    private static Node spelledOut(Node root) {
        return mapEntries(root, entry -> switch (entry.key().text()) {
            case "layers", "customLayers", "ids", "graphs" -> mapEntries(entry.value(), WorldYaml::withFileKey);
            case "biomes", "hierarchy" -> withFileKey(entry);
            default -> entry.value();
        });
    }

    private static Node mapEntries(Node node, Function<Node.Entry, Node> change) {
        if (!(node instanceof Node.Mapping mapping)) {
            return node;
        }
        Map<String, Node.Entry> changed = new LinkedHashMap<>();
        mapping.entries().forEach((name, entry) -> changed.put(name, new Node.Entry(entry.key(), change.apply(entry))));
        return new Node.Mapping(changed, mapping.position());
    }

    private static Node withFileKey(Node.Entry entry) {
        if (!(entry.value() instanceof Node.Scalar name) || name.absent()) {
            return entry.value();
        }
        Node.Scalar key = new Node.Scalar("file", name.position(), name.end(), false);
        return new Node.Mapping(Map.of("file", new Node.Entry(key, name)), name.position());
    }
}
