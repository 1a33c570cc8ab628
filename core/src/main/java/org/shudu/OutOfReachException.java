package org.shudu;

/** Thrown by a call that would have to visit more solutions than can be visited in any reasonable time. */
public final class OutOfReachException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    OutOfReachException(String message) {
        super(message);
    }
}
