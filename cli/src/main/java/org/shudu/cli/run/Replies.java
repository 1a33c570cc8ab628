package org.shudu.cli.run;

import org.shudu.cli.output.Notice;
import org.shudu.cli.output.Reply;

/** Takes a command's replies to one puzzle. */
public interface Replies {
    /** Writes a reply. */
    void add(Reply reply);

    /** Writes a notice in place of an answer, and gives its reason on standard error, since a line has no room for it. */
    void refuse(Notice notice);

    /** Sends on what has been written, before a wait. */
    void flush();
}
