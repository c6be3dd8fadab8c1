package dev.landwright;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Lists;
import com.google.common.hash.Hashing;
import dev.landwright.engine.Engine;
import dev.landwright.noise.Noise;
import dev.landwright.pack.load.PackSources;
import dev.landwright.source.SourceFile;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.junit.jupiter.api.Test;

class DeterminismTest {
    private static final String EXPECTED = Heath.json(Heath.WORLD);

    /** A change to generation moves this on purpose. A different processor or JDK must not. */
    @Test
    void oneWorldHasAPinnedDigest() {
        assertThat(Hashing.sha256().hashString(EXPECTED, StandardCharsets.UTF_8).toString())
                .isEqualTo("745d7bb0614dd5c66151edc6ae8ae570af1232d08b466d322442d3125e7dfdf0");
    }

    @Test
    void theLocaleChangesNoByte() {
        Locale before = Locale.getDefault();
        try {
            Locale.setDefault(Locale.forLanguageTag("tr-TR-u-nu-arab"));
            assertThat(Heath.json(
                            Engine.load(Heath.FILES).generate(Heath.REQUEST).world()))
                    .isEqualTo(EXPECTED);
        } finally {
            Locale.setDefault(before);
        }
    }

    @Test
    void theOrderOfFilesChangesNoByte() {
        List<SourceFile> reversed = new ArrayList<>();
        for (SourceFile file : Lists.reverse(Heath.FILES.all())) {
            reversed.add(new SourceFile(
                    "rules/" + reversed.size()
                            + file.path().substring(file.path().indexOf('.')),
                    file.text()));
        }

        assertThat(Heath.json(Engine.load(PackSources.of(reversed))
                        .generate(Heath.REQUEST)
                        .world()))
                .isEqualTo(EXPECTED);
    }

    @Test
    void threadsThatShareAPackChangeNoByte() throws Exception {
        Engine shared = Engine.load(Heath.FILES);
        Callable<String> make = () -> Heath.json(shared.generate(Heath.REQUEST).world());
        ExecutorService threads = Executors.newFixedThreadPool(4);
        try {
            for (Future<String> made : threads.invokeAll(Collections.nCopies(4, make))) {
                assertThat(made.get()).isEqualTo(EXPECTED);
            }
        } finally {
            threads.shutdown();
        }
    }

    @Test
    void aHostCanReplaceTheNoise() {
        Engine flat = Engine.load(
                Heath.FILES, binder -> binder.bind(Noise.class).toInstance((seed, purpose, location, subject) -> 0.5));

        assertThat(flat.generate(Heath.REQUEST).world().features())
                .isNotEmpty()
                .allMatch(feature -> feature.origin().score().seededNoise() == 1);
    }
}
