package org.shudu;

/** Thrown when no puzzle can meet a {@link Recipe}, or a long search found none. The message says which, and why. */
public final class UnmetRecipeException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    UnmetRecipeException(String message) {
        super(message);
    }
}
