package org.shudu.explain.techniques;

import java.util.List;
import org.shudu.Candidate;
import org.shudu.Cell;
import org.shudu.ChainLink;
import org.shudu.House;
import org.shudu.Message;
import org.shudu.Rule;
import org.shudu.Step;
import org.shudu.Technique;

/** All that a {@link Step} tells, which documents these parts. */
public record ExplainedStep(
        Technique technique,
        int score,
        Message where,
        Message sentence,
        Message proof,
        List<Candidate> placements,
        List<Candidate> eliminations,
        List<Cell> cells,
        List<Candidate> candidates,
        List<House> houses,
        List<Rule> rules,
        List<ChainLink> links) {}
