package org.shudu;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.shudu.engine.Meter;
import org.shudu.engine.logic.Board;
import org.shudu.engine.logic.Deduction;
import org.shudu.engine.logic.Finds;
import org.shudu.rules.Rules;

/** Gives each technique its bare pattern on an open grid, and holds it to the whole step. patterns.txt has the cases. */
class PatternsTest {
    private static final Shape SHAPE = Shape.ofSize(9);

    @ParameterizedTest(name = "{0}: {1}")
    @CsvFileSource(resources = "patterns.txt", delimiter = '|')
    void theEasiestStepIsTheTextbookOne(Technique technique, String position, String expected) {
        Puzzle puzzle = Puzzle.empty(SHAPE);
        for (String clause : position.split("; ")) {
            puzzle = apply(clause.split(" "), puzzle);
        }
        Board board = new Board(
                RatedRules.layout(puzzle), puzzle.givens().digits(), RatedRules.candidates(puzzle), Meter.unlimited());
        Finds finds = Finds.upTo(Reasoner.ANY_SCORE);
        technique.search(board, finds);
        Deduction found = finds.best();
        assertThat(found == null ? "nothing" : spell(new Step(technique, found, board, SHAPE)))
                .isEqualTo(expected);
    }

    private static String spell(Step step) {
        String cells = step.cells().stream().map(Cell::toString).collect(Collectors.joining(" "));
        return step.rating() + " / " + step.where() + " / " + cells + " / " + step.sentence();
    }

    private static Puzzle apply(String[] words, Puzzle puzzle) {
        if (words.length == 1) {
            return puzzle.withRules(Rules.named(words[0], SHAPE));
        }
        if (words.length == 2) {
            return puzzle.withAllowed(Cell.parse(words[0]), digits(words[1]));
        }
        return words[1].equals("is")
                ? puzzle.with(Cell.parse(words[0]), Integer.parseInt(words[2]))
                : confine(puzzle, Integer.parseInt(words[0]), words[1], digits(words[2]));
    }

    private static Puzzle confine(Puzzle puzzle, int digit, String house, List<Integer> places) {
        int[] cells = puzzle.houses().cells("rcb".indexOf(house.charAt(0)) * 9 + house.charAt(1) - '1');
        Puzzle confined = puzzle;
        for (int place = 1; place <= cells.length; place++) {
            Cell cell = SHAPE.cellAt(cells[place - 1]);
            List<Integer> allowed = new ArrayList<>(puzzle.allowed(cell));
            allowed.removeAll(places.contains(place) ? List.of() : List.of(digit));
            confined = confined.withAllowed(cell, allowed);
        }
        return confined;
    }

    private static List<Integer> digits(String word) {
        return word.chars().mapToObj(symbol -> symbol - '0').toList();
    }
}
