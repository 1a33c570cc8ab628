package org.shudu.bench;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.shudu.Engine;
import org.shudu.Puzzle;
import org.shudu.Recipe;
import org.shudu.Shape;
import org.shudu.Shudu;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Times the generator and the canonical form on one thread. */
@Command(name = "making", description = "Time generating and canonical forms, on one thread.")
final class MakingTimes implements Runnable {
    private static final int PUZZLES = 20_000;
    private static final int ROUNDS = 5;

    @Option(names = "--engine", description = "auto (default), scalar or vector.")
    private Engine engine = Engine.AUTO;

    @Override
    public void run() {
        Shudu shudu = Shudu.create().withThreads(1).withEngine(engine);
        for (int round = 0; round < ROUNDS; round++) {
            long seed = round;
            List<Puzzle> puzzles = new ArrayList<>();
            double making = seconds(() -> shudu.generate(Recipe.of(Shape.ofSize(9)), seed)
                    .limit(PUZZLES)
                    .forEach(puzzles::add));
            double forming = seconds(() -> puzzles.replaceAll(shudu::canonical));
            System.out.printf(
                    Locale.ROOT, "minimal 9x9 %,.0f/s, canonical %,.0f/s%n", PUZZLES / making, PUZZLES / forming);
        }
        // Grids whose rows and columns tie in the most ways.
        for (String rows :
                List.of("123456789.........", "111111111222222222333333333", "123456789456789123789123456")) {
            Puzzle puzzle = Puzzle.parse(rows.repeat(5).substring(0, 81));
            System.out.printf(
                    Locale.ROOT, "canonical %s %.1f ms%n", puzzle, 1000 * seconds(() -> shudu.canonical(puzzle)));
        }
        for (int size : new int[] {12, 16, 25}) {
            double slowest = 0;
            for (int round = 0; round < ROUNDS; round++) {
                long seed = round;
                slowest = Math.max(
                        slowest,
                        seconds(() -> shudu.generate(Recipe.of(Shape.ofSize(size)), seed)
                                .limit(1)
                                .forEach(made -> {})));
            }
            System.out.printf(Locale.ROOT, "%dx%d, slowest of %d: %.2f s%n", size, size, ROUNDS, slowest);
        }
    }

    private static double seconds(Runnable work) {
        long start = System.nanoTime();
        work.run();
        return (System.nanoTime() - start) / 1e9;
    }
}
