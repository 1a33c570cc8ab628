package org.shudu.formats.fpuzzles;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.shudu.Grid;
import org.shudu.Puzzle;
import org.shudu.Rule;
import org.shudu.Shape;
import org.shudu.formats.read.text.Characters;

/** Reads a puzzle from f-puzzles JSON. A key that it does not know is refused, since it may be a rule. */
public final class FpuzzlesReader {
    private static final Set<String> NOT_RULES = Set.of(
            "size",
            "grid",
            "title",
            "author",
            "ruleset",
            "solution",
            "disabledlogic",
            "truecandidatesoptions",
            "highlightConflicts",
            "fogofwar",
            "foglight");
    private static final Set<String> DRAWINGS = Set.of("line", "circle", "rectangle", "text", "cage");

    /** The marks on a drawing that only depicts a rule which is listed elsewhere. */
    private static final List<String> DEPICTIONS = List.of("fromConstraint", "isNewConstraint", "fromRangskSolver");

    private final Node root;
    private final Shape usual;
    private final List<Rule> rules = new ArrayList<>();
    private final Map<String, Integer> drawings = new TreeMap<>();
    private final Map<String, String> metadata = new TreeMap<>();
    private final List<String> warnings = new ArrayList<>();

    private FpuzzlesReader(Node root) {
        this.root = root;
        Node grid = root.get("grid");
        if (root.get("size").isEmpty() && grid.isEmpty()) {
            throw root.error("expected an f-puzzles object, with a size or a grid");
        }
        usual = root.attempt(
                () -> Shape.ofSize(root.get("size").numberOr(grid.items().size())));
    }

    /**
     * Reads one object. It may also be a wrapper that holds a link under the key {@code fpuzzles}.
     *
     * @param withEntries whether the player's digits and centre marks count, as well as the clues
     * @throws FpuzzlesException if the text is no puzzle
     */
    public static Document read(String json, boolean withEntries) {
        Node root = Node.parse(json);
        Node link = root.get("fpuzzles");
        if (link.isEmpty()) {
            return read(root, withEntries);
        }
        root.fields().forEach((key, value) -> {
            if (!value.isEmpty() && !Set.of("fpuzzles", "title", "solution").contains(key)) {
                throw value.refusal("unexpected key " + Characters.quoted(key) + " beside a link");
            }
        });
        String payload = link.text();
        String title = root.get("title").text();
        try {
            Document inner = Links.read(payload, withEntries);
            return title.isEmpty()
                    ? inner
                    : new Document(inner.puzzle(), title, inner.author(), inner.ruleset(), inner.warnings());
        } catch (FpuzzlesException failure) {
            throw link.refusal(String.valueOf(failure.getMessage()));
        }
    }

    static Document read(Node root, boolean withEntries) {
        return new FpuzzlesReader(root).document(withEntries);
    }

    private Document document(boolean withEntries) {
        root.fields().forEach((key, value) -> {
            if (!value.isEmpty() && !NOT_RULES.contains(key)) {
                readKey(key, value);
            }
        });
        GridReader cells = new GridReader(root.get("grid"), usual);
        Puzzle clues = root.attempt(() -> cells.clues(rules));
        if (!drawings.isEmpty()) {
            List<String> kinds = new ArrayList<>();
            drawings.forEach((kind, count) -> kinds.add(count + " " + kind + (count == 1 ? "" : "s")));
            warnings.add(
                    "ignored drawings that may stand for a rule stated only in words: " + String.join(", ", kinds));
        }
        if (cells.hasEntries() && !withEntries) {
            warnings.add("only the clues were read, not the player's digits and centre marks");
        }
        checkSolution(clues);
        return new Document(
                withEntries ? cells.withEntries(clues) : clues,
                words("title", "title"),
                words("author", "author"),
                words("ruleset", "rules"),
                warnings);
    }

    private String words(String key, String metadataKey) {
        return root.get(key).isEmpty()
                ? metadata.getOrDefault(metadataKey, "")
                : root.get(key).text();
    }

    private void readKey(String name, Node value) {
        Optional<Rule> switched = find(RuleKeys.SWITCHES, name);
        if (switched.isPresent()) {
            switched.filter(rule -> value.isTrue()).ifPresent(rules::add);
        } else if (name.equals("negative")) {
            value.items()
                    .forEach(item -> rules.add(find(RuleKeys.NEGATIVES, item.text())
                            .orElseThrow(() -> item.error("unknown negative rule " + Characters.quoted(item.text())))));
        } else if (DRAWINGS.contains(name)) {
            value.items().forEach(drawing -> readDrawing(name, drawing));
        } else {
            Key<?> key = RuleKeys.KEYS.stream()
                    .filter(each -> each.name().equals(name))
                    .findFirst()
                    .orElseThrow(() -> value.refusal("unknown key " + Characters.quoted(name)
                            + "; it may be a rule, so it cannot be passed over"));
            value.items().stream()
                    .filter(object -> !object.isEmpty())
                    .forEach(object -> rules.addAll(object.attempt(() -> readRules(key, object))));
        }
    }

    private List<? extends Rule> readRules(Key<?> key, Node object) {
        List<? extends Rule> found = key.reader().read(object, usual.size());
        found.forEach(rule -> rule.checkFits(usual));
        if (found.isEmpty()) {
            drawings.merge("blank " + key.name(), 1, Integer::sum);
        }
        return found;
    }

    private void readDrawing(String kind, Node drawing) {
        String[] note = drawing.get("value").text().split(":", 2);
        boolean isHidden = drawing.get("cells").isEmpty()
                || drawing.get("outlineC").text().matches("#[0-9a-fA-F]{6}00|transparent");
        if (kind.equals("cage") && note.length == 2 && isHidden) {
            metadata.putIfAbsent(note[0].strip(), note[1].strip());
        } else if (DEPICTIONS.stream().allMatch(mark -> drawing.get(mark).isEmpty())) {
            drawings.merge(kind, 1, Integer::sum);
        }
    }

    private static Optional<Rule> find(List<Map.Entry<String, Rule>> table, String name) {
        return table.stream()
                .filter(entry -> entry.getKey().equals(name))
                .map(Map.Entry::getValue)
                .findFirst();
    }

    /** A stated solution that breaks the rules shows that they are not what the setter meant. A partial one is let be. */
    private void checkSolution(Puzzle puzzle) {
        Node stated = root.get("solution");
        List<String> cells = stated.isList()
                ? stated.items().stream().map(Node::text).toList()
                : stated.text().chars().mapToObj(Character::toString).toList();
        int[] digits = cells.stream()
                .mapToInt(cell -> cell.matches("[0-9]{1,2}") ? Integer.parseInt(cell) : 0)
                .filter(digit -> digit >= 1 && digit <= usual.size())
                .toArray();
        if (digits.length == usual.cellCount() && cells.size() == digits.length) {
            Grid solution = Grid.of(puzzle.shape(), digits);
            if (!puzzle.isSolvedBy(solution)) {
                warnings.add("the stated solution breaks "
                        + puzzle.rules().stream()
                                .filter(rule -> !rule.isMetBy(solution, puzzle))
                                .findFirst()
                                .map(rule -> "a rule: " + rule.describe(puzzle))
                                .orElse("the givens or the classic rules"));
            }
        }
    }
}
