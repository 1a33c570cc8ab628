package org.shudu.formats.legend;

import java.lang.reflect.RecordComponent;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.shudu.Cell;
import org.shudu.Message;
import org.shudu.Puzzle;
import org.shudu.Rule;
import org.shudu.formats.input.RecordParts;
import org.shudu.formats.output.HarmlessText;
import org.shudu.rules.AnyOf;
import org.shudu.rules.Automaton;
import org.shudu.rules.CompoundRule;
import org.shudu.rules.Diagonal;
import org.shudu.rules.DigitCount;
import org.shudu.rules.GreaterThan;
import org.shudu.rules.LinearSum;
import org.shudu.rules.Named;
import org.shudu.rules.Ray;
import org.shudu.rules.Rules;

/** Puts a rule's cells and numbers into words. A list that nobody would read is cut short, and says so. */
final class Phrases {
    /** Every pair of nine digits fits. */
    private static final int MOST_ITEMS = 81;

    private static final int MOST_CASES = 9;
    private static final int LONGEST_TEXT = 200;

    private Phrases() {}

    static boolean isBuiltIn(Rule rule) {
        return rule.getClass().getPackageName().equals(Rules.class.getPackageName());
    }

    static Message cells(List<Cell> cells) {
        return list(cells, MOST_ITEMS, cell -> cell, Message::commas);
    }

    static Message digitLists(List<List<Integer>> lists) {
        return list(lists, MOST_ITEMS, Phrases::digits, Message::commas);
    }

    private static String digits(List<Integer> digits) {
        return shortened(digits.stream()
                .map(String::valueOf)
                .collect(Collectors.joining(digits.stream().anyMatch(digit -> digit > 9) ? "/" : "")));
    }

    private static <T> Message list(
            List<T> items, int most, Function<T, Object> word, Function<List<Object>, Message> joiner) {
        Message first = joiner.apply(items.stream().limit(most).map(word).toList());
        return items.isEmpty()
                ? LegendMessages.of("phrase.none")
                : items.size() <= most ? first : LegendMessages.of("phrase.more", first, items.size() - most);
    }

    static String shortened(String text) {
        String line = HarmlessText.tame(text);
        return line.length() <= LONGEST_TEXT ? line : line.substring(0, LONGEST_TEXT) + "…";
    }

    /** What a plain sum has in its corner. One with weights, or whose cells make no single cage, has nothing. */
    static String sumLabel(LinearSum sum) {
        Set<Cell> left = new HashSet<>(sum.cells());
        if (left.size() < sum.cells().size() || sum.weights().stream().anyMatch(weight -> weight != 1)) {
            return "";
        }
        Deque<Cell> reached = new ArrayDeque<>(sum.cells().subList(0, 1));
        left.remove(reached.peek());
        while (!reached.isEmpty()) {
            Cell cell = reached.pop();
            left.removeIf(other -> Math.abs(other.row() - cell.row()) + Math.abs(other.column() - cell.column()) == 1
                    && reached.add(other));
        }
        return left.isEmpty() ? "Σ" + relation(sum) + sum.total() : "";
    }

    static String equation(LinearSum sum) {
        StringBuilder terms = new StringBuilder();
        for (int index = 0; index < sum.cells().size(); index++) {
            int weight = sum.weights().get(index);
            terms.append(weight < 0 ? " − " : index > 0 ? " + " : "");
            terms.append(Math.abs(weight) == 1 ? "" : Math.abs(weight) + "×")
                    .append(sum.cells().get(index));
        }
        return terms.toString().strip() + " " + relation(sum) + " " + sum.total();
    }

    private static String relation(LinearSum sum) {
        return switch (sum.comparison()) {
            case EQUAL -> "=";
            case AT_MOST -> "≤";
            case AT_LEAST -> "≥";
        };
    }

    static Message bounds(DigitCount count) {
        return count.least() == count.most()
                ? LegendMessages.of("phrase.exactly", count.least())
                : LegendMessages.of("phrase.between", count.least(), count.most());
    }

    /** The starting states, the accepting ones and the transitions. */
    static List<Message> automaton(Automaton automaton) {
        return List.of(
                list(automaton.starts(), MOST_CASES, state -> state, Message::commas),
                list(automaton.accepting(), MOST_CASES, state -> state, Message::commas),
                list(
                        automaton.transitions(),
                        2 * MOST_CASES,
                        step -> step.from() + " (" + digits(step.digits()) + ") " + step.to(),
                        Message::semicolons));
    }

    /** A rule's name with all of its parts, for one that has no sign. */
    static Message spelled(Rule rule, Puzzle puzzle) {
        return spelled(rule, puzzle, MOST_ITEMS);
    }

    /** The room is how many rules may still be spelled. */
    private static Message spelled(Rule rule, Puzzle puzzle, int room) {
        if (rule instanceof Named named) {
            return LegendMessages.of("named", named.name(), spelled(named.rule(), puzzle, room));
        } else if (rule instanceof CompoundRule compound) {
            int shown = Math.max(
                    1, Math.min(Math.min(MOST_CASES, room), compound.rules().size()));
            Message cases =
                    list(compound.rules(), shown, member -> spelled(member, puzzle, room / shown), Message::semicolons);
            return LegendMessages.of(rule instanceof AnyOf ? "phrase.any" : "phrase.all", cases);
        } else if (!isBuiltIn(rule)) {
            return Rules.description(rule, puzzle);
        } else if (rule instanceof LinearSum sum) {
            return Message.verbatim(equation(sum));
        } else if (rule instanceof GreaterThan pair) {
            return Message.verbatim(pair.first() + " > " + pair.second());
        }
        List<Object> parts = rule instanceof Diagonal
                ? List.of(cells(rule.scope(puzzle)))
                : Stream.of(rule.getClass().getRecordComponents())
                        .flatMap(component -> part(component, rule, puzzle).stream())
                        .toList();
        return parts.isEmpty()
                ? Rules.name(rule)
                : LegendMessages.of("phrase.parts", Rules.name(rule), Message.semicolons(parts));
    }

    private static Optional<Object> part(RecordComponent component, Rule rule, Puzzle puzzle) {
        Object value = RecordParts.get(component, rule);
        if (value instanceof Boolean isOn) {
            return isOn ? Optional.of(LegendMessages.of("flag." + component.getName())) : Optional.empty();
        } else if (value instanceof OptionalInt number) {
            return number.isPresent() ? Optional.of(number.getAsInt()) : Optional.empty();
        }
        return Optional.of(word(value instanceof Ray ray ? ray.cells(puzzle.layout()) : value));
    }

    /** A rule's components but for those named, as the arguments of a sentence. A flag is 0 or 1, for a choice. */
    static List<?> components(Rule rule, Set<String> leftOut) {
        return Stream.of(rule.getClass().getRecordComponents())
                .filter(component -> !leftOut.contains(component.getName()))
                .map(component -> argument(RecordParts.get(component, rule)))
                .toList();
    }

    private static Object argument(Object value) {
        if (value instanceof Boolean isOn) {
            return isOn ? 1 : 0;
        } else if (value instanceof OptionalInt number) {
            return number.isPresent() ? number.getAsInt() : LegendMessages.of("phrase.none");
        }
        return value instanceof Integer ? value : word(value instanceof Ray ray ? ray.start() : value);
    }

    private static Object word(Object value) {
        if (value instanceof Automaton automaton) {
            return Message.semicolons(automaton(automaton));
        } else if (value instanceof List<?> items) {
            return list(
                    items,
                    MOST_ITEMS,
                    item -> item instanceof List<?> inner ? shortened(inner.toString()) : item,
                    Message::commas);
        }
        return shortened(value.toString());
    }
}
