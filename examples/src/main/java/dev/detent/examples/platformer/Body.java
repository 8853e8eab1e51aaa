package dev.detent.examples.platformer;

/** The hero's context. It is mutable, so that a rollback can copy it without garbage. */
public final class Body {
  static final float RUNNING_SPEED = 6;
  static final float JUMPING_SPEED = 9;
  private static final float GRAVITY = 30;
  private static final float STAIR_LENGTH = 6;
  private static final float STAIR_HEIGHT = 2;

  float distance;
  float height;
  float speed;
  float climb;
  int damageDealt;

  void move(float seconds) {
    distance += speed * seconds;
    climb -= GRAVITY * seconds;
    height += climb * seconds;
    if (isOnGround()) {
      height = ground();
      climb = 0;
    }
  }

  boolean isOnGround() {
    return height <= ground();
  }

  private float ground() {
    return -STAIR_HEIGHT * (int) (distance / STAIR_LENGTH);
  }

  void copyFrom(Body other) {
    distance = other.distance;
    height = other.height;
    speed = other.speed;
    climb = other.climb;
    damageDealt = other.damageDealt;
  }
}
