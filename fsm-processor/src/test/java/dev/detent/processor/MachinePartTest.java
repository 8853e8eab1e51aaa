package dev.detent.processor;

import static com.google.common.truth.Truth.assertThat;
import static java.util.stream.Collectors.toSet;

import dev.detent.processor.lower.Primitive;
import dev.detent.runtime.spi.MachinePart;
import dev.detent.runtime.spi.ParallelDispatcher;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/**
 * Any procedure of a very large machine may be moved into a {@link MachinePart}. There one
 * forwarded method hides all the machine's others of that name, so a missing overload is an error
 * of javac.
 */
class MachinePartTest {
  @Test
  void everyPrimitiveIsForwardedWithAllItsOverloads() {
    Set<String> names = Arrays.stream(Primitive.values()).map(Primitive::method).collect(toSet());
    Set<String> called =
        Stream.<Class<?>>iterate(ParallelDispatcher.class, Objects::nonNull, Class::getSuperclass)
            .flatMap(type -> Arrays.stream(type.getDeclaredMethods()))
            .filter(it -> names.contains(it.getName()) && Modifier.isProtected(it.getModifiers()))
            .map(MachinePartTest::signature)
            .collect(toSet());
    // The runtime calls this one, and generated code only implements it.
    assertThat(called.remove("void activate[int, int]")).isTrue();

    assertThat(
            Arrays.stream(MachinePart.class.getDeclaredMethods())
                .map(MachinePartTest::signature)
                .toList())
        .containsAtLeastElementsIn(called);
  }

  private static String signature(Method method) {
    return method.getReturnType().getSimpleName()
        + " "
        + method.getName()
        + Arrays.toString(method.getParameterTypes());
  }
}
