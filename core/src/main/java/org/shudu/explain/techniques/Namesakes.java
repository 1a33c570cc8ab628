package org.shudu.explain.techniques;

import java.lang.reflect.Constructor;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import org.shudu.Technique;

/** Finds a technique's finder by its name, so that it needs no list: {@code DEATH_BLOSSOM} has {@code DeathBlossom}. */
public final class Namesakes {
    /** The techniques before this one are in their packages' lists, and a search for a missing class takes time. */
    private static final Technique FIRST = Technique.DEATH_BLOSSOM;

    private Namesakes() {}

    /** The entries of a package's list, and then one for each later technique that has a class of its name there. */
    public static List<TechniqueEntry> beside(Class<?> list, List<TechniqueEntry> listed) {
        List<TechniqueEntry> entries = new ArrayList<>(listed);
        for (Technique technique : EnumSet.range(FIRST, Technique.values()[Technique.values().length - 1])) {
            Class<?> finder = Class.forName(list.getModule(), list.getPackageName() + "." + className(technique));
            if (finder != null) {
                entries.add(TechniqueEntry.of(technique, create(finder)));
            }
        }
        return List.copyOf(entries);
    }

    private static String className(Technique technique) {
        StringBuilder name = new StringBuilder();
        for (String word : technique.name().split("_", -1)) {
            name.append(word.charAt(0)).append(word.substring(1).toLowerCase(Locale.ROOT));
        }
        return name.toString();
    }

    private static TechniqueFinder create(Class<?> finder) {
        try {
            Constructor<? extends TechniqueFinder> constructor =
                    finder.asSubclass(TechniqueFinder.class).getDeclaredConstructor();
            constructor.setAccessible(true);
            return constructor.newInstance();
        } catch (ReflectiveOperationException unfit) {
            throw new LinkageError(finder.getName() + " needs a constructor without arguments", unfit);
        }
    }
}
