package dev.detent.processor.release;

/** A file is not a lock that this version can read. The message goes on from the file's name. */
final class UnreadableLock extends Exception {
  private static final long serialVersionUID = 1;

  private UnreadableLock(String message) {
    super(message);
  }

  /** Such as {@code is empty. Restore it ...}. */
  String problem() {
    return String.valueOf(getMessage());
  }

  static UnreadableLock damaged(String cause) {
    return new UnreadableLock(
        cause
            + ". Restore it from version control, or build that release again and copy its lock.");
  }

  static UnreadableLock outsideRelease() {
    return new UnreadableLock(
        "belongs to no release. Move it into a folder named after its release.");
  }

  static UnreadableLock newer(String version) {
    return new UnreadableLock(
        "has the format %s, and this processor reads only format %d. Upgrade Detent."
            .formatted(version, LockText.VERSION));
  }
}
