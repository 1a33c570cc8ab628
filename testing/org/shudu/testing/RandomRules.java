package org.shudu.testing;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Random;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.shudu.Cell;
import org.shudu.Rule;
import org.shudu.Shape;
import org.shudu.rules.Arrow;
import org.shudu.rules.Clone;
import org.shudu.rules.KillerCage;
import org.shudu.rules.LittleKiller;
import org.shudu.rules.Quadruple;
import org.shudu.rules.Ray;
import org.shudu.rules.Regions;
import org.shudu.rules.Sandwich;
import org.shudu.rules.XSum;
import org.shudu.rules.Xv;

/**
 * Makes rules of every kind, in odd places too: lines wander, cross themselves and come back. It finds the kinds for
 * itself, and fills in their parts by type.
 */
public final class RandomRules {
    private static final List<Class<? extends Rule>> KINDS = findKinds();
    private static final int MOST_TRIES = 1000;

    private final int size;
    private final Random random;

    /** The kinds whose parts would seldom go together, or seldom matter, if they were chosen by type. */
    private final Map<Class<?>, Supplier<Rule>> makers = new HashMap<>();

    /** Prepares for grids of this size, which is 3 or more. */
    public RandomRules(int size, Random random) {
        this.size = size;
        this.random = random;
        makers.put(KillerCage.class, () -> cage(group(upTo(size))));
        makers.put(Arrow.class, () -> arrow(group(upTo(2))));
        makers.put(Clone.class, () -> new Clone(walk(cell(), 2), walk(cell(), 2)));
        makers.put(
                Quadruple.class,
                () -> new Quadruple(
                        group(4), random.ints(upTo(4), 1, size + 1).boxed().toList()));
        makers.put(
                LittleKiller.class,
                () -> new LittleKiller(ray(random.nextBoolean() ? 1 : -1), upTo(size * size * 2 / 3)));
        makers.put(Sandwich.class, () -> new Sandwich(ray(0), upTo(size * (size - 1) / 2) - 1));
        makers.put(XSum.class, () -> new XSum(ray(0), upTo(size * (size + 1) / 2)));
        makers.put(Xv.class, () -> xv(group(2)));
    }

    private static List<Class<? extends Rule>> findKinds() {
        return new ClassFileImporter()
                .importPackagesOf(Regions.class).stream()
                        .map(JavaClass::reflect)
                        .filter(kind -> kind.isRecord() && Rule.class.isAssignableFrom(kind) && kind != Regions.class)
                        .sorted(Comparator.comparing(Class::getName))
                        .<Class<? extends Rule>>map(kind -> kind.asSubclass(Rule.class))
                        .toList();
    }

    /** The rules of {@code org.shudu.rules}, but for regions, which need a shape of their own. */
    public static List<Class<? extends Rule>> kinds() {
        return KINDS;
    }

    /** A rule of any kind. */
    public Rule any() {
        return of(KINDS.get(random.nextInt(KINDS.size())));
    }

    /** A rule of one kind. */
    public Rule of(Class<? extends Rule> kind) {
        if (makers.containsKey(kind)) {
            return makers.get(kind).get();
        }
        RecordComponent[] parts = kind.getRecordComponents();
        Class<?>[] types = Stream.of(parts).map(RecordComponent::getType).toArray(Class<?>[]::new);
        ReflectiveOperationException refusal = null;
        for (int tries = 0; tries < MOST_TRIES; tries++) {
            Iterator<Cell> cells = group(parts.length).iterator();
            try {
                return kind.getConstructor(types)
                        .newInstance(
                                Stream.of(parts).map(part -> part(part, cells)).toArray());
            } catch (ReflectiveOperationException refused) {
                refusal = refused;
            }
        }
        throw new AssertionError(
                "no random parts make a " + kind.getSimpleName() + "; give RandomRules a maker for it", refusal);
    }

    private Object part(RecordComponent part, Iterator<Cell> cells) {
        return switch (part.getGenericType().getTypeName()) {
            case "boolean" -> random.nextBoolean();
            case "int" -> random.nextInt(upTo(size) + 1);
            case "org.shudu.Cell" -> cells.next();
            case "org.shudu.rules.Ray" -> ray(upTo(3) - 2);
            case "java.util.List<org.shudu.Cell>" ->
                part.getName().equals("line") ? walk(cell(), upTo(7)) : group(upTo(size + 1));
            default ->
                throw new AssertionError("cannot choose a " + part + "; give RandomRules a maker for "
                        + part.getDeclaringRecord().getSimpleName());
        };
    }

    private Rule xv(List<Cell> cells) {
        return new Xv(cells.get(0), cells.get(1), 5 * upTo(2));
    }

    /** The rows with a few cells swapped between them, and perhaps one left out. */
    public Regions regions() {
        List<Cell> cells = new ArrayList<>(Shape.ofSize(size).cells());
        for (int swap = 0; swap < 3; swap++) {
            Collections.swap(cells, random.nextInt(size), size + random.nextInt(cells.size() - size));
        }
        return new Regions(IntStream.range(0, size - random.nextInt(2))
                .mapToObj(region -> cells.subList(region * size, (region + 1) * size))
                .toList());
    }

    private Rule cage(List<Cell> cells) {
        return new KillerCage(
                cells,
                upTo(6) == 1
                        ? OptionalInt.empty()
                        : OptionalInt.of(random.ints(cells.size(), 1, size + 1).sum()));
    }

    private Rule arrow(List<Cell> bulb) {
        return new Arrow(bulb, walk(bulb.get(0), 1 + upTo(4 * bulb.size())));
    }

    private Ray ray(int slant) {
        int along = upTo(size);
        int inwards = random.nextBoolean() ? 1 : -1;
        int edge = inwards > 0 ? 1 : size;
        return random.nextBoolean()
                ? new Ray(new Cell(edge, along), inwards, slant)
                : new Ray(new Cell(along, edge), slant, inwards);
    }

    private List<Cell> group(int count) {
        Set<Cell> cells = new LinkedHashSet<>();
        for (Cell cell = cell(); cells.size() < count; cell = walk(cell, 2).get(1)) {
            cells.add(cell);
        }
        return List.copyOf(cells);
    }

    private List<Cell> walk(Cell start, int length) {
        List<Cell> cells = new ArrayList<>(List.of(start));
        while (cells.size() < length) {
            Cell last = cells.get(cells.size() - 1);
            int row = last.row() + upTo(3) - 2;
            int column = last.column() + upTo(3) - 2;
            if (Math.min(row, column) >= 1 && Math.max(row, column) <= size && !last.equals(new Cell(row, column))) {
                cells.add(new Cell(row, column));
            }
        }
        return cells;
    }

    private Cell cell() {
        return new Cell(upTo(size), upTo(size));
    }

    private int upTo(int most) {
        return 1 + random.nextInt(most);
    }
}
