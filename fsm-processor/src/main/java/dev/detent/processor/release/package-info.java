/**
 * The release gate. It writes the lock file of a persistent machine, and checks that the machine
 * can still restore whatever an earlier release, known by its lock file, could have stored.
 */
@NullMarked
package dev.detent.processor.release;

import org.jspecify.annotations.NullMarked;
