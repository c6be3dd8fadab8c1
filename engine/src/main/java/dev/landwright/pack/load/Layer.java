package dev.landwright.pack.load;

import dev.landwright.pack.catalog.Manifest;
import dev.landwright.source.Position;
import dev.landwright.source.Problems;
import dev.landwright.source.SourceFile;
import dev.landwright.yaml.Binder;
import dev.landwright.yaml.Ids;
import dev.landwright.yaml.Node;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * One pack of a stack.
 *
 * @param prefix what the paths of its files begin with; empty for the pack that the user has in hand
 * @param roots its catalog files, parsed
 */
public record Layer(Manifest manifest, String prefix, PackSources files, List<Node.Mapping> roots) {
    static final String MANIFEST = "pack";

    static Layer of(String prefix, PackSources files, List<Node.Mapping> roots, Problems problems) {
        Manifest manifest = new Binder(Ids.unchecked(), problems).bind(declared(prefix, roots), Manifest.class);
        return new Layer(manifest, prefix, files, roots);
    }

    private static Node.Mapping declared(String prefix, List<Node.Mapping> roots) {
        Map<String, Node.Entry> keys = new LinkedHashMap<>();
        Position at = new SourceFile(prefix + "content/pack.yaml", "").at(0);
        for (Node.Mapping root : roots) {
            if (root.get(MANIFEST) instanceof Node.Mapping part) {
                part.entries().forEach(keys::putIfAbsent);
                at = part.position();
            }
        }
        return new Node.Mapping(keys, at);
    }

    public String id() {
        return manifest.id();
    }

    /** Where a file lies that is named with this pack's prefix. Empty if the pack is in no folder. */
    public Optional<Path> onDisk(String path) {
        return Optional.ofNullable(files.folder())
                .filter(Files::isDirectory)
                .map(folder -> folder.resolve(path.substring(prefix.length())));
    }

    /** Such a mod changes no world and no save, so neither records it. */
    public boolean onlyTranslates() {
        return isBare() && !files.translations().isEmpty();
    }

    /** Whether it is a mod that defines nothing. */
    public boolean isBare() {
        return manifest.base() != null
                && files.all().size()
                        == files.translations().size()
                                + files.catalogs().size()
                                + files.suites().size()
                && roots.stream()
                        .allMatch(root ->
                                Set.of(MANIFEST).containsAll(root.entries().keySet()));
    }

    /** Where its manifest has this key and, if it is given there, this id under it. */
    Position at(String key, String id) {
        Node.Mapping declared = declared(prefix, roots);
        Node value = declared.get(key);
        Node.Entry named = value instanceof Node.Mapping ids ? ids.entries().get(id) : null;
        return named != null ? named.key().position() : value != null ? value.position() : declared.position();
    }
}
