package dev.landwright.bench;

import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import com.google.common.math.Quantiles;
import dev.landwright.engine.Engine;
import dev.landwright.pack.load.PackSources;
import dev.landwright.rules.Phase;
import dev.landwright.rules.Rule;
import dev.landwright.source.SourceFile;
import dev.landwright.studio.Studio;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;

/** Times a studio as its page sees it, up to the last byte of a map. The browser's drawing is not counted. */
final class StudioSaves implements AutoCloseable {
    private static final int RUNS = 9;

    private final Path folder = Files.createTempDirectory("landwright");
    private final HttpClient http = HttpClient.newHttpClient();
    private final Studio studio;

    StudioSaves() throws IOException, InterruptedException {
        for (SourceFile file : PackSources.builtIn().all()) {
            MoreFiles.createParentDirectories(folder.resolve(file.path()));
            Files.writeString(folder.resolve(file.path()), file.text());
        }
        studio = Studio.start(new Studio.Options(folder, null, null, null, 0, 1), Throwable::printStackTrace);
        get("world/map");
    }

    /** The median, from writing a gate rule. Each save waits for the tests of the one before. */
    double millisAfterASave() throws IOException, InterruptedException {
        Rule model = Engine.builtIn().rules().of(Phase.GATES).rules().get(0);
        double[] millis = new double[RUNS];
        for (int run = 0; run < RUNS; run++) {
            awaitPack("\"review\":{");
            long start = System.nanoTime();
            Files.writeString(folder.resolve("rules/edit.drl"), Reloads.variantOf(model, run));
            awaitPack("\"revision\":" + (run + 2) + ",");
            get("world/map");
            millis[run] = (System.nanoTime() - start) / 1e6;
        }
        return Quantiles.median().compute(millis);
    }

    /** The median, for a world whose terrain must be made and cut. */
    double millisForANewSeed() throws IOException, InterruptedException {
        awaitPack("\"review\":{");
        double[] millis = new double[RUNS];
        for (int run = 0; run < RUNS; run++) {
            long start = System.nanoTime();
            get("world/map?seed=" + (run + 2));
            millis[run] = (System.nanoTime() - start) / 1e6;
        }
        return Quantiles.median().compute(millis);
    }

    private void awaitPack(String text) throws IOException, InterruptedException {
        while (!get("pack").contains(text)) {
            Thread.sleep(10);
        }
    }

    private String get(String path) throws IOException, InterruptedException {
        HttpResponse<String> answer = http.send(
                HttpRequest.newBuilder(URI.create(studio.address() + "api/" + path))
                        .build(),
                HttpResponse.BodyHandlers.ofString());
        if (answer.statusCode() != 200) {
            throw new IllegalStateException(path + " failed: " + answer.body());
        }
        return answer.body();
    }

    @Override
    public void close() throws IOException {
        studio.close();
        MoreFiles.deleteRecursively(folder, RecursiveDeleteOption.ALLOW_INSECURE);
    }
}
