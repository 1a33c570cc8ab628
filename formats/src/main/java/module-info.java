import org.jspecify.annotations.NullMarked;

/** Reads and writes puzzles. Start at {@link org.shudu.formats.PuzzleReader}. */
@NullMarked
module org.shudu.formats {
    requires transitive org.shudu;
    requires static org.jspecify;

    exports org.shudu.formats;
}
