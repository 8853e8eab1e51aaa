package dev.detent.jackson;

import com.fasterxml.jackson.annotation.JsonTypeInfo;
import com.fasterxml.jackson.databind.DatabindContext;
import com.fasterxml.jackson.databind.JavaType;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.fasterxml.jackson.databind.cfg.MapperConfig;
import com.fasterxml.jackson.databind.deser.AbstractDeserializer;
import com.fasterxml.jackson.databind.introspect.AnnotatedMember;
import com.fasterxml.jackson.databind.introspect.NopAnnotationIntrospector;
import com.fasterxml.jackson.databind.jsontype.TypeResolverBuilder;
import com.fasterxml.jackson.databind.jsontype.impl.StdTypeResolverBuilder;
import com.fasterxml.jackson.databind.jsontype.impl.TypeIdResolverBase;
import java.lang.reflect.Modifier;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Stores a field of a sealed type, or a container of one, with the member's name under {@code
 * "@type"}. It applies only where Jackson could not create the value otherwise.
 */
final class SealedFields extends NopAnnotationIntrospector {
  private static final long serialVersionUID = 1;

  private final ObjectMapper plain;

  /** {@code plain} has the user's settings, and not this class. */
  SealedFields(ObjectMapper plain) {
    this.plain = plain;
  }

  @Override
  public @Nullable TypeResolverBuilder<?> findPropertyTypeResolver(
      MapperConfig<?> config, AnnotatedMember field, JavaType type) {
    Class<?> raw = type.getRawClass();
    if (!raw.isSealed()
        || Classes.isJdk(raw)
        || field.hasAnnotation(JsonDeserialize.class)
        || Shapes.namesItsOwnCode(config.getAnnotationIntrospector(), field)
        || !cannotBeCreated(type)) {
      return null;
    }
    return new StdTypeResolverBuilder()
        .init(JsonTypeInfo.Id.CUSTOM, new Names(type))
        .inclusion(JsonTypeInfo.As.PROPERTY)
        .typeProperty("@type");
  }

  @Override
  public @Nullable TypeResolverBuilder<?> findPropertyContentTypeResolver(
      MapperConfig<?> config, AnnotatedMember field, JavaType container) {
    JavaType content = container.getContentType();
    return content == null ? null : findPropertyTypeResolver(config, field, content);
  }

  private boolean cannotBeCreated(JavaType type) {
    try {
      return Mappers.contextOf(plain).findRootValueDeserializer(type)
          instanceof AbstractDeserializer;
    } catch (JsonMappingException reportedWhenItIsRead) {
      return false;
    }
  }

  /** A member's name is its simple name, or its qualified name if another member shares that. */
  private static final class Names extends TypeIdResolverBase {
    private static final long serialVersionUID = 1;

    private final JavaType base;
    private final TreeMap<String, Class<?>> byName = new TreeMap<>();
    private final HashMap<Class<?>, String> byClass = new HashMap<>();

    Names(JavaType base) {
      this.base = base;
      Set<Class<?>> members = new LinkedHashSet<>();
      collect(base.getRawClass(), members);
      for (Class<?> member : members) {
        String simple = member.getSimpleName();
        boolean unique =
            members.stream().filter(m -> m.getSimpleName().equals(simple)).count() == 1;
        byClass.put(member, unique ? simple : member.getName());
        byName.put(byClass.get(member), member);
        byName.put(member.getName(), member);
      }
    }

    private static void collect(Class<?> type, Set<Class<?>> members) {
      if (type.isEnum() || !Modifier.isAbstract(type.getModifiers())) {
        members.add(type);
      }
      if (type.isSealed() && !type.isEnum()) {
        for (Class<?> member : type.getPermittedSubclasses()) {
          collect(member, members);
        }
      }
    }

    @Override
    public String idFromValue(Object value) {
      return idFromValueAndType(value, value.getClass());
    }

    @Override
    public String idFromValueAndType(Object value, Class<?> type) {
      String name =
          byClass.get(value instanceof Enum<?> constant ? constant.getDeclaringClass() : type);
      if (name == null) {
        throw new IllegalArgumentException(
            "%s is not among the classes that %s permits. Seal every class between the two."
                .formatted(type.getName(), base.getRawClass().getName()));
      }
      return name;
    }

    @Override
    public @Nullable JavaType typeFromId(DatabindContext context, String name) {
      Class<?> member = byName.get(name);
      return member == null ? null : context.constructSpecializedType(base, member);
    }

    @Override
    public String getDescForKnownTypeIds() {
      return byClass.values().stream().sorted().toList().toString();
    }

    @Override
    public JsonTypeInfo.Id getMechanism() {
      return JsonTypeInfo.Id.CUSTOM;
    }
  }
}
