package org.shudu.formats.read.json;

import java.util.List;
import java.util.Map;
import org.shudu.formats.read.text.Sizes;
import org.shudu.formats.read.text.Token;

/**
 * A JSON value.
 *
 * @param token its place, and its text if it is a scalar
 * @param from the offset of its first character in the literal
 * @param to the offset after its last
 */
record Value(Kind kind, Token token, List<Value> items, Map<String, Value> members, long from, long to) {
    /** The kinds that matter to a puzzle. */
    enum Kind {
        SCALAR,
        ARRAY,
        OBJECT
    }

    boolean isScalar() {
        return kind == Kind.SCALAR;
    }

    boolean isArray() {
        return kind == Kind.ARRAY;
    }

    boolean isObject() {
        return kind == Kind.OBJECT;
    }

    /** Whether this is one cell or one row, so that an array which starts with it is a single grid. */
    boolean isPartOfGrid() {
        if (isScalar()) {
            return token.length() <= Sizes.WIDEST_ROW;
        }
        return isArray()
                && items.size() <= Sizes.WIDEST_ROW
                && (items.isEmpty()
                        || (items.get(0).isScalar() && items.get(0).token.length() < Sizes.SMALLEST));
    }
}
