package org.shudu.formats.input;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A regular expression that is compiled at its first use, for classes that a run on plain lines loads too. */
public final class LazyPattern {
    private final String expression;
    private volatile @Nullable Pattern compiled;

    /** Keeps an expression for later. */
    public LazyPattern(String expression) {
        this.expression = expression;
    }

    /** As {@link Pattern#matcher}. */
    public Matcher matcher(CharSequence text) {
        Pattern pattern = compiled;
        if (pattern == null) {
            pattern = Pattern.compile(expression);
            compiled = pattern;
        }
        return pattern.matcher(text);
    }
}
