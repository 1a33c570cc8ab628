package org.shudu.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Follows the links between Markdown pages. */
final class DocLinks {
    private static final Pattern LINK = Pattern.compile("]\\((([^)#: ]*)(?:#([^) ]+))?)\\)");

    private DocLinks() {}

    /** The links whose file or heading does not exist, each after its page's name. */
    static List<String> broken(List<Path> pages) throws IOException {
        List<String> broken = new ArrayList<>();
        for (Path page : pages) {
            for (Matcher link = LINK.matcher(Files.readString(page)); link.find(); ) {
                Path target = link.group(2).isEmpty() ? page : page.resolveSibling(link.group(2));
                String anchor = link.group(3);
                if (!Files.exists(target) || (anchor != null && !anchors(target).contains(anchor))) {
                    broken.add(page.getFileName() + ": " + link.group(1));
                }
            }
        }
        return broken;
    }

    /** A page's headings, as GitHub spells them in a link. */
    private static List<String> anchors(Path page) throws IOException {
        return Files.readAllLines(page).stream()
                .filter(line -> line.matches("#+ .*"))
                .map(line -> line.replaceFirst("#+ ", "")
                        .toLowerCase(Locale.ROOT)
                        .replaceAll("[^\\p{L}\\d _-]", "")
                        .replace(' ', '-'))
                .toList();
    }
}
