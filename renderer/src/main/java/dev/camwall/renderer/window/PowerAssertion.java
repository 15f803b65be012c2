package dev.camwall.renderer.window;

import java.nio.IntBuffer;
import org.lwjgl.system.JNI;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.system.SharedLibrary;
import org.lwjgl.system.macosx.CoreFoundation;
import org.lwjgl.system.macosx.MacOSXLibrary;
import org.slf4j.LoggerFactory;

/** Keeps a Mac and its monitors awake until it is closed, which GLFW's fullscreen does not. */
final class PowerAssertion implements AutoCloseable {
    private static final SharedLibrary IOKIT = MacOSXLibrary.create("/System/Library/Frameworks/IOKit.framework/IOKit");
    private static final int LEVEL_ON = 255;

    /** 0 if macOS has refused. */
    private final int id;

    PowerAssertion() {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            long type = string(stack, "PreventUserIdleDisplaySleep");
            long name = string(stack, "camwall kiosk");
            IntBuffer made = stack.callocInt(1);
            long create = IOKIT.getFunctionAddress("IOPMAssertionCreateWithName");
            int error = JNI.invokePPPI(type, LEVEL_ON, name, MemoryUtil.memAddress(made), create);
            CoreFoundation.CFRelease(type);
            CoreFoundation.CFRelease(name);
            id = made.get(0);
            if (error != 0) {
                LoggerFactory.getLogger(PowerAssertion.class)
                        .warn("macOS refuses to stay awake: error 0x{}", Integer.toHexString(error));
            }
        }
    }

    private static long string(MemoryStack stack, String text) {
        return CoreFoundation.CFStringCreateWithCString(0, stack.UTF8(text), CoreFoundation.kCFStringEncodingUTF8);
    }

    @Override
    public void close() {
        JNI.invokeI(id, IOKIT.getFunctionAddress("IOPMAssertionRelease"));
    }
}
