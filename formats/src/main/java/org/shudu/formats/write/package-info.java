/** The writers. To add one, extend {@code Encoder} and give it a case in {@code Encoder.of}. */
package org.shudu.formats.write;
