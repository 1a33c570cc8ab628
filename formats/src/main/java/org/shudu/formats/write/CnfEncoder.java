package org.shudu.formats.write;

import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.shudu.Cell;
import org.shudu.Puzzle;
import org.shudu.Shape;
import org.shudu.formats.Format;
import org.shudu.formats.Source;

/**
 * DIMACS clauses whose models are the solutions, one for one. They say that each cell has exactly one digit, and each
 * house has each digit exactly once. Half of that is redundant, and makes solvers much faster.
 */
final class CnfEncoder extends Encoder {
    private final StringBuilder clauses = new StringBuilder();
    private int count;

    CnfEncoder(OutputStream output) {
        super(output);
    }

    @Override
    public void write(Puzzle puzzle, Source source) throws IOException {
        new Capacity(Format.CNF, puzzle).noRules();
        if (hasStarted()) {
            throw new IllegalArgumentException("a cnf file holds one puzzle, and this is a further one");
        }
        Shape shape = puzzle.shape();
        int size = shape.size();
        addRules(shape);
        int first = 1;
        for (Cell cell : Candidates.cells(puzzle)) {
            int given = puzzle.givens().get(cell);
            List<Integer> allowed = puzzle.allowed(cell);
            for (int digit = 1; digit <= size; digit++) {
                if (digit == given) {
                    add(first + digit - 1);
                }
                if (!allowed.contains(digit)) {
                    add(-(first + digit - 1));
                }
            }
            first += size;
        }
        print("c Sudoku with boxes of " + shape + "\nc Variable " + size * size + " * (row - 1) + " + size
                + " * (column - 1) + digit is true if that cell holds that digit\np cnf " + size * size * size + " "
                + count + "\n");
        print(clauses);
    }

    private void addRules(Shape shape) {
        int size = shape.size();
        int width = shape.boxColumns();
        for (int index = 0; index < size * size; index++) {
            int cell = index;
            int house = index / size;
            int digit = index % size + 1;
            int corner = house / shape.boxRows() * shape.boxRows() * size + house % shape.boxRows() * width;
            exactlyOne(size, each -> cell * size + each + 1);
            exactlyOne(size, column -> (house * size + column) * size + digit);
            exactlyOne(size, row -> (row * size + house) * size + digit);
            exactlyOne(size, place -> (corner + place / width * size + place % width) * size + digit);
        }
    }

    private void exactlyOne(int size, IntUnaryOperator variable) {
        int[] variables = IntStream.range(0, size).map(variable).toArray();
        add(variables);
        for (int one = 0; one < size; one++) {
            for (int other = 0; other < one; other++) {
                add(-variables[other], -variables[one]);
            }
        }
    }

    private void add(int... literals) {
        for (int literal : literals) {
            clauses.append(literal).append(' ');
        }
        clauses.append("0\n");
        count++;
    }
}
