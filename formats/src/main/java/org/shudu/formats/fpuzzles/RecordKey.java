package org.shudu.formats.fpuzzles;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.shudu.Cell;
import org.shudu.InvalidArgumentException;
import org.shudu.Layout;
import org.shudu.Message;
import org.shudu.Rule;
import org.shudu.formats.input.RecordParts;
import org.shudu.rules.LineRule;
import org.shudu.rules.PairRule;
import org.shudu.rules.Ray;

/**
 * Reads and writes a rule as the components of its record, under the name of its class in lower case. The first component
 * of a type has the member that f-puzzles would give it, such as {@code value}, and any other has its own name. The record
 * is looked into only when a puzzle has the rule.
 */
final class RecordKey<R extends Record & Rule> implements RuleKey.Reader, Function<R, Map<String, Object>> {
    private static final String DIRECTION = "direction";

    /** What a component can be. */
    private enum Form {
        LINE("lines"),
        FIRST_OF_PAIR("cells"),
        SECOND_OF_PAIR("cells"),
        CELL("cell"),
        CELLS("cells"),
        CELL_LISTS(""),
        RAY("cell"),
        NUMBER("value"),
        OPTIONAL_NUMBER("value"),
        TEXT("value"),
        FLAG(""),
        DIGITS(""),
        DIGIT_LISTS("");

        private final String usualMember;

        Form(String usualMember) {
            this.usualMember = usualMember;
        }
    }

    private record Part(RecordComponent component, Form form, String member) {}

    private final Class<R> kind;
    private volatile List<Part> parts = List.of();

    private RecordKey(Class<R> kind) {
        this.kind = kind;
    }

    /** The key of a record that has a component or more. */
    static <R extends Record & Rule> RuleKey<R> of(Class<R> kind) {
        RecordKey<R> form = new RecordKey<>(kind);
        return new RuleKey<>(kind.getSimpleName().toLowerCase(Locale.ROOT), kind, form, form, true);
    }

    private List<Part> parts() {
        if (parts.isEmpty()) {
            RecordComponent[] components = kind.getRecordComponents();
            Set<String> taken = Stream.of(components).map(RecordKey::ownName).collect(Collectors.toSet());
            List<Part> found = new ArrayList<>();
            for (RecordComponent component : components) {
                Form form = formOf(component);
                boolean isUsual =
                        form == Form.SECOND_OF_PAIR || (!form.usualMember.isEmpty() && taken.add(form.usualMember));
                found.add(new Part(component, form, isUsual ? form.usualMember : ownName(component)));
            }
            parts = List.copyOf(found);
        }
        return parts;
    }

    private static String ownName(RecordComponent component) {
        return component.getName().toLowerCase(Locale.ROOT);
    }

    private Form formOf(RecordComponent component) {
        String name = component.getName();
        if (LineRule.class.isAssignableFrom(kind) && name.equals("line")) {
            return Form.LINE;
        } else if (PairRule.class.isAssignableFrom(kind) && (name.equals("first") || name.equals("second"))) {
            return name.equals("first") ? Form.FIRST_OF_PAIR : Form.SECOND_OF_PAIR;
        }
        return switch (component.getGenericType().getTypeName()) {
            case "org.shudu.Cell" -> Form.CELL;
            case "java.util.List<org.shudu.Cell>" -> Form.CELLS;
            case "java.util.List<java.util.List<org.shudu.Cell>>" -> Form.CELL_LISTS;
            case "org.shudu.rules.Ray" -> Form.RAY;
            case "int" -> Form.NUMBER;
            case "java.util.OptionalInt" -> Form.OPTIONAL_NUMBER;
            case "java.lang.String" -> Form.TEXT;
            case "boolean" -> Form.FLAG;
            case "java.util.List<java.lang.Integer>" -> Form.DIGITS;
            case "java.util.List<java.util.List<java.lang.Integer>>" -> Form.DIGIT_LISTS;
            default -> throw new LinkageError(kind.getSimpleName() + " needs a RuleKey of its own for " + component);
        };
    }

    @Override
    public List<R> read(FpuzzlesValue object, Layout layout) {
        RuleKey.allowOnly(
                object,
                parts().stream()
                        .flatMap(part ->
                                part.form == Form.RAY ? Stream.of(part.member, DIRECTION) : Stream.of(part.member)));
        return parts().stream().anyMatch(part -> part.form == Form.LINE)
                ? RuleKey.lines(object, layout, line -> make(object, layout, line))
                : List.of(make(object, layout, List.of()));
    }

    private R make(FpuzzlesValue object, Layout layout, List<Cell> line) {
        Object[] values =
                parts().stream().map(part -> value(part, object, layout, line)).toArray();
        Class<?>[] types =
                parts().stream().map(part -> part.component.getType()).toArray(Class<?>[]::new);
        try {
            return kind.getConstructor(types).newInstance(values);
        } catch (InvocationTargetException refusal) {
            throw new InvalidArgumentException(Message.from(refusal.getTargetException()));
        } catch (ReflectiveOperationException impossible) {
            throw new LinkageError(kind.getName(), impossible);
        }
    }

    private static Object value(Part part, FpuzzlesValue object, Layout layout, List<Cell> line) {
        FpuzzlesValue member = object.get(part.member);
        return switch (part.form) {
            case LINE -> line;
            case FIRST_OF_PAIR ->
                RuleKey.pair(object, layout, (first, second) -> first).get(0);
            case SECOND_OF_PAIR ->
                RuleKey.pair(object, layout, (first, second) -> second).get(0);
            case CELL -> member.cell(layout);
            case CELLS -> member.cells(layout);
            case CELL_LISTS ->
                RuleKey.list(object, part.member).items().stream()
                        .map(cells -> cells.cells(layout))
                        .toList();
            case RAY ->
                object.get(DIRECTION).text().length() == 2
                        ? RuleKey.diagonal(object, layout)
                        : RuleKey.inwards(object, layout);
            case NUMBER -> member.number();
            case OPTIONAL_NUMBER -> member.isEmpty() ? OptionalInt.empty() : OptionalInt.of(member.number());
            case TEXT -> member.text();
            case FLAG -> member.isTrue();
            case DIGITS -> DigitLists.read(member);
            case DIGIT_LISTS -> DigitLists.readAll(object, part.member);
        };
    }

    /** The members of a rule's object. */
    @Override
    public Map<String, Object> apply(R rule) {
        Map<String, Object> fields = new LinkedHashMap<>();
        for (Part part : parts()) {
            Object value = RecordParts.get(part.component, rule);
            if (rule instanceof PairRule pair
                    && (part.form == Form.FIRST_OF_PAIR || part.form == Form.SECOND_OF_PAIR)) {
                fields.put(part.member, List.of(pair.first(), pair.second()));
            } else if (value instanceof Ray ray) {
                String direction = RuleKey.direction(ray);
                fields.put(part.member, RuleKey.margin(ray));
                fields.put(DIRECTION, direction.length() == 2 ? direction : new RuleKey.Heading(ray));
            } else if (value instanceof OptionalInt number) {
                number.ifPresent(present -> fields.put(part.member, present));
            } else {
                fields.put(part.member, part.form == Form.LINE ? List.of(value) : value);
            }
        }
        return fields;
    }
}
