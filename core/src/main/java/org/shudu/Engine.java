package org.shudu;

/** Which code does the work. The answers are the same; only the speed differs. */
public enum Engine {
    /** The fastest for each question. Vector code takes over from scalar code once the JVM has compiled it. */
    AUTO,
    /** The fastest that does not use the Vector API. */
    SCALAR,
    /** Vector code wherever there is any, from the start: slow until compiled, so meant for tests and benchmarks. */
    VECTOR,
    /** The textbook depth-first search: slow, and for teaching and second opinions. */
    PLAIN
}
