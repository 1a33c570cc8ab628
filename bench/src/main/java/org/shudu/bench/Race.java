package org.shudu.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Times whole processes. They take turns, so that a busy moment costs them all alike. */
@Command(name = "race", description = "Time whole processes on each file, in turns.")
final class Race implements Callable<Integer> {
    @Option(names = "--run", required = true, paramLabel = "NAME=COMMAND", description = "{} stands for the file.")
    private Map<String, String> commands = new LinkedHashMap<>();

    @Option(names = "--rounds", description = "Default: 5.")
    private int rounds = 5;

    @Option(
            names = "--before",
            paramLabel = "COMMAND",
            description = "Runs untimed before each turn, as to delete old output.")
    private String before = "true";

    @Parameters(arity = "1..*", paramLabel = "FILE")
    private List<Path> files = List.of();

    @Override
    public Integer call() throws IOException, InterruptedException {
        List<String> names = List.copyOf(commands.keySet());
        List<Peer> peers = commands.values().stream().map(Peer::new).toList();
        for (Path file : files) {
            double[][] seconds = new double[peers.size()][rounds];
            for (int round = 0; round < rounds; round++) {
                for (int peer = 0; peer < peers.size(); peer++) {
                    new Peer(before).time(file);
                    seconds[peer][round] = peers.get(peer).time(file);
                }
            }
            for (int peer = 0; peer < peers.size(); peer++) {
                Arrays.sort(seconds[peer]);
                System.out.printf(
                        "%-24s %-12s median %.3f s, best %.3f s, worst %.3f s%n",
                        file.getFileName(),
                        names.get(peer),
                        seconds[peer][rounds / 2],
                        seconds[peer][0],
                        seconds[peer][rounds - 1]);
            }
        }
        return 0;
    }
}
