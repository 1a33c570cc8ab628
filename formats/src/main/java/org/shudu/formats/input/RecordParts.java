package org.shudu.formats.input;

import java.lang.reflect.RecordComponent;

/** Every built-in rule is a record, so one that nothing else is known of can still be taken apart. */
public final class RecordParts {
    private RecordParts() {}

    /** The value of one component of a public record. */
    public static Object get(RecordComponent component, Object record) {
        try {
            return component.getAccessor().invoke(record);
        } catch (ReflectiveOperationException impossible) {
            throw new LinkageError(component.toString(), impossible);
        }
    }
}
