/** One codec for each {@link org.shudu.formats.Format}, whose constant registers it. */
package org.shudu.formats.codec;
