/** Saved machines as versioned JSON. */
module dev.detent.jackson {
  requires transitive com.fasterxml.jackson.databind;
  requires transitive dev.detent.runtime;
  requires com.fasterxml.jackson.datatype.jdk8;
  requires com.fasterxml.jackson.datatype.jsr310;
  requires java.sql;
  requires static org.jspecify;

  exports dev.detent.jackson;
}
