package org.shudu;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.shudu.explain.techniques.ExplainedStep;

/** One step of a solution as a person would find it, with all that is needed to tell it or draw it. */
public final class Step {
    private final ExplainedStep step;

    Step(ExplainedStep step) {
        this.step = step;
    }

    /** Gathers the steps that some reasoning tells. */
    static Explanation told(Function<Consumer<ExplainedStep>, Rating> reasoning) {
        List<Step> steps = new ArrayList<>();
        Rating rating = reasoning.apply(step -> steps.add(new Step(step)));
        return new Explanation(steps, rating);
    }

    /** Returns the technique. */
    public Technique technique() {
        return step.technique();
    }

    /** Returns this step's rating on the Sudoku Explainer scale. */
    public double rating() {
        return step.score() / 10.0;
    }

    /** Returns where to look, such as {@code row 3}: a hint that gives little away. */
    public String where() {
        return location().toString();
    }

    /** Returns {@link #where} for either language. */
    public Message location() {
        return step.where();
    }

    /** Returns the cells of the pattern; for a chain, in the order in which it reaches them. */
    public List<Cell> cells() {
        return step.cells();
    }

    /** Returns the candidates that the reasoning speaks of. */
    public List<Candidate> candidates() {
        return step.candidates();
    }

    /** Returns the houses that the reasoning needs to hold each digit. */
    public List<House> houses() {
        return step.houses();
    }

    /** Returns the puzzle's rules that this step uses, but not those that had removed candidates before it. */
    public List<Rule> rules() {
        return step.rules();
    }

    /** Returns the inferences of a chain, in order; for other techniques, none. */
    public List<ChainLink> links() {
        return step.links();
    }

    /** Returns the digits placed. Each also leaves the candidates of the cells that see it, which is not listed. */
    public List<Candidate> placements() {
        return step.placements();
    }

    /** Returns the candidates ruled out, in reading order. */
    public List<Candidate> eliminations() {
        return step.eliminations();
    }

    /**
     * Returns the reasoning and its conclusion, in English. A long chain leaves out the chains inside it, and says so;
     * {@link #proof} has them. The wording may change between releases.
     */
    public String sentence() {
        return message().toString();
    }

    /** Returns {@link #sentence} for either language. */
    public Message message() {
        return step.sentence();
    }

    /** Returns the whole reasoning, for either language. It is the {@link #message}, unless that leaves out inner chains. */
    public Message proof() {
        return step.proof();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Step that && technique() == that.technique() && proof().equals(that.proof());
    }

    @Override
    public int hashCode() {
        return proof().hashCode();
    }

    /** Returns the technique and the sentence. */
    @Override
    public String toString() {
        return technique() + ": " + sentence();
    }
}
