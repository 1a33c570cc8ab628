package org.shudu.explain.chains;

import static org.shudu.explain.chains.ImplicationGraph.isTrue;
import static org.shudu.explain.chains.ImplicationGraph.not;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.shudu.Message;
import org.shudu.explain.techniques.CandidateSet;
import org.shudu.explain.techniques.Justification;
import org.shudu.explain.techniques.Phrases;
import org.shudu.problem.Candidates;

/**
 * Puts a forcing chain into words, and gathers its pattern. A chain inside it is told in brackets after what it shows. A
 * long proof also gets an outline, which leaves those chains out.
 */
final class ProofTeller {
    /** Where a pattern stands among the clauses, and what it has ruled out so far. */
    private record Told(int clause, CandidateSet victims) {}

    private final Choices choices;
    private final ImplicationGraph links;
    private final Phrases phrases;

    /** The pattern's parts, which wait since a justification starts with its words. */
    private final List<UnaryOperator<Justification>> parts = new ArrayList<>();

    private final boolean isOutline;
    private int clauseCount;
    private int innerChains;

    private ProofTeller(Choices choices, boolean isOutline) {
        this.isOutline = isOutline;
        this.choices = choices;
        links = choices.links;
        phrases = links.board.phrases;
    }

    static Justification justify(Proof proof) {
        ProofTeller teller = new ProofTeller(proof.position.choices, false);
        Message reason = teller.tell(proof, "step.contradiction", "step.cases");
        Justification told = new Justification(teller.links.board, teller.subject(proof), reason);
        for (UnaryOperator<Justification> part : teller.parts) {
            told = part.apply(told);
        }
        if (teller.innerChains > 0 && teller.clauseCount > Justification.MOST_CLAUSES) {
            ProofTeller outliner = new ProofTeller(proof.position.choices, true);
            told.outline(outliner.tell(proof, "step.contradiction", "step.cases"));
        }
        return told;
    }

    private Message subject(Proof proof) {
        return choices.name(proof.choice == Proof.NO_CHOICE ? links.cell(proof.cases[0]) : proof.choice);
    }

    private Message tell(Proof proof, String contradictionKey, String casesKey) {
        Follower follower = new Follower(proof.position.root, proof.method);
        ProofCounter counter = new ProofCounter(choices);
        Branch branch = new Branch(proof.position);
        List<Message> cases = new ArrayList<>();
        for (int assumed : proof.cases) {
            follower.follow(proof.position, assumed, branch);
            counter.clear();
            if (proof.cases.length == 1) {
                counter.addContradiction(branch, proof.method);
                return tell(contradictionKey, branch, counter, branch.contradiction());
            }
            counter.add(branch, proof.goal());
            cases.add(tell("step.case", branch, counter, proof.goal()));
        }
        if (proof.choice != Proof.NO_CHOICE) {
            addHouse(proof.choice);
        }
        return Message.of(casesKey, subject(proof), Message.semicolons(cases));
    }

    /** A message that takes the assumption, and then what leads to the goal's candidate. It skips the plain exclusions. */
    private Message tell(String key, Branch branch, ProofCounter counter, int goal) {
        List<Message> clauses = new ArrayList<>();
        Map<Message, Told> byPattern = new HashMap<>();
        addCandidate(branch.get(0));
        for (int index = 1; index < branch.count(); index++) {
            int claim = branch.get(index);
            if (!counter.needs(claim)) {
                continue;
            }
            addCandidate(claim);
            if (branch.isByLemma(claim) && branch.lemma(claim) instanceof Proof inner) {
                innerChains++;
                Message chain = isOutline
                        ? Message.of("step.inner-left-out")
                        : tell(inner, "step.inner-contradiction", "step.inner-cases");
                clauses.add(Message.of("step.by-chain", links.say(claim), chain));
            } else if (branch.isByLemma(claim)) {
                addByPattern((PatternLemma) branch.lemma(claim), clauses, byPattern);
            } else if (isTrue(claim)) {
                clauses.add(lastIn(branch.cause(claim), claim));
            } else {
                int cause = branch.cause(claim);
                parts.add(told -> links.inference(told, cause, claim));
                if (claim == goal || claim == not(goal)) {
                    clauses.add(links.say(claim));
                }
            }
        }
        clauseCount += clauses.size();
        return Message.of(
                key,
                links.say(branch.get(0)),
                clauses.isEmpty() ? Message.of("step.so-it-is") : Message.of("list.claims", clauses.toArray()));
    }

    private Message lastIn(int choice, int claim) {
        addHouse(choice);
        for (int rival : choices.members[choice]) {
            if (rival != claim) {
                parts.add(told -> links.inference(told, not(rival), claim));
            }
        }
        return choices.isCell(choice)
                ? Message.of("step.last-in-cell", links.say(claim))
                : Message.of("step.last-in-house", links.say(claim), phrases.house(choices.house(choice)));
    }

    /** A pattern is told once, with all that the proof needs of it. */
    private void addByPattern(PatternLemma lemma, List<Message> clauses, Map<Message, Told> byPattern) {
        Message pattern = pattern(lemma);
        Told told = byPattern.computeIfAbsent(pattern, key -> new Told(clauses.size(), new CandidateSet(links.board)));
        if (told.victims().isEmpty()) {
            clauses.add(pattern);
        }
        told.victims().inCell(links.cell(lemma.goal()), Candidates.only(links.digit(lemma.goal())));
        clauses.set(
                told.clause(),
                Message.of("step.by-pattern", phrases.eliminated(told.victims().toArray()), pattern));
    }

    private Message pattern(PatternLemma lemma) {
        int[] members = IntStream.of(lemma.choices)
                .flatMap(choice -> IntStream.of(choices.members[choice]))
                .filter(member -> IntStream.of(lemma.premises()).noneMatch(premise -> premise == not(member)))
                .toArray();
        int[] cells = IntStream.of(members).map(links::cell).distinct().toArray();
        int digits = IntStream.of(members)
                .map(member -> Candidates.only(links.digit(member)))
                .reduce(0, (one, other) -> one | other);
        IntStream.of(lemma.choices).forEach(this::addHouse);
        for (int member : members) {
            addCandidate(member);
            addExclusions(member, IntStream.concat(IntStream.of(members), IntStream.of(lemma.goal())));
        }
        int first = lemma.choices[0];
        if (lemma.choices.length == 1) {
            return Message.of("step.inner-locked", choices.name(first), phrases.anyCell(cells));
        }
        String key = choices.isCell(first)
                ? "step.inner-naked-pair"
                : Integer.bitCount(digits) == 1 ? "step.inner-x-wing" : "step.inner-hidden-pair";
        return Message.of(key, phrases.allOf(digits), phrases.allCells(cells));
    }

    /** Notes the rules by which a candidate excludes those of the others that it does. */
    private void addExclusions(int claim, IntStream others) {
        others.filter(other -> links.weak.has(claim, other))
                .forEach(other -> parts.add(told -> links.digit(claim) == links.digit(other)
                        ? told.peers(links.cell(claim), links.cell(other))
                        : told.neighbours(links.cell(claim), links.cell(other))));
    }

    private void addCandidate(int claim) {
        parts.add(told -> told.cells(Candidates.only(links.digit(claim)), links.cell(claim)));
    }

    private void addHouse(int choice) {
        if (!choices.isCell(choice)) {
            parts.add(told -> told.houses(choices.house(choice)));
        }
    }
}
