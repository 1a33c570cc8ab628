package org.shudu.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.extension.BeforeAllCallback;
import org.junit.jupiter.api.extension.ExtensionContext.Namespace;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Tests of the page, which share one server and one browser. */
abstract class InBrowser {
    static final String EMPTY = "0000000000000000";

    /** Its solution is 1234341221434321. */
    static final String PROPER = "1004000201004001";

    static final String NEEDS_A_CHAIN =
            "000090004003000700198070000602300900000000002001406000009050800030000007000000150";

    /** Chinese, with no two English words together. */
    static final String CHINESE = "(?s)(?!.*[a-z]{2} [a-z]{2}).*\\p{IsHan}.*";

    /** What the root's store holds is made once for all the classes, and closed after the last. */
    @RegisterExtension
    static final BeforeAllCallback START_ONCE = context ->
            context.getRoot().getStore(Namespace.GLOBAL).getOrComputeIfAbsent(InBrowser.class, key -> start());

    static final List<String> SERVER_ERRORS = new CopyOnWriteArrayList<>();
    static Path downloads;
    static Server server;
    static Browser page;

    /** An address of version 1. Single quotes in the JSON stand for double ones. */
    static String address(String grid, String more, String view) {
        String code = Base64.getUrlEncoder()
                .withoutPadding()
                .encodeToString(json(more).getBytes(UTF_8));
        return "#v=1&grid=" + grid + (more.isEmpty() ? "" : "&more=" + code) + "&view=" + view;
    }

    static String json(String singleQuoted) {
        return singleQuoted.replace('\'', '"');
    }

    private static AutoCloseable start() {
        try {
            downloads = Files.createTempDirectory(
                    Files.createDirectories(Path.of("target").toAbsolutePath()), "downloads");
            server = Server.start(0, SERVER_ERRORS::add);
            page = new Browser(server.address(), downloads);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
        return () -> {
            page.close();
            server.close();
        };
    }

    @BeforeEach
    void forgetEarlierErrors() {
        SERVER_ERRORS.clear();
    }

    @AfterEach
    void leavesNoErrors() {
        page.forget();
        page.screen(false);
        assertThat(page.errors()).isEmpty();
        assertThat(SERVER_ERRORS).isEmpty();
    }
}
