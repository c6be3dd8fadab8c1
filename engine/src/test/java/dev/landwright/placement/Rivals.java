package dev.landwright.placement;

import static org.assertj.core.api.Assertions.assertThat;

import dev.landwright.WorldRequest;
import dev.landwright.engine.Engine;
import dev.landwright.engine.SurveyedMap;
import dev.landwright.pack.load.PackSources;
import dev.landwright.source.SourceFile;
import dev.landwright.world.World;
import dev.landwright.world.assembly.GeneratedWorld;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The tests' pack for several starts, and a small world of it with four. */
public final class Rivals {
    public static final PackSources FILES = PackSources.read(Path.of("src/test/resources/packs/rivals"));
    public static final Engine ENGINE = Engine.load(FILES);
    public static final WorldRequest REQUEST =
            WorldRequest.defaults().withSeed(2).withLocations(400).withStarts(4);
    public static final SurveyedMap SURVEY = ENGINE.survey(REQUEST);
    public static final GeneratedWorld GENERATION = ENGINE.generate(SURVEY);
    public static final World WORLD = GENERATION.world();

    private Rivals() {}

    /** The pack with one piece of its text replaced. */
    public static Engine edited(String text, String replacement) {
        assertThat(FILES.all()).anyMatch(file -> file.text().contains(text));
        return ENGINE.reload(PackSources.of(FILES.all().stream()
                .map(file -> new SourceFile(file.path(), file.text().replace(text, replacement)))
                .toList()));
    }

    /** The pack with one more file. */
    public static Engine with(String path, String text) {
        List<SourceFile> files = new ArrayList<>(FILES.all());
        files.add(new SourceFile(path, text));
        return ENGINE.reload(PackSources.of(files));
    }
}
