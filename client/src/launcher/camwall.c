/*
 * camwall.exe: starts camwall with the package's own Java, or that of JAVA_HOME, or that of PATH.
 * The JVM's flags are in lib\jvm.options, and JAVA_OPTS overrides them.
 *
 * A batch file cannot do this, since cmd.exe acts on & | ^ and % in its arguments. Nor is java.exe started, since it
 * reads arguments and paths in the system's code page. The JVM runs in this process, whose manifest makes every char
 * string UTF-8. What is allocated here lasts as long as the process.
 *
 * camwall starts its own child processes as: camwall.exe --jvm JAVA_HOME FLAG... CLASS ARGUMENT...
 */
#define __USE_MINGW_ANSI_STDIO 0 /* Windows' own printf, so that no more of MinGW is linked in. */

#include <io.h>
#include <jni.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>

enum { OLDEST_JAVA = 17, MAX_TEXT = 32768 };

static JavaVMInitArgs jvm = {.version = JNI_VERSION_10};
static UINT console_code_page;
static BOOL double_clicked;

__attribute__((format(printf, 1, 2))) static char *format(const char *pattern, ...) {
    static char text[MAX_TEXT];
    va_list values;
    va_start(values, pattern);
    vsnprintf(text, sizeof text - 1, pattern, values);
    va_end(values);
    return strdup(text);
}

static char *narrow(const wchar_t *wide) {
    int size = WideCharToMultiByte(CP_ACP, 0, wide, -1, NULL, 0, NULL, NULL);
    char *text = calloc(size + 1, 1);
    WideCharToMultiByte(CP_ACP, 0, wide, -1, text, size, NULL, NULL);
    return text;
}

/* The console outlives this process. The JVM calls this on a thread of its own, before it ends the process. */
static void restore_console(void) {
    SetConsoleOutputCP(console_code_page);
}

static _Noreturn void fail(const char *message) {
    fprintf(stderr, "%s\n", message);
    /* The console would close at once. */
    if (double_clicked && _isatty(_fileno(stdin))) {
        fputs("Press Enter to close. ", stderr);
        getchar();
    }
    restore_console();
    exit(1);
}

static _Noreturn void fail_for_java(const char *problem) {
    fail(format("camwall needs Java %d or later, and %s. Install one, or set JAVA_HOME to its folder.", OLDEST_JAVA, problem));
}

static BOOL exists(const char *path) {
    return GetFileAttributesA(path) != INVALID_FILE_ATTRIBUTES;
}

/* The rest of the first line that holds the key, or NULL. It reads no further, as a pipe may never end. */
static char *read_value(FILE *lines, const char *key) {
    char line[MAX_TEXT];
    while (lines && fgets(line, sizeof line, lines)) {
        line[strcspn(line, "\r\n")] = '\0';
        if (strstr(line, key)) {
            return strdup(strstr(line, key) + strlen(key));
        }
    }
    return NULL;
}

/* This program's file, with links followed. */
static char *find_launcher(void) {
    static wchar_t path[MAX_TEXT];
    GetModuleFileNameW(NULL, path, MAX_TEXT);
    HANDLE file = CreateFileW(path, 0, FILE_SHARE_READ, NULL, OPEN_EXISTING, 0, NULL);
    GetFinalPathNameByHandleW(file, path, MAX_TEXT, 0);
    CloseHandle(file);
    /* Java takes neither \\?\C:\ nor \\?\UNC\server. */
    if (wcsncmp(path, L"\\\\?\\UNC\\", 8) == 0) {
        return format("\\%s", narrow(path + 7));
    }
    return narrow(wcsncmp(path, L"\\\\?\\", 4) == 0 ? path + 4 : path);
}

static char *parent_of(const char *path) {
    const char *last = strrchr(path, '\\');
    return format("%.*s", last ? (int) (last - path) : 0, path);
}

static char *find_java(const char *home) {
    char *own = format("%s\\runtime", home);
    if (exists(own)) {
        return own;
    }
    wchar_t *chosen = _wgetenv(L"JAVA_HOME");
    if (chosen && *chosen) {
        /* People set it with quotes. */
        char *folder = narrow(chosen + (*chosen == L'"'));
        folder[strcspn(folder, "\"")] = '\0';
        return folder;
    }
    /* The java of PATH is often a stand-in that lies elsewhere, so it is asked. One in the current folder is not. */
    _putenv("NoDefaultCurrentDirectoryInExePath=1");
    FILE *answer = _popen("java -Dsun.stderr.encoding=UTF-8 -Dstderr.encoding=UTF-8 -XshowSettings:properties -version 2>&1", "r");
    char *folder = read_value(answer, " java.home = ");
    if (!folder) {
        fail_for_java("found no java that runs");
    }
    _pclose(answer);
    return folder;
}

static HMODULE load_jvm(const char *java) {
    FILE *release = fopen(format("%s\\release", java), "r");
    char *version = read_value(release, "JAVA_VERSION=\"");
    if (!version) {
        fail_for_java(format("found none in %s", java));
    }
    fclose(release);
    if (atoi(version) < OLDEST_JAVA) {
        fail_for_java(format("%s is version %.*s", java, (int) strcspn(version, "\""), version));
    }
    /* Libraries look there for Microsoft's C runtime, and no longer in the current folder. */
    SetDllDirectoryA(format("%s\\bin", java));
    HMODULE library = LoadLibraryA(format("%s\\bin\\server\\jvm.dll", java));
    if (!library) {
        fail_for_java(format("%s does not run, or is not for x86-64", java));
    }
    return library;
}

static JavaVMOption *add_option(char *text) {
    jvm.options = realloc(jvm.options, (jvm.nOptions + 1) * sizeof *jvm.options);
    jvm.options[jvm.nOptions] = (JavaVMOption) {.optionString = text};
    return &jvm.options[jvm.nOptions++];
}

static void add_options_of_file(const char *path) {
    FILE *lines = fopen(path, "r");
    if (!lines) {
        fail(format("camwall: cannot read %s. Unpack the whole archive, and leave camwall.exe in its bin folder.", path));
    }
    char line[MAX_TEXT];
    while (fgets(line, sizeof line, lines)) {
        line[strcspn(line, "\r\n")] = '\0';
        if (line[0] == '-') {
            add_option(strdup(line));
        }
    }
    fclose(lines);
}

static void add_options_of_user(void) {
    static wchar_t line[MAX_TEXT + 2] = L"x "; /* The first word is taken for a program's name. */
    GetEnvironmentVariableW(L"JAVA_OPTS", line + 2, MAX_TEXT);
    int count;
    wchar_t **words = CommandLineToArgvW(line, &count);
    for (int i = 1; i < count; i++) {
        add_option(narrow(words[i]));
    }
}

/* A package may carry the native libraries unpacked. */
static void add_class_path(const char *lib) {
    char *path = "";
    WIN32_FIND_DATAA jar;
    HANDLE jars = FindFirstFileA(format("%s\\*.jar", lib), &jar);
    for (BOOL found = jars != INVALID_HANDLE_VALUE; found; found = FindNextFileA(jars, &jar)) {
        path = format("%s%s%s\\%s", path, *path ? ";" : "", lib, jar.cFileName);
    }
    FindClose(jars);
    char *natives = format("%s\\natives", lib);
    add_option(format("-Djava.class.path=%s", exists(natives) ? format("%s;%s", path, natives) : path));
}

/* Each of camwall's main methods ends the process itself, unless it fails. */
static void call_main(JNIEnv *env, char *class_name, int count, wchar_t **words) {
    for (char *dot; (dot = strchr(class_name, '.'));) {
        *dot = '/';
    }
    jobjectArray arguments = (*env)->NewObjectArray(env, count, (*env)->FindClass(env, "java/lang/String"), NULL);
    for (int i = 0; i < count; i++) {
        jstring word = (*env)->NewString(env, words[i], (jsize) wcslen(words[i]));
        (*env)->SetObjectArrayElement(env, arguments, i, word);
        (*env)->DeleteLocalRef(env, word);
    }
    jclass program = (*env)->FindClass(env, class_name);
    jmethodID entry = program ? (*env)->GetStaticMethodID(env, program, "main", "([Ljava/lang/String;)V") : NULL;
    if (entry) {
        (*env)->CallStaticVoidMethod(env, program, entry, arguments);
    }
    (*env)->ExceptionDescribe(env);
    /* The log is written by its own thread, for which only an orderly exit waits. */
    jclass system = (*env)->FindClass(env, "java/lang/System");
    (*env)->CallStaticVoidMethod(env, system, (*env)->GetStaticMethodID(env, system, "exit", "(I)V"), 1);
}

static _Noreturn void run(const char *java, char *class_name, int count, wchar_t **arguments) {
    add_option("exit")->extraInfo = restore_console;
    add_option("abort")->extraInfo = restore_console;
    typedef jint CreateJavaVm(JavaVM **, JNIEnv **, JavaVMInitArgs *);
    CreateJavaVm *create = (CreateJavaVm *) (void *) GetProcAddress(load_jvm(java), "JNI_CreateJavaVM");
    JavaVM *machine;
    JNIEnv *env;
    if (create(&machine, &env, &jvm) == JNI_OK) {
        call_main(env, class_name, count, arguments);
    }
    fail("camwall: Java did not start. Check JAVA_OPTS and lib\\jvm.options.");
}

int main(void) {
    int count;
    wchar_t **words = CommandLineToArgvW(GetCommandLineW(), &count);
    double_clicked = count == 1;
    console_code_page = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);

    if (count > 3 && wcscmp(words[1], L"--jvm") == 0) {
        int next = 3;
        while (next < count - 1 && words[next][0] == L'-') {
            add_option(narrow(words[next++]));
        }
        run(narrow(words[2]), narrow(words[next]), count - next - 1, words + next + 1);
    }

    char *launcher = find_launcher();
    char *home = parent_of(parent_of(launcher));
    add_options_of_file(format("%s\\lib\\jvm.options", home));
    add_option(format("-Dcamwall.launcher=%s", launcher));
    /* Java 19 renamed the first two. */
    add_option("-Dsun.stdout.encoding=UTF-8");
    add_option("-Dsun.stderr.encoding=UTF-8");
    add_option("-Dstdout.encoding=UTF-8");
    add_option("-Dstderr.encoding=UTF-8");
    add_options_of_user();
    add_class_path(format("%s\\lib", home));
    run(find_java(home), strdup("dev.camwall.client.cli.Main"), count - 1, words + 1);
}
