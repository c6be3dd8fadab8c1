package dev.landwright.studio;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.google.common.base.Splitter;
import com.google.common.util.concurrent.Uninterruptibles;
import java.io.File;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.Stream;
import org.openqa.selenium.By;
import org.openqa.selenium.StaleElementReferenceException;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.logging.LogType;

/** The system's Chromium, headless. Both it and its driver are named outright, so that Selenium downloads neither. */
final class Browser implements AutoCloseable {
    private static final Duration PATIENCE = Duration.ofSeconds(60);

    /** Selenium warns that it has no DevTools binding, which these tests do not use. Loggers last only while held. */
    private static final Logger DEV_TOOLS = Logger.getLogger("org.openqa.selenium.devtools");

    private final ChromeDriver driver;

    private Browser(File chromium, File chromedriver) {
        DEV_TOOLS.setLevel(Level.SEVERE);
        ChromeOptions options = new ChromeOptions()
                .setBinary(chromium)
                .addArguments(
                        "--headless",
                        "--window-size=1280,860",
                        "--disable-gpu",
                        "--disable-quic",
                        "--disable-dev-shm-usage",
                        "--no-first-run",
                        "--disable-background-networking",
                        "--disable-component-update",
                        "--disable-sync");
        if ("root".equals(System.getProperty("user.name"))) {
            options.addArguments("--no-sandbox");
        }
        driver = new ChromeDriver(
                new ChromeDriverService.Builder()
                        .usingDriverExecutable(chromedriver)
                        .build(),
                options);
    }

    /** Without a browser this skips the test and says so, or fails it where CI is true. */
    static Browser open() {
        Optional<File> chromium = onPath("chromium", "chromium-browser", "google-chrome");
        Optional<File> chromedriver = onPath("chromedriver");
        if (chromium.isEmpty() || chromedriver.isEmpty()) {
            String lack = "chromium and chromedriver are not both on PATH.";
            assertThat(System.getenv("CI"))
                    .as("The browser tests must run in CI, but " + lack)
                    .isNotEqualTo("true");
            System.err.println("SKIPPED the studio's browser tests: " + lack);
            assumeTrue(false, lack);
        }
        return new Browser(chromium.get(), chromedriver.get());
    }

    private static Optional<File> onPath(String... names) {
        List<String> folders =
                Splitter.on(File.pathSeparator).splitToList(Objects.requireNonNullElse(System.getenv("PATH"), ""));
        return Stream.of(names)
                .flatMap(name -> folders.stream().map(folder -> new File(folder, name)))
                .filter(File::canExecute)
                .findFirst();
    }

    void visit(String address) {
        driver.get(address);
    }

    String address() {
        return driver.getCurrentUrl();
    }

    Object run(String script, Object... arguments) {
        return driver.executeScript(script, arguments);
    }

    /** Of every visible element that matches. */
    String text(String selector) {
        return (String) run(
                "return [...document.querySelectorAll(arguments[0])].filter(e => e.checkVisibility()).map(e => e.textContent).join('\\n')",
                selector);
    }

    void awaitText(String selector, String wanted) {
        await(() -> assertThat(text(selector)).as(selector).contains(wanted));
    }

    /** Repeats the assertions until they hold. */
    void await(Runnable assertions) {
        Instant deadline = Instant.now().plus(PATIENCE);
        while (true) {
            try {
                assertions.run();
                return;
            } catch (AssertionError | StaleElementReferenceException notYet) {
                if (Instant.now().isAfter(deadline)) {
                    throw notYet;
                }
                Uninterruptibles.sleepUninterruptibly(Duration.ofMillis(50));
            }
        }
    }

    /** The first element that matches, once there is one. */
    void click(String selector) {
        await(() -> assertThat(driver.findElements(By.cssSelector(selector)))
                .as(selector)
                .isNotEmpty()
                .first()
                .satisfies(this::click));
    }

    /** The first one with this text that is not disabled. */
    void clickButton(String panel, String text) {
        await(() -> assertThat(driver.findElement(By.cssSelector(panel))
                        .findElements(By.xpath(".//button[.='" + text + "'][not(@aria-disabled='true')]")))
                .as(text)
                .isNotEmpty()
                .first()
                .satisfies(this::click));
    }

    private void click(WebElement element) {
        run("arguments[0].scrollIntoView({block: 'nearest'})", element);
        element.click();
    }

    /** Moves the pointer to an offset in pixels from the middle of an element. */
    Actions pointAt(String selector, int east, int south) {
        return new Actions(driver).moveToElement(driver.findElement(By.cssSelector(selector)), east, south);
    }

    /** Sets the size of the page, which a window cannot always take. */
    void resize(int width, int height) {
        driver.executeCdpCommand(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", width, "height", height, "deviceScaleFactor", 1, "mobile", false));
    }

    /**
     * A menu forgets letters after a second, so they are stamped a tenth of one apart, however long the step between takes.
     * Equal stamps will not do: with those, Chromium sometimes ignores every letter but the first.
     */
    void typeInMenu(String letters, Runnable between) {
        double stamp = Instant.now().toEpochMilli() / 1000.0;
        for (String letter : Splitter.fixedLength(1).split(letters)) {
            driver.executeCdpCommand(
                    "Input.dispatchKeyEvent", Map.of("type", "char", "text", letter, "timestamp", stamp));
            stamp += 0.1;
            between.run();
        }
    }

    void type(CharSequence... keys) {
        new Actions(driver).sendKeys(keys).perform();
    }

    /** A digest of all that a map has drawn. */
    Object drawing(String map) {
        return run(
                "return [...document.querySelectorAll(arguments[0] + ' canvas')].map(c => c.toDataURL().length).join()",
                map);
    }

    /** Those since this was last asked. */
    List<String> errors() {
        return driver.manage().logs().get(LogType.BROWSER).getAll().stream()
                .filter(entry -> entry.getLevel().equals(Level.SEVERE))
                .map(LogEntry::getMessage)
                .toList();
    }

    @Override
    public void close() {
        driver.quit();
    }
}
