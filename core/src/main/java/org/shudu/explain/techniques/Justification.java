package org.shudu.explain.techniques;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.shudu.Candidate;
import org.shudu.Cell;
import org.shudu.ChainLink;
import org.shudu.House;
import org.shudu.Message;
import org.shudu.Rule;
import org.shudu.Technique;
import org.shudu.problem.Candidates;
import org.shudu.problem.Geometry;

/** Why a deduction holds: its reasoning, and the pattern that it rests on. A finder adds the pattern's parts. */
public final class Justification {
    /** In place of a mask of digits: all that a cell has. */
    public static final int EVERY_DIGIT = -1;

    /** A reason with chains inside it needs an {@link #outline} if it has more clauses than this, theirs included. */
    public static final int MOST_CLAUSES = 60;

    private final Board board;
    private final Geometry geometry;
    private final Message where;
    private Message reason;
    private @Nullable Message outline;
    private final Set<Cell> cells = new LinkedHashSet<>();
    private final Set<Candidate> candidates = new LinkedHashSet<>();
    private final Set<Integer> houses = new LinkedHashSet<>();
    private final Set<Rule> rules = new LinkedHashSet<>();
    private final Set<ChainLink> links = new LinkedHashSet<>();

    /** The reason is a clause that ", so ..." can follow. */
    public Justification(Board board, Message where, Message reason) {
        this.board = board;
        this.where = where;
        this.reason = reason;
        geometry = board.layout.geometry;
    }

    /** Carries the reasoning on: the message gets the reason so far as its first argument. */
    public Justification then(String key, Object... arguments) {
        reason = Message.of(
                key, Stream.concat(Stream.of(reason), Stream.of(arguments)).toArray());
        return this;
    }

    /** Carries the reasoning on, in the words of any bundle. */
    public Justification then(UnaryOperator<Message> more) {
        reason = more.apply(reason);
        return this;
    }

    /** Gives the reason again without its inner chains, for the step's sentence. The whole is kept as its proof. */
    public void outline(Message shorter) {
        outline = shorter;
    }

    /** Adds cells, and those of these digits that they have. */
    public Justification cells(int digits, int... added) {
        for (int cell : added) {
            cells.add(geometry.cell(cell));
        }
        return candidates(digits, added);
    }

    /** Adds the candidates alone, of cells that only help the pattern. */
    public Justification candidates(int digits, int... holders) {
        for (int cell : holders) {
            Candidates.list(board.candidates[cell] & digits)
                    .forEach(digit -> candidates.add(geometry.candidate(cell, digit)));
        }
        return this;
    }

    /** Adds houses, and the rules that make them. */
    public Justification houses(int... added) {
        for (int house : added) {
            houses.add(house);
            use(board.layout.houses.rule(house));
        }
        return this;
    }

    /** Notes that the reasoning needs this cell to differ from those of the others that it sees. */
    public Justification peers(int cell, int... others) {
        for (int other : others) {
            if (board.layout.sees(cell, other)) {
                use(board.layout.ruleOfPeers(cell, other));
            }
        }
        return this;
    }

    /** Notes that the reasoning needs this cell to be more than one away from those of the others that it touches. */
    public Justification neighbours(int cell, int... others) {
        for (int other : others) {
            use(board.layout.ruleOfNeighbours(cell, other));
        }
        return this;
    }

    /** Notes that these candidates go because they see those of the cells that have their digit. */
    public Justification seenBy(CandidateSet victims, int... holders) {
        for (int victim : victims.toArray()) {
            peers(
                    CandidateSet.cell(victim),
                    IntStream.of(holders)
                            .filter(cell -> board.has(cell, CandidateSet.digit(victim)))
                            .toArray());
        }
        return this;
    }

    /** Adds an inference between two candidates. */
    public Justification link(int fromCell, int fromDigit, int toCell, int toDigit, boolean strong) {
        ruleLink(fromCell, fromDigit, toCell, toDigit, strong);
        return strong ? this : fromDigit == toDigit ? peers(fromCell, toCell) : neighbours(fromCell, toCell);
    }

    /** Adds an inference alone, for a finder that names the rule behind it. */
    public Justification ruleLink(int fromCell, int fromDigit, int toCell, int toDigit, boolean strong) {
        links.add(new ChainLink(geometry.candidate(fromCell, fromDigit), geometry.candidate(toCell, toDigit), strong));
        return this;
    }

    /** Notes that the reasoning needs a rule. Null stands for the grid's own. */
    public Justification rule(@Nullable Rule rule) {
        use(rule);
        return this;
    }

    private void use(@Nullable Rule rule) {
        if (rule != null) {
            rules.add(rule);
        }
    }

    ExplainedStep step(Technique technique, Deduction deduction) {
        int[] placed = deduction.placements();
        Message conclusion = placed.length > 0
                ? Message.of(
                        "list.claims",
                        IntStream.of(placed)
                                .mapToObj(mark ->
                                        board.phrases.claim(CandidateSet.cell(mark), CandidateSet.digit(mark), true))
                                .toArray())
                : board.phrases.eliminated(deduction.eliminations());
        Message proof = Message.of("step.so", reason, conclusion);
        return new ExplainedStep(
                technique,
                deduction.score(),
                where,
                outline == null ? proof : Message.of("step.outline", Message.of("step.so", outline, conclusion)),
                proof,
                named(placed),
                named(deduction.eliminations()),
                List.copyOf(cells),
                List.copyOf(candidates),
                houses.stream().map(this::house).toList(),
                List.copyOf(rules),
                List.copyOf(links));
    }

    private List<Candidate> named(int[] packed) {
        return IntStream.of(packed)
                .mapToObj(each -> geometry.candidate(CandidateSet.cell(each), CandidateSet.digit(each)))
                .toList();
    }

    private House house(int house) {
        return new House(
                board.layout.kinds[house],
                IntStream.of(board.layout.cells[house]).mapToObj(geometry::cell).toList(),
                board.phrases.house(house));
    }
}
