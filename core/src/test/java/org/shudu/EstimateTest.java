package org.shudu;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.shudu.testing.Effort;
import org.shudu.testing.RandomPuzzles;

class EstimateTest {
    private final Shudu shudu = Shudu.create();

    static List<Arguments> publishedTotals() {
        List<Arguments> all = List.of(
                Arguments.of(10, "1903816047972624930994913280000"),
                Arguments.of(12, "81171437193104932746936103027318645818654720000"));
        return Effort.of(all.subList(0, 1), all);
    }

    @ParameterizedTest
    @MethodSource("publishedTotals")
    void theIntervalIsNarrowAndHoldsThePublishedTotal(int size, BigDecimal published) {
        Count.Estimate estimate = (Count.Estimate) shudu.estimate(Puzzle.empty(Shape.ofSize(size)), 1);
        assertThat(published).isBetween(estimate.low(), estimate.high());
        assertThat(estimate.high().doubleValue() / estimate.low().doubleValue()).isBetween(1.0, 1.3);
    }

    @Test
    void intervalsCoverExactCountsAndEstimatesAreUnbiased() {
        Random random = new Random(1);
        int rounds = Effort.of(10, 60);
        int covered = 0;
        double ratios = 0;
        for (int round = 0; round < rounds; round++) {
            Puzzle puzzle = RandomPuzzles.solvable(Shape.ofSize(6), random.nextInt(5), random);
            BigDecimal truth = new BigDecimal(((Count.Exact) shudu.count(puzzle)).value());
            Count.Estimate estimate = (Count.Estimate) shudu.estimate(puzzle, round);
            covered += estimate.low().compareTo(truth) <= 0 && truth.compareTo(estimate.high()) <= 0 ? 1 : 0;
            ratios += estimate.value().doubleValue() / truth.doubleValue();
        }
        assertThat(covered).isGreaterThanOrEqualTo(rounds * 9 / 10);
        assertThat(ratios / rounds).isBetween(0.99, 1.01);
    }

    @Test
    void theSeedAloneDecides() {
        Puzzle puzzle = Puzzle.empty(Shape.ofSize(7));
        assertThat(shudu.withThreads(1).estimate(puzzle, 3))
                .isEqualTo(shudu.withThreads(4).estimate(puzzle, 3));
    }

    @Test
    void fewSolutionsAreCountedInstead() {
        assertThat(shudu.estimate(Puzzle.parse(RandomPuzzles.PROPER), 1)).isEqualTo(new Count.Exact(BigInteger.ONE));
    }
}
