package org.bayesnodes.checks;

import static java.util.stream.Collectors.joining;

import java.lang.annotation.Inherited;
import java.lang.annotation.Repeatable;
import java.lang.annotation.Retention;
import java.lang.annotation.Target;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.util.Arrays;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/**
 * What a compiler takes from a type, as lines of text that can be compared across class loaders.
 */
final class Signatures {
  private static final int ACCESS = Modifier.PUBLIC | Modifier.PROTECTED;

  private Signatures() {}

  /**
   * What our signature states and the real type does not. Ours cannot name internal classes, so it
   * omits those that are thrown, and has a stand-in where one is an annotation's default.
   */
  static Set<String> differences(Class<?> ours, Class<?> real) throws IllegalAccessException {
    Set<String> lines = declaredBy(ours);
    lines.removeAll(offeredBy(real));
    for (Method element : real.getDeclaredMethods()) {
      if (element.getDefaultValue() instanceof Class<?> value && Exports.isInternal(value)) {
        lines.removeIf(line -> line.startsWith(element.getName() + " defaults to "));
      }
    }
    return lines;
  }

  /** The type's header, direct supertypes and own members. */
  private static Set<String> declaredBy(Class<?> type) throws IllegalAccessException {
    Set<String> lines = inheritedFrom(type);
    lines.add(header(type));
    Optional.ofNullable(type.getAnnotation(Repeatable.class))
        .ifPresent(repeatable -> lines.add(repeatable.toString()));
    visible(type.getDeclaredMethods())
        .filter(element -> element.getDefaultValue() != null)
        .forEach(
            element ->
                lines.add(
                    element.getName()
                        + " defaults to "
                        + Arrays.deepToString(new Object[] {element.getDefaultValue()})));
    visible(type.getDeclaredConstructors())
        .forEach(constructor -> lines.add(signature(constructor)));
    return lines;
  }

  /** The same with all that it inherits, since a signature may leave out the types in between. */
  private static Set<String> offeredBy(Class<?> type) throws IllegalAccessException {
    Set<String> lines = declaredBy(type);
    for (Class<?> ancestor : ancestors(type).toList()) {
      lines.addAll(inheritedFrom(ancestor));
    }
    return lines;
  }

  static Stream<Class<?>> ancestors(Class<?> type) {
    return Stream.<Class<?>>concat(
            Stream.ofNullable(type.getSuperclass()), Arrays.stream(type.getInterfaces()))
        .flatMap(parent -> Stream.concat(Stream.of(parent), ancestors(parent)));
  }

  private static Set<String> inheritedFrom(Class<?> type) throws IllegalAccessException {
    Set<String> lines = new TreeSet<>();
    Stream.concat(
            Stream.ofNullable(type.getGenericSuperclass()),
            Arrays.stream(type.getGenericInterfaces()))
        .forEach(parent -> lines.add("is a " + parent.getTypeName()));
    visible(type.getDeclaredMethods()).forEach(method -> lines.add(signature(method)));
    for (Field field : visible(type.getDeclaredFields()).toList()) {
      lines.add(signature(field));
    }
    return lines;
  }

  private static <T extends Member> Stream<T> visible(T[] members) {
    return Arrays.stream(members).filter(m -> !m.isSynthetic() && (m.getModifiers() & ACCESS) != 0);
  }

  private static String header(Class<?> type) {
    if (type.isAnnotation()) {
      return "annotation for %s, %s, %s, needs %s"
          .formatted(
              Optional.ofNullable(type.getAnnotation(Target.class))
                  .map(t -> new TreeSet<>(Arrays.asList(t.value()))),
              type.getAnnotation(Retention.class),
              type.getAnnotation(Inherited.class),
              Arrays.stream(type.getDeclaredMethods())
                  .filter(m -> m.getDefaultValue() == null)
                  .map(Method::getName)
                  .sorted()
                  .toList());
    }
    // An enum is abstract or final according to its constants' bodies.
    return type.isEnum()
        ? "enum"
        : Modifier.toString(type.getModifiers()) + " " + variables(type.getTypeParameters());
  }

  private static String signature(Executable member) {
    String line =
        "%s %s %s(%s)%s throws %s"
            .formatted(
                Modifier.toString(
                    member.getModifiers()
                        & (ACCESS | Modifier.STATIC | Modifier.ABSTRACT | Modifier.FINAL)),
                variables(member.getTypeParameters()),
                member.getName(),
                names(member.getGenericParameterTypes()),
                member.isVarArgs() ? "..." : "",
                Arrays.stream(member.getGenericExceptionTypes())
                    .filter(
                        thrown -> !(thrown instanceof Class<?> type && Exports.isInternal(type)))
                    .map(Type::getTypeName)
                    .sorted()
                    .toList());
    return member instanceof Method method
        ? line + " returns " + method.getGenericReturnType().getTypeName()
        : line;
  }

  private static String signature(Field field) throws IllegalAccessException {
    String line =
        "%s %s %s"
            .formatted(
                Modifier.toString(field.getModifiers()),
                field.getGenericType().getTypeName(),
                field.getName());
    boolean inlined =
        Modifier.isStatic(field.getModifiers())
            && Modifier.isFinal(field.getModifiers())
            && (field.getType().isPrimitive() || field.getType() == String.class);
    return inlined && field.trySetAccessible() ? line + " = " + field.get(null) : line;
  }

  private static String variables(TypeVariable<?>[] variables) {
    return Arrays.stream(variables)
        .map(v -> "<" + v + " extends " + names(v.getBounds()) + ">")
        .collect(joining());
  }

  private static String names(Type[] types) {
    return Arrays.stream(types).map(Type::getTypeName).collect(joining(", "));
  }
}
