package org.shudu.spark.job;

import java.io.IOException;
import java.util.concurrent.Callable;
import org.apache.spark.sql.SparkSession;
import org.shudu.spark.DistinctPuzzles;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The job that makes puzzles. */
@Command(name = "generate", header = "Make graded puzzles, no two the same in disguise.")
final class GenerateJob implements Callable<Integer> {
    private static final long PUZZLES_PER_TASK = 100_000;

    @Option(
            names = {"-n", "--number"},
            required = true,
            paramLabel = "K",
            description = "Make K puzzles.")
    private long count;

    @Option(names = "--seed", required = true, paramLabel = "N", description = "The same seed gives the same puzzles.")
    private long seed;

    @Option(names = "--partitions", paramLabel = "N", description = "Share the work among N tasks.")
    private int partitions;

    @Mixin
    private RecipeOptions recipe = new RecipeOptions();

    @Mixin
    private Output output = new Output();

    @Override
    public Integer call() throws IOException {
        SparkSession spark = Jobs.session();
        output.checkIsNew(spark);
        int usual = (int) Math.max(4L * spark.sparkContext().defaultParallelism(), count / PUZZLES_PER_TASK);
        output.write(DistinctPuzzles.generate(spark, recipe, count, seed, partitions == 0 ? usual : partitions));
        return 0;
    }
}
