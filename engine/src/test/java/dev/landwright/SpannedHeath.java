package dev.landwright;

import static org.assertj.core.api.Assertions.assertThat;

import dev.landwright.engine.Engine;
import dev.landwright.engine.SurveyedMap;
import dev.landwright.pack.load.PackSources;
import dev.landwright.source.SourceFile;
import dev.landwright.world.World;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** The tests' own pack, with Features that span several Locations and change the land. */
public final class SpannedHeath {
    public static final List<SourceFile> FILES = Stream.of("spans.yaml", "spans.drl")
            .map(name -> SourceFile.read(Path.of("src/test/resources/packs/heath-spans", name), "rules/" + name))
            .toList();
    public static final SurveyedMap SURVEY = Heath.ENGINE.survey(Heath.REQUEST);
    public static final Engine ENGINE = edited();
    public static final World WORLD = ENGINE.generate(SURVEY).world();

    private SpannedHeath() {}

    /** Each piece of the pack's text is followed by its replacement. */
    public static Engine edited(String... edits) {
        List<SourceFile> files =
                Stream.concat(Heath.FILES.all().stream(), FILES.stream()).toList();
        for (int i = 0; i < edits.length; i += 2) {
            String text = edits[i];
            String replacement = edits[i + 1];
            assertThat(files).anyMatch(file -> file.text().contains(text));
            files = files.stream()
                    .map(file -> new SourceFile(file.path(), file.text().replace(text, replacement)))
                    .toList();
        }
        return Heath.ENGINE.reload(PackSources.of(files));
    }

    /** Read back from its JSON, and validated. */
    public static World worldOf(Engine pack) {
        World world = Heath.parse(Heath.json(pack.generate(SURVEY).world()));
        assertThat(pack.validate(world)).isEmpty();
        return world;
    }
}
