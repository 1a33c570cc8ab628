package org.shudu.formats.input;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.shudu.Puzzle;
import org.shudu.Rule;
import org.shudu.Shape;
import org.shudu.formats.messages.FormatMessages;
import org.shudu.rules.KillerCage;
import org.shudu.rules.Regions;

/**
 * The words by which prose names a variant's rules, in English and Chinese. No rule is taken from prose, which may as
 * well deny one as state it, but a puzzle is not answered without it in silence.
 */
public final class RuleWords {
    /** Each is looked for in lower case, where a space stands for the edge of a word. */
    private static final List<String> REGIONS =
            List.of(" jigsaw| irregular| squiggly| nonomino|锯齿|鋸齒|不规则|不規則|异形".split("\\|"));

    private static final List<String> CAGES = List.of(" killer| cage | cages | sumdoku|杀手|殺手|笼|虚线框".split("\\|"));
    private static final List<String> OTHERS =
            List.of((" diagonal| antidiagonal| x sudoku| xsudoku| sudoku x | sudokux "
                            + "| anti knight| antiknight| knight s move| knights move| knight move| chess| anti king| antiking"
                            + "| king s move| kings move| king move| anti queen| touchless| windoku| hyper sudoku| hypersudoku"
                            + "| disjoint| extra region| consecutive| nonconsecutive| kropki| xv sudoku| sudoku xv| thermo| arrow | arrows | sandwich"
                            + "| palindrom| renban| whisper| between line| region sum| x sums| skyscraper sudoku| odd even| even odd"
                            + "| odd digits| even digits| greater than| inequalit| futoshiki| argyle| girandola| asterisk sudoku"
                            + "| center dot sudoku| centre dot sudoku| toroidal| miracle sudoku"
                            + "|对角|對角|x数独|无马|無馬|马步|馬步|反骑士|无缘|無緣|王步|窗口数独|额外区域|額外區域|同位|不连续|不連續|连续数独"
                            + "|黑白点|黑白點|温度计|溫度計|箭头|箭頭|三明治|回文|奇偶|奇数数独|偶数数独|数比|不等号|摩天楼数独")
                    .split("\\|"));

    private static final List<String> OVERLAPS = List.of(" samurai", "武士");

    /** Parts of the names of fields that are for rules alone, and of those that may mention one. */
    private static final List<String> RULE_FIELDS =
            List.of("variant", "variation", "rule", "constraint", "regions", "规则", "变体", "变型");

    private static final List<String> PROSE_FIELDS = List.of(
            "type",
            "kind",
            "categor",
            "genre",
            "mode",
            "tag",
            "title",
            "name",
            "note",
            "comment",
            "remark",
            "descr",
            "prompt",
            "question",
            "instruction",
            "型",
            "类",
            "题",
            "名称",
            "备注",
            "说明");

    private RuleWords() {}

    /** Loaded only once there is a word to doubt. */
    private static final class Harmless {
        static final Pattern PHRASES =
                Pattern.compile("(anti )?diagonal(ly)? (symmetr|mirror|reflect)|symmetr\\w* (\\w+ ){0,3}\\w*diagonal"
                        + "|sudoku x (wing|chain|cycle)|arrow keys?|consecutive (day|week|puzzle|line|run)|not an? \\w+"
                        + "|(anti )?\\w+ false|对角线?对称|(不是|非)(对角|杀手|锯齿)");
        static final Pattern CLASSIC = Pattern.compile(
                " (classic\\w*|standard|normal|regular|usual|ordinary|vanilla|plain|basic"
                        + "|traditional|default|none|null|false|rows?|easy|medium|hard|expert) |^( (sudoku|no|n a|0|\\d+ ?x ?\\d+)){0,9} $|标准|经典|普通|常规|每一?行|^ 无 $");
    }

    /** Loaded only once the user has supplied a rule. */
    private static final class Supplied {
        /** The words that mean the rule with each name. */
        static final Map<String, Pattern> WORDS = Map.of(
                "diagonal", Pattern.compile(" (anti)?diagonal| x ?sudoku| sudoku ?x(?= )|对角|對角|x数独"),
                "windoku", Pattern.compile(" windoku| hyper ?sudoku|窗口数独"),
                "disjoint", Pattern.compile(" disjoint|同位"),
                "anti-knight", Pattern.compile("( chess)?( anti ?knight| knight( ?s)? move)|无马|無馬|马步|馬步|反骑士"),
                "anti-king", Pattern.compile("( chess)?( anti ?king| king( ?s)? move)| touchless|无缘|無緣|王步"),
                "non-consecutive",
                        Pattern.compile(" (non ?|(can)?not (\\w+ )?|never (\\w+ )?|no )consecutive|不连续|不連續"));
    }

    /** The first word of a text that names a rule which the puzzle lacks, or null. */
    public static @Nullable String find(String text, Puzzle puzzle) {
        return find(text, puzzle, Set.of());
    }

    private static @Nullable String find(String text, Puzzle puzzle, Set<String> suppliedRules) {
        if (!hasWord(text)) {
            return null;
        }
        String words = words(text);
        if (first(words, puzzle) == null) {
            return null;
        }
        words = Harmless.PHRASES.matcher(words).replaceAll(" ");
        for (String name : suppliedRules) {
            Pattern synonyms = Supplied.WORDS.get(name);
            words = synonyms == null ? words : synonyms.matcher(words).replaceAll(" ");
        }
        return first(words, puzzle);
    }

    /** Whether a text names rules that the puzzle lacks, and the user supplies them all. */
    public static boolean isSupplied(String text, Puzzle puzzle, ReadSession session) {
        return !session.suppliedRules.isEmpty()
                && find(text, puzzle) != null
                && find(text, puzzle, session.suppliedRules) == null;
    }

    /** Warns if a text names a rule that the puzzle lacks, and that the user does not supply. */
    public static void check(Token text, Puzzle puzzle, ReadSession session) {
        String word = session.heedsWarnings() ? find(text.text(), puzzle, session.suppliedRules) : null;
        if (word != null) {
            session.warnOfEach(text.line(), FormatMessages.of("rule.unread", Characters.quoted(word)));
        }
    }

    /** Whether a line of prose is worth keeping until its puzzle is known. */
    public static boolean mayNameRule(String text) {
        return hasWord(text) && (find(text, Puzzle.empty(Shape.ofSize(9))) != null || ruleLabel(text) > 0);
    }

    /** Warns if a line names a rule that the puzzle lacks, or has a label such as {@code Rules:} and no usual ones. */
    public static void checkLine(Token line, Puzzle puzzle, ReadSession session) {
        int colon = ruleLabel(line.text());
        if (colon > 0) {
            checkField(
                    line.text().substring(0, colon).strip(),
                    line.part(colon + 1, line.length()).stripped(),
                    puzzle,
                    session);
        } else {
            check(line, puzzle, session);
        }
    }

    /** Where the colon of such a label stands, or -1. */
    private static int ruleLabel(String line) {
        int colon = Characters.plain(line).indexOf(':');
        return colon > 0 && colon < 20 && firstOf(ColumnNames.key(line.substring(0, colon)), RULE_FIELDS) != null
                ? colon
                : -1;
    }

    /** Whether a column or member with this {@linkplain ColumnNames#key key} may speak of rules. */
    public static boolean mayHoldRules(String key) {
        return firstOf(key, RULE_FIELDS) != null || firstOf(key, PROSE_FIELDS) != null || namesRule(key);
    }

    /**
     * Warns if a column or member names a rule that the puzzle lacks. One that is for rules alone, such as
     * {@code variant}, or is called after a rule, must say that there is none.
     */
    public static void checkField(String name, Token value, Puzzle puzzle, ReadSession session) {
        String key = ColumnNames.key(name);
        boolean forRules = firstOf(key, RULE_FIELDS) != null
                ? puzzle.rules().isEmpty()
                : namesRule(key) && find(key, puzzle, session.suppliedRules) != null;
        if (forRules
                && find(value.text(), puzzle) == null
                && !Harmless.CLASSIC.matcher(words(value.text())).find()) {
            session.warnOfEach(
                    value.line(), FormatMessages.of("rule.unread", Characters.quoted(name + ": " + value.text())));
        } else {
            check(value, puzzle, session);
        }
    }

    private static boolean namesRule(String key) {
        String words = " " + key + " ";
        return firstOf(words, REGIONS) != null || firstOf(words, CAGES) != null || firstOf(words, OTHERS) != null;
    }

    /** Plain text can give regions and cages. A puzzle with any other rule came in a format that states them all. */
    private static @Nullable String first(String words, Puzzle puzzle) {
        String regions = firstOf(words, REGIONS);
        String cages = firstOf(words, CAGES);
        for (Rule rule : puzzle.rules()) {
            if (rule instanceof Regions) {
                regions = null;
            } else if (rule instanceof KillerCage) {
                cages = null;
            } else {
                return null;
            }
        }
        String other = regions != null ? regions : cages != null ? cages : firstOf(words, OTHERS);
        return other != null || puzzle.layout().corners().size() > 1 ? other : firstOf(words, OVERLAPS);
    }

    /** The first of the stems that a text has, with the rest of its word if that is English. */
    private static @Nullable String firstOf(String text, List<String> stems) {
        for (String stem : stems) {
            int start = text.indexOf(stem);
            if (start >= 0) {
                int end = stem.startsWith(" ") ? text.indexOf(' ', start + stem.length() - 1) : start + stem.length();
                return text.substring(start, end).strip();
            }
        }
        return null;
    }

    /** Whether there are four letters together, or a Chinese character. Ids and rows of cells are spared the search. */
    private static boolean hasWord(String text) {
        for (int index = 0, run = 0; index < text.length(); index++) {
            run = text.charAt(index) >= 'A' ? run + 1 : 0;
            if (run == 4 || text.charAt(index) > 0x2E80) {
                return true;
            }
        }
        return false;
    }

    /** A text in lower case, with one space for whatever parts its words, and one at each end. */
    private static String words(String text) {
        StringBuilder words = new StringBuilder(text.length() + 2).append(' ');
        char last = ' ';
        for (int index = 0; index < text.length(); index++) {
            char symbol = Characters.plain(text.charAt(index));
            symbol = Character.isLetterOrDigit(symbol) ? Character.toLowerCase(symbol) : ' ';
            if (last > 0x2E80 && Characters.letter(symbol) > 0) {
                words.append(' ');
            }
            if (symbol != ' ' || last != ' ') {
                words.append(symbol);
            }
            last = symbol;
        }
        return words.append(last == ' ' ? "" : " ").toString();
    }
}
