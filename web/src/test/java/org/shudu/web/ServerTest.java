package org.shudu.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.math.BigInteger;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import org.assertj.core.api.AbstractStringAssert;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.shudu.Count;
import org.shudu.Puzzle;
import org.shudu.Stop;
import org.shudu.answers.Answer;
import org.shudu.answers.CountAnswer;
import org.shudu.testing.Bundles;

@Timeout(60)
class ServerTest {
    /** A saved game, whose player's digit earns a warning. */
    static final String WITH_AN_ENTRY = "{\"size\":4,\"grid\":[[{\"value\":1,\"given\":true},{\"value\":2},{},{}]"
            + ",[{},{},{},{}]".repeat(3) + "]}";

    private static final String TWO_SOLUTIONS = ".2.4.4.221434321";
    private static final String NEEDS_CHAINS =
            "1....7.9..3..2...8..96..5....53..9...1..8...26....4...3......1..4......7..7...3..";
    private static final String ENDLESS = ".".repeat(256);
    private static final List<String> ERRORS = new CopyOnWriteArrayList<>();
    private static final HttpClient CLIENT =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    private static Server server;

    @BeforeAll
    static void start() throws IOException {
        server = Server.start(0, new RequestScheduler.RequestLimits(4, 1, 1, Duration.ofMillis(300)), ERRORS::add);
    }

    @AfterAll
    static void stop() {
        server.close();
        assertThat(ERRORS).isEmpty();
    }

    private static HttpRequest.Builder to(String path) {
        return HttpRequest.newBuilder(URI.create(server.address() + path));
    }

    private static HttpResponse<String> send(HttpRequest.Builder request) throws Exception {
        return CLIENT.send(request.build(), HttpResponse.BodyHandlers.ofString());
    }

    private static HttpRequest.Builder posting(String call, String body) {
        return to("api/" + call)
                .header("Content-Type", "application/x-www-form-urlencoded")
                .POST(HttpRequest.BodyPublishers.ofString(body));
    }

    private static Socket open(String host, String call, String body) throws IOException {
        URI address = URI.create(server.address());
        Socket socket = new Socket(address.getHost(), address.getPort());
        String head = "POST /api/" + call + " HTTP/1.1\r\nHost: " + host + "\r\nConnection: close\r\nContent-Length: ";
        socket.getOutputStream().write((head + body.length() + "\r\n\r\n" + body).getBytes(UTF_8));
        return socket;
    }

    private static void awaitRunning(int jobs) throws Exception {
        while (!send(to("api/status")).body().contains("\"running\":" + jobs + "}")) {
            Thread.sleep(10);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            count                     | ................             | {"count":"288","status":"exact"}
            estimate                  | .2.4.4.221434321             | {"count":"2","status":"exact"}
            check                     | 11..............             | {"clashes":[["r1c1","r1c2"]],"status":"clashing"}
            check                     | 12.....3...4....             | "status":"impossible"
            check                     | .2.4.4.221434321             | "differences":["r1c1","r1c3","r2c1","r2c3"]
            candidates                | .234341221434321             | {"candidates":[["r1c1",1]]}
            shares                    | ................             | ["r4c4",4,"72"]
            solutions?skip=1          | .2.4.4.221434321             | {"more":false,"solutions":["3214143221434321"]}
            sample?seed=5             | .234341221434321             | "seed":5,"solution":"1234341221434321"
            generate?level=gentle     | ................             | "given":true
            generate?level=easy       | ................             | "given":true
            describe                  | {"size":4,"odd":{"cell":"r1c2"}} | "markings":[{"cells":["r1c2"],"json":{"odd":[{"cell":"R1C2"}]},"name":"odd cell at r1c2"}]
            suggest?limit=1           | .2.4.4.221434321             | "solutions":{"count":"1","status":"exact"}
            review?entered=1............... | .234341221434321       | {"status":"solved"}
            review?notes=23............... | .234341221434321        | "mistakes":[{"cell":"r1c1","kind":"notes"
            advice                    | .234341221434321             | {"candidates":[["r1c1",1]],"status":"step"
            compare?strategy=dancing-links | .234341221434321        | "strategy":"dancing-links"
            hint                      | .234341221434321             | "technique":"full-house"
            trace?limit=1             | ................             | "moves":[{"cell":"r1c1","digit":1,"kind":"try"}]
            compare                   | .234341221434321             | {"nodes":0,"solutions":{"count":"1","status":"exact"},"strategy":"propagation"}
            export?format=line        | 0234341221434321             | .234341221434321
            export?format=pdf         | ................             | %PDF-
            export?format=png         | ................             | IHDR
            draw                      | ................             | <svg
            check?lang=zh             | .234341221434321             | "status":"proper"
            hint?lang=zh              | .234341221434321             | "technique":"full-house","title":"唯一空格"
            hint?bilingual=true       | .234341221434321             | "title":{"en":"full-house","zh":"唯一空格"}
            draw?lang=zh              | {"size":4,"antiknight":true} | "legend":["相隔一个马步的两格数字不同。"]
            export?format=svg&lang=zh | {"size":4,"antiknight":true} | >相隔一个马步
            """)
    void answers(String call, String puzzle, String part) throws Exception {
        HttpResponse<String> response = send(posting(call, puzzle));
        assertThat(response.body()).contains(part).doesNotContain("\"error\":");
        assertThat(response.statusCode()).isEqualTo(200);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            count                | ``               | 400 | bad-puzzle   | holds no puzzle              | 没有题目
            count                | ...............9 | 400 | bad-puzzle   | input:1:16: expected         | 无法读取题目
            count?second=1       | ................ | 400 | bad-request  | count has no option 'second' | 没有“second”
            count?seconds=121    | ................ | 400 | bad-request  | seconds must be 1 to 120     | 121
            count?encoding=morse | ................ | 400 | bad-request  | expected a character set     | morse
            solutions?skip=many  | ................ | 400 | bad-request  | skip must be a whole number  | 整数
            review?notes=1.2     | ................ | 400 | bad-request  | the digits of 16 cells       | 16 格
            count?record=2       | ................ | 400 | bad-puzzle   | holds only 1 record          | 只有 1 条
            export?format=doc    | ................ | 400 | bad-request  | format must be one of        | 之一
            hint                 | ................ | 422 | improper     | exactly one solution         | 唯一解
            sample               | 11.............. | 422 | none         | has no solution              | 无解
            sample               | {"size":10}      | 422 | out-of-reach | too many to count            | 解
            export?format=sdm    | ................ | 422 | unsupported  | sdm                          | sdm
            nothing              | ................ | 404 | no-route     | no such path takes POST      | 路径
            status               | ................ | 405 | no-route     | no such path takes POST      | 路径
            """)
    void saysWhyNotInEitherLanguage(String call, String puzzle, int status, String word, String english, String chinese)
            throws Exception {
        assertRefused(posting(call, puzzle), status, word).contains(english).doesNotContainPattern("\\p{IsHan}");
        assertRefused(posting(call + (call.contains("?") ? "&" : "?") + "lang=zh", puzzle), status, word)
                .contains(chinese)
                .containsPattern("\\p{IsHan}")
                .doesNotContainPattern("[a-z]{2} [a-z]+ [a-z]{2}");
    }

    private static AbstractStringAssert<?> assertRefused(HttpRequest.Builder request, int status, String word)
            throws Exception {
        HttpResponse<String> response = send(request);
        assertThat(response.statusCode()).as(response.body()).isEqualTo(status);
        return assertThat(response.body()).contains("\"error\":\"" + word + "\"");
    }

    @Test
    void refusesALanguageThatItLacks() throws Exception {
        assertRefused(posting("count?lang=fr", TWO_SOLUTIONS), 400, "bad-request")
                .contains("lang must be one of [en, zh], not 'fr'");
    }

    @Test
    void bothLanguagesHaveEveryMessage() throws IOException {
        Bundles.assertComplete("org/shudu/web/messages", "WebMessages.of");
    }

    @Test
    void anErrorInAPuzzleGivesItsPlaceAndProblemApart() throws Exception {
        assertRefused(posting("read", "\n...............9"), 400, "bad-puzzle")
                .contains("\"line\":2", "\"column\":16", "\"problem\":\"expected 1-4");
        assertRefused(
                        posting("read", "{\"size\":4,\"killercage\":[{\"cells\":[\"R1C1\",\"R1C1\"]}]}"),
                        400,
                        "bad-puzzle")
                .contains(": killercage[0]", "\"member\":\"killercage[0]", "\"problem\":\"r1c1 is listed twice\"");
    }

    @Test
    void aWarningGivesItsLineAndProblemApartInEitherLanguage() throws Exception {
        assertThat(send(posting("read", WITH_AN_ENTRY)).body())
                .contains(
                        "\"warnings\":[\"input:1: warning: only the clues",
                        "\"line\":1",
                        "\"problem\":\"only the clues");
        assertThat(send(posting("read?lang=zh", WITH_AN_ENTRY)).body())
                .containsPattern("\"problem\":\"\\p{IsHan}")
                .doesNotContain("clues", "warning:");
    }

    @Test
    void aStepGivesItsPatternAndAChineseSentence() throws Exception {
        assertThat(send(posting("hint?lang=zh", ".234341221434321")).body())
                .containsPattern("\"sentence\":\"[^\"]*\\p{IsHan}")
                .containsPattern(
                        "\"houses\":\\[\\{\"cells\":\\[\"r1c1\",\"r1c2\",\"r2c1\",\"r2c2\"],\"kind\":\"box\",\"name\":\"第 1 宫\"")
                .contains("\"candidates\":[[\"r1c1\",1]]", "\"rules\":[]")
                .doesNotContain("links");
        assertThat(send(posting("explain", NEEDS_CHAINS)).body())
                .containsPattern(
                        "\"links\":\\[\\{\"from\":\\[\"r.c.\",.],\"strong\":(true|false),\"to\":\\[\"r.c.\",.]}");
        String made = send(posting("generate?seed=1", "{\"size\":6,\"diagonal+\":true,\"diagonal-\":true}"))
                .body();
        assertThat(send(posting(
                                "explain?lang=zh",
                                made.substring(made.indexOf("{\"size"), made.lastIndexOf(",\"seed"))))
                        .body())
                .contains("\"kind\":\"rising diagonal\",\"name\":\"从 r6c1 到 r1c6 的副对角线\"");
    }

    @Test
    void theEncodingSettlesWhatBytesMean() throws Exception {
        byte[] body = "{\"size\":4,\"title\":\"Судоку\"}".getBytes("KOI8-R");
        assertThat(send(to("api/export?format=csv&encoding=KOI8-R").POST(HttpRequest.BodyPublishers.ofByteArray(body)))
                        .body())
                .contains("Судоку");
    }

    @Test
    void servesOnlyThePagesFilesUnderAStrictPolicy() throws Exception {
        HttpResponse<String> page = send(to(""));
        assertThat(page.body()).contains("<title>Shudu</title>");
        assertThat(page.headers().firstValue("Content-Security-Policy").orElseThrow())
                .startsWith("default-src 'none'; script-src 'self';")
                .doesNotContain("unsafe");
        assertRefused(to("missing.js"), 404, "no-route").contains("no such file");
        assertRefused(to("..%2FServer.class"), 404, "no-route").contains("no such file");
    }

    @Test
    void refusesAForeignHostOrOrigin() throws Exception {
        for (String origin : List.of("http://shudu.example", "null", "http://127.0.0.1:1")) {
            assertRefused(posting("count", TWO_SOLUTIONS).header("Origin", origin), 403, "foreign")
                    .contains("its own page");
        }
        try (Socket foreign = open("localhost.example", "count", TWO_SOLUTIONS);
                Socket own = open("localhost:1234", "count", TWO_SOLUTIONS)) {
            assertThat(new String(foreign.getInputStream().readAllBytes(), UTF_8))
                    .startsWith("HTTP/1.1 403")
                    .contains("only to localhost");
            assertThat(new String(own.getInputStream().readAllBytes(), UTF_8)).startsWith("HTTP/1.1 200");
        }
    }

    @Test
    void refusesALargeBody() throws Exception {
        assertRefused(posting("read", " ".repeat(ClientConnection.MOST_BYTES + 1)), 413, "too-large");
    }

    @Test
    void aCountThatHasFoundNothingInTimeIsAtLeastZero() {
        Answer stopped = CountAnswer.of(new Count.AtLeast(BigInteger.ZERO, Stop.TIME), Puzzle.parse(TWO_SOLUTIONS));
        assertThat(ReleasedSpellings.count(stopped)).isEqualTo(Map.of("status", "at-least", "count", BigInteger.ZERO));
    }

    @Test
    void streamsProgressAndThenWhatItKnowsWhenTimeIsUp() throws Exception {
        assertThat(send(posting("count?seconds=2", ENDLESS).header("Accept", "text/event-stream"))
                        .body())
                .startsWith("event: progress\ndata: {\"count\":")
                .contains("event: result\n")
                .endsWith("\"status\":\"at-least\"}\n\n");
    }

    @Test
    void aCountHoldsUpOnlyCountsAndEndsWhenItsClientLeaves() throws Exception {
        Socket client = open("localhost", "count?seconds=120", ENDLESS);
        awaitRunning(1);
        assertRefused(posting("count", TWO_SOLUTIONS), 503, "busy");
        assertThat(send(posting("check", TWO_SOLUTIONS)).statusCode()).isEqualTo(200);
        client.close();
        awaitRunning(0);
        assertThat(send(posting("count", TWO_SOLUTIONS)).statusCode()).isEqualTo(200);
    }
}
