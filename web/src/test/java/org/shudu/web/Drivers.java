package org.shudu.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.Stream;
import org.openqa.selenium.ImmutableCapabilities;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.net.PortProber;
import org.openqa.selenium.remote.RemoteWebDriver;
import org.openqa.selenium.remote.service.DriverCommandExecutor;
import org.openqa.selenium.remote.service.DriverService;

/** Starts a headless browser from the PATH: Chromium, or Firefox with {@code -Dshudu.browser=firefox}. */
final class Drivers {
    /** Selenium warns when it has no DevTools classes for this very version, and the tests need none. */
    private static final Logger SELENIUM = Logger.getLogger("org.openqa.selenium");

    private Drivers() {}

    static RemoteWebDriver start(Path downloads) throws IOException {
        SELENIUM.setLevel(Level.SEVERE);
        return "firefox".equals(System.getProperty("shudu.browser")) ? firefox(downloads) : chromium(downloads);
    }

    private static RemoteWebDriver chromium(Path downloads) {
        ChromeOptions options = new ChromeOptions().setBinary(find("chromium", "chromium-browser", "google-chrome"));
        options.addArguments("--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync");
        options.addArguments(
                "--disable-background-networking", "--disable-component-update", "--disable-dev-shm-usage");
        // Chromium's own address bar, and the processes and frames that it makes for each load, cost more than the page
        // does.
        options.addArguments(
                "--kiosk",
                "--disable-smooth-scrolling",
                "--disable-software-rasterizer",
                "--js-flags=--max-lazy",
                "--disable-features=BackForwardCache,RenderDocument,SpareRendererForSitePerProcess,PaintHolding,"
                        + "WebUIOmniboxPopup,WebUIOmniboxAimPopup,InitialWebUI,WebUIReloadButton");
        if (System.getProperty("user.name").equals("root")) {
            options.addArguments("--no-sandbox");
        }
        options.setExperimentalOption(
                "prefs", Map.of("download.default_directory", downloads.toString(), "intl.accept_languages", "en"));
        options.setCapability("goog:loggingPrefs", Map.of("browser", "SEVERE"));
        return new ChromeDriver(
                new ChromeDriverService.Builder()
                        .usingDriverExecutable(find("chromedriver"))
                        .build(),
                options);
    }

    private static RemoteWebDriver firefox(Path downloads) throws IOException {
        int port = PortProber.findFreePort();
        List<String> arguments = List.of("--port=" + port, "--websocket-port=0");
        // Without this, Firefox ignores the preference that keeps it from asking Mozilla for its settings.
        Map<String, String> environment = Map.of("MOZ_REMOTE_SETTINGS_DEVTOOLS", "1");
        DriverService gecko =
                new DriverService(find("geckodriver"), port, Duration.ofMinutes(1), arguments, environment) {
                    @Override
                    public String getDriverProperty() {
                        return "webdriver.gecko.driver";
                    }

                    @Override
                    protected String getDriverEnvironmentVariable() {
                        return "SE_GECKODRIVER";
                    }

                    @Override
                    protected boolean hasShutdownEndpoint() {
                        return false;
                    }
                };
        gecko.sendOutputTo(OutputStream.nullOutputStream());
        Map<String, ?> options = Map.of(
                "binary", find("firefox-esr", "firefox").getPath(),
                "args", List.of("-headless"),
                "prefs",
                        Map.of(
                                "browser.download.folderList",
                                2,
                                "browser.download.dir",
                                downloads.toString(),
                                "pdfjs.disabled",
                                true,
                                "services.settings.server",
                                "data:,#remote-settings-dummy/v1"));
        return new RemoteWebDriver(
                new DriverCommandExecutor(gecko),
                new ImmutableCapabilities("browserName", "firefox", "moz:firefoxOptions", options));
    }

    /** Without it the tests are skipped, except in CI. */
    private static File find(String... names) {
        Optional<File> program = Stream.of(System.getenv("PATH").split(File.pathSeparator))
                .flatMap(folder -> Stream.of(names).map(name -> new File(folder, name)))
                .filter(File::canExecute)
                .findFirst();
        if (program.isEmpty()) {
            String missing = "the page's tests need " + names[0] + " on the PATH";
            assertThat(System.getenv("CI")).as(missing).isNull();
            System.err.println("SKIPPED: " + missing);
            assumeTrue(false, missing);
        }
        return program.orElseThrow();
    }
}
