package dev.landwright;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.io.ByteSource;
import dev.landwright.engine.Engine;
import dev.landwright.files.AtomicFiles.Content;
import dev.landwright.pack.load.PackSources;
import dev.landwright.placement.Feature;
import dev.landwright.source.SourceFile;
import dev.landwright.world.World;
import dev.landwright.world.WorldDocument;
import dev.landwright.world.assembly.GeneratedWorld;
import dev.landwright.world.stored.StoredWorld;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;

/** The tests' own pack, and one small world of it. */
public final class Heath {
    public static final PackSources FILES = PackSources.read(Path.of("src/test/resources/packs/heath"));
    public static final Engine ENGINE = Engine.load(FILES);
    public static final WorldRequest REQUEST =
            WorldRequest.defaults().withSeed(3).withLocations(400);
    public static final GeneratedWorld GENERATION = ENGINE.generate(REQUEST);
    public static final World WORLD = GENERATION.world();

    private Heath() {}

    /** The pack with one piece of its text replaced. */
    public static Engine edited(String text, String replacement) {
        assertThat(FILES.all()).anyMatch(file -> file.text().contains(text));
        return Engine.load(PackSources.of(FILES.all().stream()
                .map(file -> new SourceFile(file.path(), file.text().replace(text, replacement)))
                .toList()));
    }

    public static List<Feature> featuresOf(World world, String template) {
        return world.features().stream()
                .filter(feature -> feature.templateId().equals(template))
                .toList();
    }

    public static String json(World world) {
        return new String(Content.bytesOf(out -> WorldDocument.write(world, out)), StandardCharsets.UTF_8);
    }

    public static World parse(String json) {
        return StoredWorld.read(ByteSource.wrap(json.getBytes(StandardCharsets.UTF_8)), "world.json");
    }
}
