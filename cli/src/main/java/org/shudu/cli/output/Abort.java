package org.shudu.cli.output;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;

/** Ends a run with a status and one line for the user; or in silence, if that line is empty. */
public final class Abort extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final Exit exit;

    /** An abort with this status and message. */
    public Abort(Exit exit, String message) {
        super(message, null, false, false);
        this.exit = exit;
    }

    /** An abort for something that the user asked wrongly. */
    public static Abort usage(String message) {
        return new Abort(Exit.BAD_INPUT, message);
    }

    /** Returns an option's number, which must be 1 or more. */
    public static long unlessPositive(String option, long number) {
        if (number < 1) {
            throw usage(option + " must be 1 or more, not " + number);
        }
        return number;
    }

    /** An abort for Ctrl-C. */
    public static Abort interrupted() {
        return new Abort(Exit.INTERRUPTED, "");
    }

    /** An abort that says what failed, such as "cannot read x", and the system's reason. */
    public static Abort because(Exit exit, String what, IOException cause) {
        String reason = cause instanceof FileSystemException known ? known.getReason() : cause.getMessage();
        if (cause instanceof NoSuchFileException) {
            reason = "no such file or folder";
        } else if (cause instanceof AccessDeniedException) {
            reason = "permission denied";
        }
        return new Abort(exit, what + ": " + (reason == null ? cause.getClass().getSimpleName() : reason));
    }

    /** The status to end with. */
    public Exit exit() {
        return exit;
    }
}
