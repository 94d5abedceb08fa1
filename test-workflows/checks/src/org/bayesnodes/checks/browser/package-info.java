/** Scenarios that work the nodes' dialogs in Chromium, with the installed KNIME's own front end. */
package org.bayesnodes.checks.browser;
