/** What commands share: their options, and the pipeline from inputs through all cores to the output. */
package org.shudu.cli.run;
