package org.shudu.play;

import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.Supplier;
import org.shudu.Cell;
import org.shudu.InvalidArgumentException;
import org.shudu.Message;
import org.shudu.Rule;
import org.shudu.runtime.Records;

/**
 * Reads the values of a saved game. The text chooses only among the {@link RuleKinds}; their components' declared types
 * decide all the rest, so no other class can be made.
 */
final class ValueReader {
    private final Tokens tokens;
    private final Map<String, ? extends Rule> ownRules;
    private int depth;

    ValueReader(Tokens tokens, Map<String, ? extends Rule> ownRules) {
        this.tokens = tokens;
        this.ownRules = ownRules;
    }

    Cell cell() {
        String name = tokens.next();
        if (!name.matches("r[0-9]{1,2}c[0-9]{1,2}")) {
            throw Tokens.unexpected(GameMessages.of("saved.a-cell"), name);
        }
        return Cell.parse(name);
    }

    boolean flag() {
        return oneOf(List.of(true, false));
    }

    <T> List<T> list(Supplier<T> item) {
        List<T> items = new ArrayList<>();
        tokens.expect("[");
        while (!tokens.skip("]")) {
            items.add(item.get());
        }
        return items;
    }

    Rule rule() {
        if (tokens.skip(SavedForm.OWN)) {
            String name = tokens.string();
            Rule own = ownRules.get(name);
            if (own == null) {
                throw new InvalidArgumentException(GameMessages.of("saved.missing-rule", Tokens.shown(name)));
            }
            return own;
        } else if (++depth > SavedForm.DEEPEST) {
            throw new InvalidArgumentException(GameMessages.of("saved.too-deep", SavedForm.DEEPEST));
        }
        Rule rule = components(RuleKinds.named(tokens.next()));
        depth--;
        return rule;
    }

    private Object value(Type type) {
        if (type instanceof ParameterizedType listOf) {
            return list(() -> value(listOf.getActualTypeArguments()[0]));
        }
        Class<?> kind = (Class<?>) type;
        if (kind == int.class || kind == Integer.class) {
            return tokens.number();
        } else if (kind == OptionalInt.class) {
            return tokens.skip(SavedForm.ABSENT) ? OptionalInt.empty() : OptionalInt.of(tokens.number());
        } else if (kind == boolean.class) {
            return flag();
        } else if (kind == String.class) {
            return tokens.string();
        } else if (kind == Cell.class) {
            return cell();
        } else if (kind == Rule.class) {
            return rule();
        }
        return kind.isEnum() ? oneOf(List.of(kind.getEnumConstants())) : components(kind);
    }

    private <T> T oneOf(List<T> choices) {
        for (T choice : choices) {
            if (tokens.skip(choice instanceof Enum<?> constant ? constant.name() : choice.toString())) {
                return choice;
            }
        }
        throw Tokens.unexpected(Message.anyOf(choices), tokens.next());
    }

    private <T> T components(Class<T> kind) {
        RecordComponent[] components = kind.getRecordComponents();
        Object[] values = new Object[components.length];
        tokens.expect("(");
        Arrays.setAll(values, index -> value(components[index].getGenericType()));
        tokens.expect(")");
        return Records.of(kind, values);
    }
}
