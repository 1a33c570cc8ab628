package org.shudu.bench;

import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.shudu.Cell;
import org.shudu.Grid;
import org.shudu.Puzzle;
import org.shudu.Shape;
import org.shudu.Shudu;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Times a running {@code shudu serve} on this computer, as its page and a crowd would use it. */
@Command(name = "web", description = "Time edits, and the server under 50 of the costliest counts. Start it first.")
final class ServerTimes implements Callable<Integer> {
    private static final String COSTLIEST =
            ".....6..........9...........................2....5......7......8.........4.......";
    private static final String LOOPBACK = "127.0.0.1";
    private static final int EDITS = 40;
    private static final int CLIENTS = 50;
    private static final int PAGE_LOADS = 40;
    private static final int MOST_POLLS = 1000;

    @Option(names = "--port", description = "The server's port (default 8199).")
    private int port = 8199;

    private final HttpClient client =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    @Override
    public Integer call() throws IOException, InterruptedException {
        for (int clues : new int[] {20, 22, 25, 30}) {
            timeEdits(clues);
        }
        timeCrowd();
        return 0;
    }

    /** Each edit sends what the page sends, for some random cells of a random grid. */
    private void timeEdits(int clues) {
        Shape shape = Shape.ofSize(9);
        Random random = new Random(clues);
        List<Double> times = new ArrayList<>();
        for (Grid grid :
                Shudu.create().samples(Puzzle.empty(shape), clues).limit(EDITS).toList()) {
            List<Cell> cells = new ArrayList<>(shape.cells());
            Collections.shuffle(cells, random);
            for (Cell cell : cells.subList(clues, cells.size())) {
                grid = grid.with(cell, 0);
            }
            String puzzle = json(grid);
            long start = System.nanoTime();
            List<CompletableFuture<String>> answers = Stream.of("count", "candidates", "check")
                    .map(route -> send(to("api/" + route).POST(HttpRequest.BodyPublishers.ofString(puzzle))))
                    .toList();
            answers.forEach(CompletableFuture::join);
            times.add((System.nanoTime() - start) / 1e6);
            if (!answers.get(0).join().contains("exact")) {
                throw new IllegalStateException("no exact count for " + grid);
            }
        }
        System.out.printf("edit with %d clues: %s%n", clues, summary(times));
    }

    private static String json(Grid grid) {
        List<String> cells = grid.shape().cells().stream()
                .map(cell -> grid.get(cell) == 0 ? "{}" : "{\"value\":" + grid.get(cell) + ",\"given\":true}")
                .toList();
        return Stream.iterate(0, first -> first < cells.size(), first -> first + 9)
                .map(first -> cells.subList(first, first + 9).toString())
                .collect(Collectors.joining(",", "{\"size\":9,\"grid\":[", "]}"));
    }

    private void timeCrowd() throws IOException, InterruptedException {
        List<Socket> crowd = new ArrayList<>();
        String request = "POST /api/count HTTP/1.1\r\nHost: localhost\r\nContent-Length: 81\r\n\r\n" + COSTLIEST;
        for (int index = 0; index < CLIENTS; index++) {
            crowd.add(new Socket(InetAddress.getLoopbackAddress(), port));
            crowd.get(index).getOutputStream().write(request.getBytes(StandardCharsets.US_ASCII));
        }
        List<Double> times = new ArrayList<>();
        long heap = 0;
        for (int load = 0; load < PAGE_LOADS; load++) {
            long start = System.nanoTime();
            send(to("")).join();
            times.add((System.nanoTime() - start) / 1e6);
            heap = Math.max(heap, status("heapBytes"));
            Thread.sleep(100);
        }
        long running = status("running");
        for (Socket socket : crowd) {
            socket.close();
        }
        long left = System.nanoTime();
        for (int poll = 0; poll < MOST_POLLS && status("running") > 0; poll++) {
            Thread.sleep(5);
        }
        System.out.printf(
                "%d clients: page %s; largest heap %d MiB; %d jobs running, and %d at %.0f ms after they left%n",
                CLIENTS, summary(times), heap >> 20, running, status("running"), (System.nanoTime() - left) / 1e6);
    }

    private long status(String field) {
        return Long.parseLong(send(to("api/status")).join().replaceAll("(?s).*\"" + field + "\":(\\d+).*", "$1"));
    }

    private HttpRequest.Builder to(String path) {
        return HttpRequest.newBuilder(URI.create("http://" + LOOPBACK + ":" + port + "/" + path));
    }

    private CompletableFuture<String> send(HttpRequest.Builder request) {
        return client.sendAsync(request.build(), HttpResponse.BodyHandlers.ofString())
                .thenApply(response -> {
                    if (response.statusCode() != 200) {
                        throw new IllegalStateException(response.body());
                    }
                    return response.body();
                });
    }

    private static String summary(List<Double> millis) {
        Collections.sort(millis);
        return String.format("median %.1f ms, slowest %.1f ms", millis.get(millis.size() / 2), Collections.max(millis));
    }
}
