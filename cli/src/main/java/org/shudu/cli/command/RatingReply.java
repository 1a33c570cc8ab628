package org.shudu.cli.command;

import java.util.List;
import java.util.Map;
import org.shudu.Level;
import org.shudu.Rating;
import org.shudu.Technique;
import org.shudu.cli.output.Abort;
import org.shudu.cli.output.Notice;
import org.shudu.cli.output.Reply;
import org.shudu.cli.run.Replies;

/** A reply that is a rating, exact or a lower bound. */
record RatingReply(double value, boolean exact, Level level, String hardest, List<Technique> techniques)
        implements Reply {
    /** The reply for a puzzle that is known to be proper and fit to rate, so that only Ctrl-C can have stopped it. */
    static RatingReply of(Rating rating) {
        if (rating instanceof Rating.Exact exact) {
            String hardest = exact.hardest().map(Technique::toString).orElse("none");
            return new RatingReply(exact.value(), true, exact.level(), hardest, exact.techniques());
        }
        if (rating instanceof Rating.AtLeast bound) {
            return new RatingReply(bound.value(), false, bound.level(), "beyond", List.of());
        }
        throw Abort.interrupted();
    }

    /** Replies with a rating of any kind, or with the reason why there is none. */
    static void add(Rating rating, Replies replies) {
        if (rating instanceof Rating.Exact || rating instanceof Rating.AtLeast) {
            replies.add(of(rating));
        } else if (rating instanceof Rating.Improper improper) {
            replies.refuse(Notice.improper(improper.outcome()));
        } else if (rating instanceof Rating.Unsupported unsupported) {
            replies.refuse(Notice.error(unsupported.reason()));
        } else {
            replies.add(Notice.stopped(((Rating.Stopped) rating).reason()));
        }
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
