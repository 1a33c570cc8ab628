/** The {@code shudu} command. Its contract is its command line: none of these classes is an API. */
package org.shudu.cli;
