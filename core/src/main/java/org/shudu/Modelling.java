package org.shudu;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.shudu.engine.model.Lines;
import org.shudu.engine.model.Model;
import org.shudu.engine.model.Model.Relation;
import org.shudu.rules.AntiKing;
import org.shudu.rules.AntiKnight;
import org.shudu.rules.Arrow;
import org.shudu.rules.BetweenLine;
import org.shudu.rules.BoxIndexer;
import org.shudu.rules.Clone;
import org.shudu.rules.ColumnIndexer;
import org.shudu.rules.Diagonal;
import org.shudu.rules.Difference;
import org.shudu.rules.DisjointGroups;
import org.shudu.rules.DoubleArrow;
import org.shudu.rules.EntropicLine;
import org.shudu.rules.Even;
import org.shudu.rules.ExtraRegion;
import org.shudu.rules.KillerCage;
import org.shudu.rules.LittleKiller;
import org.shudu.rules.Maximum;
import org.shudu.rules.Minimum;
import org.shudu.rules.ModularLine;
import org.shudu.rules.Nabner;
import org.shudu.rules.NegativeRatio;
import org.shudu.rules.NegativeXv;
import org.shudu.rules.NonConsecutive;
import org.shudu.rules.Odd;
import org.shudu.rules.Palindrome;
import org.shudu.rules.Quadruple;
import org.shudu.rules.Ratio;
import org.shudu.rules.Ray;
import org.shudu.rules.RegionSumLine;
import org.shudu.rules.Regions;
import org.shudu.rules.Renban;
import org.shudu.rules.RowIndexer;
import org.shudu.rules.Sandwich;
import org.shudu.rules.Skyscraper;
import org.shudu.rules.SlowThermometer;
import org.shudu.rules.Thermometer;
import org.shudu.rules.Whispers;
import org.shudu.rules.XSum;
import org.shudu.rules.Xv;
import org.shudu.rules.ZipperLine;

/** Restates a puzzle's rules in the few terms that the engine knows. It uses none of the rules' plain checks. */
final class Modelling {
    /** How one kind of rule is restated. */
    private record Recipe<R extends Rule>(Class<R> kind, Restatement<R> restatement) {
        void apply(Modelling modelling, Rule rule) {
            restatement.add(modelling, kind.cast(rule), modelling.cells(rule.scope(modelling.puzzle)));
        }
    }

    @FunctionalInterface
    private interface Restatement<R> {
        void add(Modelling into, R rule, int[] scope);
    }

    private static final List<Recipe<?>> RECIPES = List.of(
            new Recipe<>(
                    Regions.class,
                    (into, rule, scope) -> rule.regions().forEach(region -> into.model.distinct(into.cells(region)))),
            new Recipe<>(Diagonal.class, (into, rule, scope) -> into.model.distinct(scope)),
            new Recipe<>(ExtraRegion.class, (into, rule, scope) -> into.model.distinct(scope)),
            new Recipe<>(DisjointGroups.class, (into, rule, scope) -> into.disjointGroups()),
            new Recipe<>(AntiKnight.class, (into, rule, scope) -> into.apart(1, 2, 2, 1, 2, -1, 1, -2)),
            new Recipe<>(AntiKing.class, (into, rule, scope) -> into.apart(1, 1, 1, -1)),
            new Recipe<>(
                    NonConsecutive.class,
                    (into, rule, scope) -> into.unmarked(Modelling::isDot, (x, y) -> Math.abs(x - y) != 1)),
            new Recipe<>(NegativeRatio.class, (into, rule, scope) -> into.negativeRatio()),
            new Recipe<>(
                    NegativeXv.class,
                    (into, rule, scope) -> into.unmarked(Xv.class::isInstance, (x, y) -> x + y != 5 && x + y != 10)),
            new Recipe<>(KillerCage.class, (into, rule, scope) -> into.cage(rule, scope)),
            new Recipe<>(LittleKiller.class, (into, rule, scope) -> into.model.sum(scope, rule.clue())),
            new Recipe<>(
                    Arrow.class,
                    (into, rule, scope) ->
                            Lines.arrow(into.model, scope, rule.bulb().size())),
            new Recipe<>(Quadruple.class, (into, rule, scope) -> into.model.present(scope, rule.digits())),
            new Recipe<>(Odd.class, (into, rule, scope) -> into.model.restrict(scope[0], digit -> (digit & 1) == 1)),
            new Recipe<>(Even.class, (into, rule, scope) -> into.model.restrict(scope[0], digit -> (digit & 1) == 0)),
            new Recipe<>(Minimum.class, (into, rule, scope) -> into.extreme(scope, Minimum::new, (x, y) -> x < y)),
            new Recipe<>(Maximum.class, (into, rule, scope) -> into.extreme(scope, Maximum::new, (x, y) -> x > y)),
            new Recipe<>(
                    Difference.class,
                    (into, rule, scope) -> into.along(scope, 1, (x, y) -> Math.abs(x - y) == rule.difference())),
            new Recipe<>(
                    Ratio.class, (into, rule, scope) -> into.along(scope, 1, (x, y) -> isRatio(x, y, rule.ratio()))),
            new Recipe<>(Xv.class, (into, rule, scope) -> into.model.sum(scope, rule.sum())),
            new Recipe<>(Clone.class, (into, rule, scope) -> into.along(scope, scope.length / 2, (x, y) -> x == y)),
            new Recipe<>(Thermometer.class, (into, rule, scope) -> Lines.rising(into.model, scope)),
            new Recipe<>(SlowThermometer.class, (into, rule, scope) -> into.along(scope, 1, (x, y) -> x <= y)),
            new Recipe<>(
                    Whispers.class,
                    (into, rule, scope) -> into.along(scope, 1, (x, y) -> Math.abs(x - y) >= rule.gap())),
            new Recipe<>(EntropicLine.class, (into, rule, scope) -> into.inThrees(scope, into::third)),
            new Recipe<>(ModularLine.class, (into, rule, scope) -> into.inThrees(scope, digit -> digit % 3)),
            new Recipe<>(Palindrome.class, (into, rule, scope) -> Lines.palindrome(into.model, scope)),
            new Recipe<>(BetweenLine.class, (into, rule, scope) -> Lines.between(into.model, scope)),
            new Recipe<>(Renban.class, (into, rule, scope) -> Lines.run(into.model, scope)),
            new Recipe<>(Nabner.class, (into, rule, scope) -> Lines.scattered(into.model, scope)),
            new Recipe<>(DoubleArrow.class, (into, rule, scope) -> Lines.doubleArrow(into.model, scope)),
            new Recipe<>(ZipperLine.class, (into, rule, scope) -> Lines.zipper(into.model, scope)),
            new Recipe<>(
                    RegionSumLine.class,
                    (into, rule, scope) -> Lines.equalStretches(into.model, scope, into.regionNumbers())),
            new Recipe<>(RowIndexer.class, (into, rule, scope) -> into.indexer(scope)),
            new Recipe<>(ColumnIndexer.class, (into, rule, scope) -> into.indexer(scope)),
            new Recipe<>(BoxIndexer.class, (into, rule, scope) -> into.indexer(scope)),
            new Recipe<>(Sandwich.class, (into, rule, scope) -> into.sandwich(rule, scope)),
            new Recipe<>(XSum.class, (into, rule, scope) -> Lines.xSum(into.model, scope, rule.clue())),
            new Recipe<>(Skyscraper.class, (into, rule, scope) -> Lines.skyscraper(into.model, scope, rule.clue())));

    private final Puzzle puzzle;
    private final Shape shape;
    private final int size;
    private final Model model;

    private Modelling(Puzzle puzzle) {
        this.puzzle = puzzle;
        shape = puzzle.shape();
        size = shape.size();
        model = new Model(puzzle.houses());
    }

    /** The model of a puzzle's shape and rules. Its givens play no part. */
    static Model model(Puzzle puzzle) {
        Modelling modelling = new Modelling(puzzle);
        puzzle.rules().forEach(modelling::add);
        return modelling.model;
    }

    private void add(Rule rule) {
        for (Recipe<?> recipe : RECIPES) {
            if (recipe.kind().isInstance(rule)) {
                recipe.apply(this, rule);
                return;
            }
        }
        int[] scope = cells(rule.scope(puzzle));
        model.check(scope, digits -> {
            byte[] grid = new byte[shape.cellCount()];
            for (int place = 0; place < scope.length; place++) {
                grid[scope[place]] = digits[place];
            }
            return rule.isMetBy(new Grid(shape, grid), puzzle);
        });
    }

    private int[] cells(List<Cell> cells) {
        int[] indexes = new int[cells.size()];
        Arrays.setAll(indexes, place -> shape.indexOf(cells.get(place)));
        return indexes;
    }

    private void cage(KillerCage cage, int[] cells) {
        model.distinct(cells);
        cage.sum().ifPresent(sum -> model.sum(cells, sum));
    }

    private void disjointGroups() {
        List<int[]> regions = puzzle.regions().stream().map(this::cells).toList();
        IntStream.range(0, size)
                .forEach(place -> model.distinct(
                        regions.stream().mapToInt(region -> region[place]).toArray()));
    }

    /** Each cell's region, or -1. */
    private int[] regionNumbers() {
        int[] numbers = new int[shape.cellCount()];
        Arrays.fill(numbers, -1);
        List<List<Cell>> regions = puzzle.regions();
        for (int region = 0; region < regions.size(); region++) {
            for (int cell : cells(regions.get(region))) {
                numbers[cell] = region;
            }
        }
        return numbers;
    }

    /** Cells differ if one of these moves, each so many rows down and columns right, leads from one to the other. */
    private void apart(int... moves) {
        for (int move = 0; move < moves.length; move += 2) {
            pairs(moves[move], moves[move + 1]).forEach(model::distinct);
        }
    }

    private List<int[]> pairs(int down, int right) {
        List<int[]> pairs = new ArrayList<>();
        for (int cell = 0; cell < size * (size - down); cell++) {
            if (cell % size + right >= 0 && cell % size + right < size) {
                pairs.add(new int[] {cell, cell + down * size + right});
            }
        }
        return pairs;
    }

    /** Relates the side-by-side cells that carry no mark. */
    private void unmarked(Predicate<Rule> isMark, Relation relation) {
        Set<Set<Cell>> marked = new HashSet<>();
        puzzle.rules().stream().filter(isMark).forEach(mark -> marked.add(Set.copyOf(mark.scope(puzzle))));
        for (List<int[]> pairs : List.of(pairs(0, 1), pairs(1, 0))) {
            for (int[] pair : pairs) {
                if (!marked.contains(Set.of(shape.cellAt(pair[0]), shape.cellAt(pair[1])))) {
                    model.relate(pair[0], pair[1], relation);
                }
            }
        }
    }

    private void negativeRatio() {
        Set<Integer> ratios = new HashSet<>();
        for (Rule rule : puzzle.rules()) {
            if (rule instanceof Ratio dot) {
                ratios.add(dot.ratio());
            }
        }
        if (ratios.isEmpty()) {
            ratios.add(2);
        }
        unmarked(
                Modelling::isDot,
                (x, y) -> Math.max(x, y) % Math.min(x, y) != 0 || !ratios.contains(Math.max(x, y) / Math.min(x, y)));
    }

    private static boolean isDot(Rule rule) {
        return rule instanceof Difference || rule instanceof Ratio;
    }

    private static boolean isRatio(int x, int y, int ratio) {
        return Math.max(x, y) == ratio * Math.min(x, y);
    }

    /** Relates the first cell to each of the others that has not the same mark. */
    private void extreme(int[] scope, Function<Cell, Rule> mark, Relation relation) {
        for (int place = 1; place < scope.length; place++) {
            if (!puzzle.rules().contains(mark.apply(shape.cellAt(scope[place])))) {
                model.relate(scope[0], scope[place], relation);
            }
        }
    }

    private void along(int[] line, int distance, Relation relation) {
        for (int place = distance; place < line.length; place++) {
            model.relate(line[place - distance], line[place], relation);
        }
    }

    /** Any three cells in a row are of the three kinds, and so the kinds repeat. */
    private void inThrees(int[] line, IntUnaryOperator kind) {
        Relation alike = (x, y) -> kind.applyAsInt(x) == kind.applyAsInt(y);
        along(line, 1, (x, y) -> !alike.holds(x, y));
        along(line, 2, (x, y) -> !alike.holds(x, y));
        along(line, 3, alike);
    }

    private int third(int digit) {
        int outer = (size + 1) / 3;
        return digit <= outer ? -1 : digit > size - outer ? 1 : 0;
    }

    /** The first cell points into the house that follows it, at the cell that holds the pointer's own place there. */
    private void indexer(int[] scope) {
        int own = IntStream.range(1, scope.length)
                .filter(place -> scope[place] == scope[0])
                .sum();
        IntStream.range(1, scope.length)
                .forEach(place -> model.relate(scope[0], scope[place], (x, y) -> (x == place) == (y == own)));
    }

    private void sandwich(Sandwich sandwich, int[] line) {
        Lines.sandwich(model, line, sandwich.clue());
        // A search would have to try every order of the line to see that its two clues disagree.
        Ray ray = sandwich.ray();
        Ray back = new Ray(shape.cellAt(line[size - 1]), -ray.rowStep(), -ray.columnStep());
        for (Rule rule : puzzle.rules()) {
            if (rule instanceof Sandwich other
                    && other.clue() != sandwich.clue()
                    && (other.ray().equals(ray) || other.ray().equals(back))) {
                model.contradict();
            }
        }
    }
}
