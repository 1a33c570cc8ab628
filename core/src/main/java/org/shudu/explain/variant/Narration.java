package org.shudu.explain.variant;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.shudu.Message;
import org.shudu.explain.techniques.Board;
import org.shudu.explain.techniques.Justification;
import org.shudu.problem.Candidates;

/** Tells a refutation from its supposition to its contradiction, and gathers its pattern. */
final class Narration {
    /** That a cell holds one of some digits, or none of them. */
    private record Claim(boolean holds, int digits) {}

    private final Board board;
    private final Refutation refutation;

    /** What the reader has been shown to be left in each cell. */
    private final int[] left;

    private final List<Consumer<Justification>> pattern;
    private final List<Message> clauses = new ArrayList<>();

    /** Claims with one reason are told together. */
    private final Map<Claim, List<Integer>> claims = new LinkedHashMap<>();

    private @Nullable Message reason;

    /** An outline leaves out the refutations inside this one. */
    private final boolean isOutline;

    private int innerClauses;

    private Narration(Refutation refutation, int[] left, List<Consumer<Justification>> pattern, boolean isOutline) {
        this.isOutline = isOutline;
        this.refutation = refutation;
        this.left = left.clone();
        this.pattern = pattern;
        board = refutation.hypothesis.board;
    }

    static Justification justify(Refutation refutation) {
        Board board = refutation.hypothesis.board;
        Narration narration = new Narration(refutation, Premises.grid(board), new ArrayList<>(), false);
        Message where = board.phrases.cell(refutation.hypothesis.supposed().cell());
        Justification told = new Justification(board, where, narration.tellFromSupposition());
        narration.pattern.forEach(part -> part.accept(told));
        if (narration.innerClauses > 0 && narration.clauseCount() > Justification.MOST_CLAUSES) {
            told.outline(
                    new Narration(refutation, Premises.grid(board), new ArrayList<>(), true).tellFromSupposition());
        }
        return told;
    }

    private Message tellFromSupposition() {
        Inference supposed = refutation.hypothesis.supposed();
        return VariantMessages.of("chain.if", board.phrases.claim(supposed.cell(), supposed.digit(), true), tell());
    }

    /** The contradiction is one of them. */
    private int clauseCount() {
        return clauses.size() + 1 + innerClauses;
    }

    private Message lemma(int index) {
        if (isOutline) {
            return Message.of("step.inner-left-out");
        }
        Narration inner = new Narration(refutation.lemma(index), left, pattern, false);
        Message told = inner.tell();
        innerClauses += inner.clauseCount();
        return VariantMessages.of("why.lemma", told);
    }

    private Message tell() {
        List<Inference> trail = refutation.hypothesis.trail;
        for (int index = refutation.hypothesis.start; index < trail.size() - 1; index++) {
            if (refutation.needed(index) != 0) {
                tell(trail.get(index), index);
            }
        }
        endClause();
        Message contradiction = contradiction(trail);
        return clauses.isEmpty()
                ? contradiction
                : VariantMessages.of("chain.but", Message.semicolons(clauses), contradiction);
    }

    private Message contradiction(List<Inference> trail) {
        Inference last = trail.get(trail.size() - 1);
        Inference before = trail.get(trail.size() - 2);
        if (last.kind() != Inference.Kind.NO_DIGIT) {
            pattern.add(last.basis()::cite);
            return last.basis().source.broken(board, left);
        }
        Source cell = new Source.OfCell(last.cell());
        pattern.add(cell::cite);
        return before.kind() == Inference.Kind.PEER
                ? VariantMessages.of(
                        "broken.clash",
                        board.phrases.allCells(before.holder(), last.cell()),
                        board.phrases.digit(before.digit()))
                : cell.broken(board, left);
    }

    private void tell(Inference inference, int index) {
        int cell = inference.cell();
        int gone = left[cell] & (inference.places() ? ~Candidates.only(inference.digit()) : refutation.needed(index));
        Message why = switch (inference.kind()) {
            case PEER -> VariantMessages.of("why.last-digit");
            case LAST_PLACE ->
                VariantMessages.of("why.last-place", inference.basis().name());
            case NARROWED ->
                inference.basis().source instanceof Source.OfHouse source
                        ? Shortage.subset(board, source.house(), left, cell, gone)
                        : VariantMessages.of("why.premise", inference.basis().name());
            case REQUIRED -> required(inference);
            case LEMMA -> lemma(index);
            default -> null;
        };
        left[cell] &= ~gone;
        draw(inference, gone);
        if (why != null && (inference.kind() != Inference.Kind.PEER || Integer.bitCount(left[cell]) == 1)) {
            if (!why.equals(reason) || inference.kind() == Inference.Kind.PEER || inference.places()) {
                endClause();
            }
            reason = why;
            boolean byWhatIsLeft = left[cell] != 0
                    && (!Candidates.isOpen(left[cell]) || Integer.bitCount(left[cell]) < Integer.bitCount(gone));
            claims.computeIfAbsent(new Claim(byWhatIsLeft, byWhatIsLeft ? left[cell] : gone), key -> new ArrayList<>())
                    .add(cell);
        }
    }

    private Message required(Inference inference) {
        int[] holders = IntStream.of(inference.basis().cells)
                .filter(cell -> (left[cell] & Candidates.only(inference.digit())) != 0
                        && board.layout.sees(cell, inference.cell()))
                .toArray();
        pattern.add(told -> told.peers(inference.cell(), holders));
        return VariantMessages.of(
                "why.required",
                inference.basis().name(),
                board.phrases.digit(inference.digit()),
                board.phrases.anyCell(holders));
    }

    private void endClause() {
        if (reason != null && !claims.isEmpty()) {
            List<Message> parts = new ArrayList<>();
            claims.forEach((claim, cells) -> parts.add(Message.of(
                    !claim.holds ? "step.cannot-be" : cells.size() == 1 ? "step.is" : "step.must-be",
                    board.phrases.allCells(
                            cells.stream().mapToInt(cell -> cell).distinct().toArray()),
                    board.phrases.anyOf(claim.digits))));
            clauses.add(VariantMessages.of("chain.clause", Message.of("list.all-clauses", parts.toArray()), reason));
            claims.clear();
        }
    }

    /** Adds the inference to the pattern. A link needs one true candidate at one of its ends, so not all have links. */
    private void draw(Inference inference, int gone) {
        int cell = inference.cell();
        int digit = inference.digit();
        int[] now = left.clone();
        pattern.add(told -> {
            boolean single = Integer.bitCount(now[cell]) == 1;
            told.cells(inference.places() ? now[cell] : gone | (single ? now[cell] : 0), cell);
            if (inference.premise() != null) {
                inference.basis().cite(told);
            }
            if (inference.kind() == Inference.Kind.PEER) {
                told.link(inference.holder(), digit, cell, digit, false);
            } else if (inference.kind() == Inference.Kind.LAST_PLACE) {
                IntStream.of(inference.basis().cells)
                        .filter(other -> other != cell && board.has(other, digit))
                        .forEach(other -> told.candidates(now[cell], other).ruleLink(other, digit, cell, digit, true));
            } else if (inference.kind() == Inference.Kind.NARROWED) {
                drawFromSingles(told, inference, now, gone);
            }
            if (single && !inference.places()) {
                Candidates.list(board.candidates[cell] & ~now[cell])
                        .forEach(other -> told.ruleLink(cell, other, cell, Candidates.lowest(now[cell]), true));
            }
        });
    }

    private void drawFromSingles(Justification told, Inference inference, int[] now, int gone) {
        for (int other : inference.basis().openCells()) {
            if (other != inference.cell() && Integer.bitCount(now[other]) == 1) {
                Candidates.list(gone)
                        .forEach(digit ->
                                told.ruleLink(other, Candidates.lowest(now[other]), inference.cell(), digit, false));
            }
        }
    }
}
