package org.shudu.messages;

import org.shudu.Message;

/** A built-in rule whose name is not that of its kind. */
public interface SelfNamed {
    /** Returns its name, for either language. */
    Message title();
}
