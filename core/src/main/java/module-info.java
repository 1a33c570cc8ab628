import org.jspecify.annotations.NullMarked;

/** A sudoku engine. Start at {@link org.shudu.Shudu}. */
@NullMarked
module org.shudu {
    requires static jdk.incubator.vector;
    requires static org.jspecify;

    exports org.shudu;
    exports org.shudu.rules;
}
