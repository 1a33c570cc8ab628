package org.shudu.runtime;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.shudu.InvalidArgumentException;
import org.shudu.Message;

/** Takes public records apart and puts them together, so that a built-in rule is saved and moved with no code of its own. */
public final class Records {
    private Records() {}

    /** The values of a record's components, in order. */
    public static List<Object> values(Object record) {
        List<Object> values = new ArrayList<>();
        for (RecordComponent component : record.getClass().getRecordComponents()) {
            try {
                values.add(component.getAccessor().invoke(record));
            } catch (ReflectiveOperationException impossible) {
                throw new LinkageError(component.toString(), impossible);
            }
        }
        return values;
    }

    /** The record with these values. Its own constructor checks them, as it would a caller's. */
    public static <T> T of(Class<T> kind, Object[] values) {
        Class<?>[] types = Arrays.stream(kind.getRecordComponents())
                .map(RecordComponent::getType)
                .toArray(Class<?>[]::new);
        try {
            return kind.getConstructor(types).newInstance(values);
        } catch (InvocationTargetException refusal) {
            throw new InvalidArgumentException(Message.from(refusal.getTargetException()));
        } catch (ReflectiveOperationException impossible) {
            throw new LinkageError(kind.getName(), impossible);
        }
    }
}
