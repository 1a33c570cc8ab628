/** Where results and messages go, and how they are spelled. */
package org.shudu.cli.output;
