package org.shudu.cli.run;

import org.shudu.cli.output.Notice;
import org.shudu.cli.output.Reply;

/** Takes a command's replies to one puzzle. */
public interface Replies {
    /** Writes a reply. A {@link Notice}'s reason also goes to standard error, since a line has no room for it. */
    void add(Reply reply);

    /** Sends on what has been written, before a wait. */
    void flush();
}
