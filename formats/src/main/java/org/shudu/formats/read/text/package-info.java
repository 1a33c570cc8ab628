/** Lines and their pieces, each with its place, and judgements of what they look like. */
package org.shudu.formats.read.text;
