package org.shudu.cli.command;

import java.util.List;
import java.util.Map;
import org.shudu.Level;
import org.shudu.Rating;
import org.shudu.Technique;
import org.shudu.cli.output.Notice;
import org.shudu.cli.output.Reply;

/** A reply that is a rating, exact or a lower bound. */
record RatingReply(double value, boolean exact, Level level, String hardest, List<Technique> techniques)
        implements Reply {
    static final List<String> FIELDS = List.of("rating", "level", "technique", "techniques");

    /** The rating, or a notice of why there is none. */
    static Reply of(Rating rating) {
        if (rating instanceof Rating.Exact exact) {
            String hardest = exact.hardest().map(Technique::toString).orElse("none");
            return new RatingReply(exact.value(), true, exact.level(), hardest, exact.techniques());
        } else if (rating instanceof Rating.AtLeast bound) {
            return new RatingReply(bound.value(), false, bound.level(), "beyond", List.of());
        } else if (rating instanceof Rating.Improper improper) {
            return Notice.improper(improper.outcome());
        } else if (rating instanceof Rating.Unsupported unsupported) {
            return Notice.error(unsupported.reason());
        }
        return Notice.stopped(((Rating.Stopped) rating).reason());
    }

    @Override
    public String status() {
        return exact ? "exact" : "at-least";
    }

    @Override
    public String line() {
        return (exact ? "" : ">=") + value + '\t' + level + '\t' + hardest;
    }

    @Override
    public String prose() {
        if (!exact) {
            return "Rated " + value + " or more (" + level + "): it needs techniques beyond dynamic forcing chains.";
        }
        return "Rated " + value + " (" + level + "). "
                + (techniques.isEmpty() ? "The grid is already full." : "Hardest technique: " + hardest + ".");
    }

    @Override
    public Map<String, Object> fields() {
        List<String> names = techniques.stream().map(Technique::toString).toList();
        return Map.of("rating", value, "level", level.toString(), "technique", hardest, "techniques", names);
    }
}
