package org.shudu.testing;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import net.jqwik.api.lifecycle.AddLifecycleHook;
import net.jqwik.api.lifecycle.AroundPropertyHook;
import net.jqwik.api.lifecycle.PropertyExecutionResult;
import net.jqwik.api.lifecycle.PropertyExecutor;
import net.jqwik.api.lifecycle.PropertyLifecycleContext;

/** How much of a long sweep a test takes: the whole where {@code CI} is set, and otherwise the same small part each time. */
public final class Effort {
    private static final boolean IS_WHOLE = System.getenv("CI") != null;

    private Effort() {}

    /** One of two sizes, such as numbers of rounds. */
    public static <T> T of(T quick, T whole) {
        return IS_WHOLE ? whole : quick;
    }

    /** All the items, or a seeded sample of at most {@code quick}. */
    public static <T> List<T> sample(int quick, List<T> items) {
        List<T> shuffled = new ArrayList<>(items);
        Collections.shuffle(shuffled, new Random(1));
        return of(shuffled.subList(0, Math.min(quick, items.size())), items);
    }

    /** Gives a property this many tries outside CI. */
    @Retention(RetentionPolicy.RUNTIME)
    @Target(ElementType.METHOD)
    @AddLifecycleHook(FewerTries.class)
    public @interface QuickTries {
        /** The number of tries. */
        int value();
    }

    static final class FewerTries implements AroundPropertyHook {
        @Override
        public PropertyExecutionResult aroundProperty(PropertyLifecycleContext context, PropertyExecutor property) {
            int quick = context.findAnnotation(QuickTries.class).orElseThrow().value();
            context.attributes().setTries(of(quick, context.attributes().tries().orElseThrow()));
            return property.execute();
        }
    }
}
