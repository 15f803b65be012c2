// For LD_PRELOAD: on a machine without a GPU, gives FFmpeg and libva a render node to open. A real one is left alone.
#define _GNU_SOURCE
#include <dlfcn.h>
#include <fcntl.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <xf86drm.h>

#define REAL(function) ((__typeof__(&function))dlsym(RTLD_NEXT, #function))

static const char NODE[] = "/dev/dri/renderD128";
static const char STAND_IN[] = "/dev/full";

static int open_or_pretend(const char *path, int flags, mode_t mode) {
    int fd = REAL(open64)(path, flags, mode);
    return fd < 0 && strcmp(path, NODE) == 0 ? REAL(open64)(STAND_IN, flags) : fd;
}

static bool is_pretended(int fd) {
    struct stat opened, stand_in;
    return fstat(fd, &opened) == 0 && stat(STAND_IN, &stand_in) == 0 && opened.st_rdev == stand_in.st_rdev;
}

int open64(const char *path, int flags, ...) {
    va_list rest;
    va_start(rest, flags);
    mode_t mode = (flags & O_CREAT) || (flags & O_TMPFILE) == O_TMPFILE ? va_arg(rest, mode_t) : 0;
    va_end(rest);
    return open_or_pretend(path, flags, mode);
}

int open(const char *path, int flags, ...) __attribute__((alias("open64")));

// What _FORTIFY_SOURCE makes of a call without a mode.
int __open64_2(const char *path, int flags) {
    return open_or_pretend(path, flags, 0);
}

int __open_2(const char *path, int flags) __attribute__((alias("__open64_2")));

int drmGetNodeTypeFromFd(int fd) {
    return is_pretended(fd) ? DRM_NODE_RENDER : REAL(drmGetNodeTypeFromFd)(fd);
}

// The caller gives it to drmFreeVersion.
drmVersionPtr drmGetVersion(int fd) {
    if (!is_pretended(fd)) {
        return REAL(drmGetVersion)(fd);
    }
    drmVersionPtr version = calloc(1, sizeof *version);
    version->name = strdup("pretended");
    version->name_len = strlen(version->name);
    return version;
}
