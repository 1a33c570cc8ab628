/** What may outgrow memory. No other package of the core touches a file. */
package org.shudu.store;
