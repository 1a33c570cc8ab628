package org.shudu.formats.syntax;

import java.math.BigDecimal;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import org.shudu.formats.input.Characters;
import org.shudu.formats.input.GridSizes;
import org.shudu.formats.input.LazyPattern;
import org.shudu.formats.input.Token;

/** What stands around cells and means nothing. It is replaced by spaces, so that each character keeps its column. */
final class Markup {
    /** Those of Markdown, forums, HTML and LaTeX. */
    private static final LazyPattern TAGS = new LazyPattern("(?i)^\\s*```[a-z]*\\s*$|`+|^(> )+"
            + "|\\[/?(code|quote|spoiler|font|size|colou?r|pre|tt|[biu])(=[^]]{0,80})?]|</?(code|pre|tt|br|p|b) ?/?>"
            + "|\\\\(begin|end)(\\{[^}]{0,80}}){1,2}|\\\\hline|\\\\\\\\|code: ?select all|代码[:：] ?全选|复制代码");

    /** Stars may be blanks too, so they are bold type only round a whole grid, or a row that has other blanks. */
    private static final LazyPattern BOLD = new LazyPattern("(?<![\\w.*])\\*\\*([0-9A-Za-z.]{9,625})\\*\\*(?![\\w*])");

    /** A row's label, and a comment. A number sign that touches a digit marks a fin among pencil marks. */
    private static final LazyPattern REMARKS = new LazyPattern("(?i)^row[^:]{0,5}:|(?<=\\s)(#(?!\\d)|//).*");

    /** A note beside a frame, or the full stop that ends a row in LaTeX. */
    private static final LazyPattern BESIDE_FRAME = new LazyPattern("(?<=\\|)(  (?![\\d. ]*$)[^|]*|\\.\\s*)$");

    private static final LazyPattern BRACKETED = new LazyPattern("\\s*[\\[({](.*)[])}],?\\s*");
    private static final LazyPattern NUMPY_FLOAT =
            new LazyPattern("(?<![0-9.])-?[0-9](\\.[0-9]{1,18})?[eE]\\+0[01](?![0-9])");

    private Markup() {}

    static String withoutTags(String line) {
        String text = line.contains("**") ? BOLD.matcher(line).replaceAll(Markup::withoutStars) : line;
        boolean mayHaveTags = Characters.hasAny(text, "`[<>\\码")
                || (text.contains(":") && text.toLowerCase(Locale.ROOT).contains("code:"));
        return mayHaveTags ? erase(TAGS, text) : text;
    }

    private static String withoutStars(MatchResult bold) {
        String cells = bold.group(1);
        boolean fits = cells.length() == 9 || GridSizes.side(cells.length()) > 0;
        return fits && (cells.length() > GridSizes.WIDEST_ROW || Characters.hasAny(cells, ".0"))
                ? "  " + cells + "  "
                : bold.group();
    }

    /** A line without what stands in a grid's row besides its cells and its frame. */
    static Token bareRow(Token line) {
        String text = line.text();
        if (text.contains("e+0") || text.contains("E+0")) {
            text = NUMPY_FLOAT
                    .matcher(text)
                    .replaceAll(number -> padded(
                            new BigDecimal(number.group()).stripTrailingZeros().toPlainString(), number));
        }
        text = Characters.hasAny(text, ":#/") ? erase(REMARKS, text) : text;
        text = text.stripLeading().startsWith("|") ? erase(BESIDE_FRAME, text) : text;
        // LaTeX's tables part their cells with ampersands.
        Token row = line.with(text.replace('&', ','));
        Matcher list = Characters.hasAny(text, "[({") ? BRACKETED.matcher(text) : null;
        return list != null && list.matches() ? row.part(list.start(1), list.end(1)) : row;
    }

    private static String erase(LazyPattern pattern, String text) {
        return pattern.matcher(text).replaceAll(found -> padded("", found));
    }

    private static String padded(String text, MatchResult place) {
        return text + " ".repeat(Math.max(0, place.end() - place.start() - text.length()));
    }
}
