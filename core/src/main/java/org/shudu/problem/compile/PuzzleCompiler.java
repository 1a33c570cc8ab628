package org.shudu.problem.compile;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.shudu.Cell;
import org.shudu.Grid;
import org.shudu.InvalidArgumentException;
import org.shudu.Layout;
import org.shudu.Message;
import org.shudu.Puzzle;
import org.shudu.Rule;
import org.shudu.problem.Houses;
import org.shudu.problem.Problem;
import org.shudu.problem.ProblemBuilder;
import org.shudu.problem.Propagator;
import org.shudu.problem.propagators.GlobalConstraints;
import org.shudu.problem.propagators.Machine;
import org.shudu.problem.propagators.StateMachine;
import org.shudu.problem.propagators.Unrolling;
import org.shudu.rules.AllOf;
import org.shudu.rules.DefinedRule;
import org.shudu.rules.Ray;
import org.shudu.rules.Rules;

/** Builds the problem of a puzzle's rules. Some rules depend on the regions or on each other, so it knows both. */
public final class PuzzleCompiler extends ProblemBuilder {
    private final Puzzle puzzle;
    private final List<Rule> enforced;
    private final Unrolling unrolling = new Unrolling();
    private final Map<List<Object>, Supplier<Propagator>> unrolled = new HashMap<>();
    private @Nullable Houses layoutHouses;

    private PuzzleCompiler(Puzzle puzzle, List<Rule> enforced) {
        super(Internals.geometry(puzzle));
        this.puzzle = puzzle;
        this.enforced = enforced;
    }

    /** The problem that a puzzle poses. */
    public static Problem compile(Puzzle puzzle) {
        return compile(puzzle, puzzle.rules());
    }

    /** The problem of only some of its rules, which mean what they did: a dot left out still excuses its two cells. */
    public static Problem compile(Puzzle puzzle, List<Rule> enforced) {
        Problem blank = enforced.isEmpty() && puzzle.layout().shape().isPresent()
                ? Problem.classic(puzzle.shape())
                : withRules(puzzle, enforced);
        return blank.withGivens(Internals.digits(puzzle.givens())).withMarks(Internals.marks(puzzle));
    }

    private static Problem withRules(Puzzle puzzle, List<Rule> enforced) {
        PuzzleCompiler problem = new PuzzleCompiler(puzzle, enforced);
        problem.houses(puzzle.layout());
        for (Rule rule : enforced) {
            problem.startRule(rule);
            problem.add(rule);
        }
        return problem.build();
    }

    /** Compiles a rule. One with neither a compiler nor a definition can only be held to its check. */
    void add(Rule rule) {
        int[] cells = geometry().numbers(rule.scope(puzzle));
        RuleTable.RuleCompiler<Rule> compiler = RuleTable.compilerOf(rule);
        if (compiler != null) {
            compiler.compile(rule, cells, this);
        } else if (rule instanceof DefinedRule defined) {
            add(definition(defined));
        } else {
            GlobalConstraints.checked(this, cells, digits -> rule.isMetBy(grid(cells, digits), puzzle));
        }
    }

    /** A definition may be a user's, and has not been through the checks of a puzzle's own rules. */
    private Rule definition(DefinedRule rule) {
        Rule definition = new AllOf(rule.definition(layout()));
        definition.checkFits(layout());
        Set<Cell> scope = new HashSet<>(rule.scope(puzzle));
        for (Cell cell : definition.scope(puzzle)) {
            if (!scope.contains(cell)) {
                throw new InvalidArgumentException(Message.of("rules.beyond-scope", Rules.name(rule), cell));
            }
        }
        return definition;
    }

    private Grid grid(int[] cells, byte[] digits) {
        byte[] grid = new byte[geometry().cellCount()];
        for (int place = 0; place < cells.length; place++) {
            grid[cells[place]] = digits[place];
        }
        return Internals.grid(puzzle.layout(), grid);
    }

    /** Whether a rule is among those being compiled. */
    boolean enforces(Rule rule) {
        return enforced.contains(rule);
    }

    /** A machine accepts the digits of these cells. */
    void accept(int[] cells, Machine machine) {
        propagate(cells, unrolling.of(cells.length, machine));
    }

    /** A machine reads the values of these cells without a refusal. */
    void read(int[] cells, StateMachine machine) {
        accept(cells, machine.over(geometry()));
    }

    /** The same, for a machine that is unrolled once for all the lines of this length that give an equal key. */
    void read(int[] cells, Object key, StateMachine machine) {
        propagate(
                cells,
                unrolled.computeIfAbsent(
                        List.of(key, cells.length), any -> unrolling.of(cells.length, machine.over(geometry()))));
    }

    /** The houses and peers that hold whatever the rules are. */
    Houses layoutHouses() {
        if (layoutHouses == null) {
            layoutHouses = compile(puzzle, List.of()).houses();
        }
        return layoutHouses;
    }

    int[] cells(Ray ray) {
        return geometry().numbers(ray.cells(layout()));
    }

    Layout layout() {
        return puzzle.layout();
    }

    /** Whether a whole row or column of one grid holds every digit once. */
    boolean isHouse(int[] line) {
        return layout().hasHouses() && line.length == digits();
    }

    /** The puzzle's rules of one kind. */
    <R> List<R> rules(Class<R> kind) {
        return puzzle.rules().stream().filter(kind::isInstance).map(kind::cast).toList();
    }

    /** The cells of each box, or of each region that replaces one. */
    List<int[]> regions() {
        return puzzle.regions().stream().map(geometry()::numbers).toList();
    }
}
