package dev.detent.jackson;

import com.fasterxml.jackson.databind.util.ClassUtil;
import java.lang.reflect.Field;
import java.lang.reflect.InaccessibleObjectException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Questions of plain reflection. */
final class Classes {
  private Classes() {}

  static boolean isJdk(Class<?> type) {
    ClassLoader loader = type.getClassLoader();
    return loader == null || loader.equals(ClassLoader.getPlatformClassLoader());
  }

  /** Inherited ones too, after the class's own. */
  static List<Field> instanceFields(Class<?> type) {
    List<Field> fields = new ArrayList<>();
    for (Class<?> owner = type; owner != null; owner = owner.getSuperclass()) {
      for (Field field : owner.getDeclaredFields()) {
        if (!Modifier.isStatic(field.getModifiers())) {
          fields.add(field);
        }
      }
    }
    return fields;
  }

  /**
   * Makes a user's field readable if it can. Jackson does it, since modules are opened to Jackson.
   */
  static boolean open(Field field) {
    if (isJdk(field.getDeclaringClass())) {
      return false;
    }
    try {
      ClassUtil.checkAndFixAccess(field, true);
      return true;
    } catch (IllegalArgumentException | InaccessibleObjectException closed) {
      return false;
    }
  }

  static boolean hasEquals(Class<?> type) {
    return objectMethod(type, "equals", Object.class).getDeclaringClass() != Object.class;
  }

  /** Reads a field that is {@link #open}. */
  static @Nullable Object read(Field field, Object owner) {
    try {
      return field.get(owner);
    } catch (IllegalAccessException impossible) {
      throw new IllegalStateException(impossible);
    }
  }

  /** The class's version of one of the public methods of {@link Object}. */
  static Method objectMethod(Class<?> type, String name, Class<?>... parameters) {
    try {
      return type.getMethod(name, parameters);
    } catch (NoSuchMethodException impossible) {
      throw new IllegalStateException(impossible);
    }
  }
}
