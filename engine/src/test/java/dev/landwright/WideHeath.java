package dev.landwright;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import dev.landwright.engine.Engine;
import dev.landwright.pack.load.PackSources;
import dev.landwright.source.SourceFile;
import dev.landwright.world.World;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** The tests' own pack, played, with parameters and with facts that read scopes, classes and tags. */
public final class WideHeath {
    static final List<SourceFile> OWN = read("heath-scopes", "scopes.yaml", "scopes.drl");
    public static final Engine ENGINE = edited("", "");
    public static final World WORLD = ENGINE.generate(Heath.REQUEST).world();

    private WideHeath() {}

    private static List<SourceFile> read(String folder, String... names) {
        return Stream.of(names)
                .map(name -> SourceFile.read(Path.of("src/test/resources/packs", folder, name), "rules/" + name))
                .toList();
    }

    static PackSources around(List<SourceFile> own) {
        return PackSources.of(Lists.newArrayList(
                Iterables.concat(Heath.FILES.all(), read("heath-play", "play.yaml", "play.drl"), own)));
    }

    /** With one piece of its own files replaced. */
    public static PackSources files(String text, String replacement) {
        assertThat(OWN).anyMatch(file -> file.text().contains(text));
        return around(OWN.stream()
                .map(file -> new SourceFile(file.path(), file.text().replace(text, replacement)))
                .toList());
    }

    public static Engine edited(String text, String replacement) {
        return Engine.load(files(text, replacement));
    }
}
