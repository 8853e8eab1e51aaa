package dev.detent.builds;

import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** Breaks a copy of a jar, to show that the checks of compatibility notice. */
final class Damage {
  private Damage() {}

  /** Removes the protected methods of this name from every class. */
  static void removeMethod(Path jar, String method) throws IOException {
    try (FileSystem entries = FileSystems.newFileSystem(jar)) {
      for (Path file : Trees.files(entries.getPath("/dev"), ".class")) {
        ClassWriter writer = new ClassWriter(0);
        ClassVisitor remover =
            new ClassVisitor(Opcodes.ASM9, writer) {
              @Override
              public MethodVisitor visitMethod(
                  int access, String name, String descriptor, String signature, String[] thrown) {
                return name.equals(method) && (access & Opcodes.ACC_PROTECTED) != 0
                    ? null
                    : super.visitMethod(access, name, descriptor, signature, thrown);
              }
            };
        new ClassReader(Files.readAllBytes(file)).accept(remover, 0);
        Files.write(file, writer.toByteArray());
      }
    }
  }
}
