package dev.landwright.bench;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Splitter;
import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import com.google.common.math.Quantiles;
import dev.landwright.pack.load.PackSources;
import dev.landwright.source.SourceFile;
import dev.landwright.studio.Studio;
import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.regex.Pattern;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;

/** Times a studio from the writing of a file to the frame in which headless Chromium shows the new map. */
final class StudioSaves implements AutoCloseable {
    private static final int WARM_UPS = 10;
    private static final int RUNS = 15;
    private static final Pattern THRESHOLD = Pattern.compile("(?<=>= )\\d+");
    private static final Pattern SCORE = Pattern.compile("(?<=minScore: )[\\d.]+");

    /** Gives the clock's time once the frame after the page's mark is done, which is when its canvases have their pixels. */
    private static final String NEXT_PAINT = """
            window.painted = new Promise((resolve) => new PerformanceObserver((marks, observer) => {
              if (!marks.getEntriesByName('map painted').length) return;
              observer.disconnect();
              requestAnimationFrame(() => setTimeout(() => resolve(Date.now())));
            }).observe({type: 'mark'}))""";

    /** In milliseconds. */
    record Medians(double rule, double catalog, double seed) {}

    private final Path folder = Files.createTempDirectory("landwright");
    private final HttpClient http = HttpClient.newHttpClient();
    private final Studio studio;
    private final ChromeDriver browser;

    StudioSaves() throws IOException, InterruptedException {
        for (SourceFile file : PackSources.builtIn().all()) {
            MoreFiles.createParentDirectories(folder.resolve(file.path()));
            Files.writeString(folder.resolve(file.path()), file.text());
        }
        studio = Studio.start(new Studio.Options(folder, null, null, null, 0, 1), Throwable::printStackTrace);
        get("world/map");
        browser = new ChromeDriver(
                new ChromeDriverService.Builder()
                        .usingDriverExecutable(onPath("chromedriver"))
                        .build(),
                new ChromeOptions()
                        .setBinary(onPath("chromium"))
                        .addArguments(
                                "--headless",
                                "--no-sandbox",
                                "--window-size=1280,860",
                                "--disable-gpu",
                                "--disable-dev-shm-usage",
                                "--disable-background-networking",
                                "--disable-component-update"));
        browser.get(studio.address());
    }

    /** Named outright, so that Selenium downloads nothing. */
    private static File onPath(String program) {
        return Splitter.on(File.pathSeparator)
                .splitToStream(requireNonNull(System.getenv("PATH")))
                .map(each -> new File(each, program))
                .filter(File::canExecute)
                .findFirst()
                .orElseThrow(() -> new IllegalStateException(program + " is not on the PATH."));
    }

    /** The three take turns, so that they meet the same machine and the same compiled code. Each waits for the last review. */
    Medians measure() throws IOException, InterruptedException {
        double[][] millis = new double[3][WARM_UPS + RUNS];
        for (int run = 0; run < WARM_UPS + RUNS; run++) {
            millis[0][run] = millisToPaint("rules/gates/food.drl", THRESHOLD, String.valueOf(26 + run));
            millis[1][run] = millisToPaint("catalogs/features/food.yaml", SCORE, "0." + (36 + run));
            millis[2][run] = millisToServe(run + 2);
        }
        return new Medians(median(millis[0]), median(millis[1]), median(millis[2]));
    }

    private static double median(double[] millis) {
        return Quantiles.median().compute(Arrays.copyOfRange(millis, WARM_UPS, millis.length));
    }

    private double millisToPaint(String path, Pattern number, String value) throws IOException, InterruptedException {
        awaitPack("\"review\":{");
        String edited = number.matcher(Files.readString(folder.resolve(path))).replaceFirst(value);
        browser.executeScript(NEXT_PAINT);
        long start = System.currentTimeMillis();
        Files.writeString(folder.resolve(path), edited);
        return ((Number) requireNonNull(browser.executeAsyncScript("painted.then(arguments[0])"))).doubleValue()
                - start;
    }

    /** For a world whose terrain must be made and cut, up to the last byte of its map. */
    private double millisToServe(int seed) throws IOException, InterruptedException {
        awaitPack("\"review\":{");
        long start = System.nanoTime();
        get("world/map?seed=" + seed);
        return (System.nanoTime() - start) / 1e6;
    }

    private void awaitPack(String text) throws IOException, InterruptedException {
        while (!get("pack").contains(text)) {
            Thread.sleep(50);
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
        browser.quit();
        studio.close();
        MoreFiles.deleteRecursively(folder, RecursiveDeleteOption.ALLOW_INSECURE);
    }
}
