package dev.landwright;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.io.ByteSource;
import dev.landwright.pack.PackFiles;
import dev.landwright.placement.Feature;
import dev.landwright.problem.AtomicFiles.Content;
import dev.landwright.problem.SourceFile;
import dev.landwright.world.Generation;
import dev.landwright.world.World;
import dev.landwright.world.WorldDocument;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;

/** The tests' own pack, and one small world of it. */
public final class Heath {
    public static final PackFiles FILES = PackFiles.read(Path.of("src/test/resources/packs/heath"));
    public static final Landwright ENGINE = Landwright.load(FILES);
    public static final WorldRequest REQUEST =
            WorldRequest.defaults().withSeed(3).withLocations(400);
    public static final Generation GENERATION = ENGINE.generate(REQUEST);
    public static final World WORLD = GENERATION.world();

    private Heath() {}

    /** The pack with one piece of its text replaced. */
    public static Landwright edited(String text, String replacement) {
        assertThat(FILES.all()).anyMatch(file -> file.text().contains(text));
        return Landwright.load(PackFiles.of(FILES.all().stream()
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
        return WorldDocument.read(ByteSource.wrap(json.getBytes(StandardCharsets.UTF_8)), "world.json");
    }
}
