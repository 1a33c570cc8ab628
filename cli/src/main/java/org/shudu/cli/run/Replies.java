package org.shudu.cli.run;

import org.shudu.cli.output.Reply;

/** Takes a command's replies to one puzzle. */
public interface Replies {
    /** Writes a reply. */
    void add(Reply reply);

    /** Sends on what has been written, before a wait. */
    void flush();
}
