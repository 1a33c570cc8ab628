package org.shudu.cli.output;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.shudu.Clash;
import org.shudu.Outcome;
import org.shudu.Stop;

/** A reply that any command may give in place of an answer, such as {@code - none}. */
public record Notice(String status, Exit exit, String prose, Map<String, Object> fields) implements Reply {
    /** The puzzle has no solution. */
    public static Notice noSolution(List<Clash> clashes) {
        return new Notice("none", Exit.NEGATIVE, "No solution" + Clashes.ending(clashes), Clashes.fields(clashes));
    }

    /** There is nothing to give, for a reason that is a clause in lower case. */
    public static Notice none(String reason) {
        String sentence = Character.toUpperCase(reason.charAt(0)) + reason.substring(1) + ".";
        return new Notice("none", Exit.NEGATIVE, sentence, Map.of("message", reason));
    }

    /** The command needs a puzzle with exactly one solution, and the outcome shows none or several. */
    public static Notice improper(Outcome outcome) {
        if (!(outcome instanceof Outcome.None none)) {
            return none("the puzzle has several solutions, and this needs exactly one");
        }
        String ending = Clashes.ending(none.clashes());
        Notice notice = none("the puzzle has no solution" + ending.substring(0, ending.length() - 1));
        Map<String, Object> fields = new HashMap<>(notice.fields());
        fields.putAll(Clashes.fields(none.clashes()));
        return new Notice(notice.status(), notice.exit(), notice.prose(), fields);
    }

    /** The work was cut short. An interruption gets no reply: it ends the run. */
    public static Notice stopped(Stop reason) {
        return switch (reason) {
            case LIMIT -> new Notice("more", Exit.OK, "There are more solutions.", Map.of());
            case TIME -> new Notice("timeout", Exit.TIMEOUT, "Stopped: time ran out.", Map.of());
            case INTERRUPT -> throw Abort.interrupted();
        };
    }

    /** The record could not be read, or does not suit the command. */
    public static Notice error(String message) {
        return new Notice("error", Exit.BAD_INPUT, "Error: " + Console.printable(message), Map.of("message", message));
    }

    @Override
    public String line() {
        return "-\t" + status;
    }
}
